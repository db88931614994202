from ui.kit.page import Page
from ui.kit.widgets import column


class HomePage(Page):
    def build(self):
        return column()
