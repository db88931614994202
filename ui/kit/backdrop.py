"""A page set in the coffee house, with the lanterns up."""

from ui.kit.page import Page


class BackdropPage(Page):
    lit = True
