"""The About page: the version, and the licences of what the game is built with."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLayout, QPlainTextEdit, QSizePolicy, QWidget

from trix import __version__
from trix.ai import CHARACTERS
from ui.features.settings.notices import notices
from ui.kit.art.icons import title_mark
from ui.kit.art.portraits import portrait
from ui.kit.page import App, Page
from ui.kit.theme import cramped
from ui.kit.widgets import STRETCH, column, in_the_middle, label, named, panel, picture, row
from ui.language.i18n import isolated, language, tr
from ui.language.people import character_name


class AboutPage(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._notices = notices()
        self._chosen = 0

    def build(self) -> QLayout:
        words = column(
            label(tr("Trix, version {version}", version=isolated(__version__)), "heading"),
            label(
                tr("No ads, no accounts and no internet. Matches and settings stay in this folder:"),
                wrap=True,
            ),
            label(isolated(str(self.app.people.root)), "note", wrap=True),
            gap=4,
        )
        intro = row(picture(partial(title_mark, language()), 200 if cramped() else 320, tr("Trix")), gap=24)
        intro.addLayout(words, 1)
        text = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "licence", tr("Licences"))
        text.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        names = named(QComboBox(), "notice", tr("Licences"))
        names.addItems([f"{notice.name} {notice.version} · {notice.licence}" for notice in self._notices])
        names.setCurrentIndex(self._chosen)

        def show(index: int) -> None:
            self._chosen = index
            text.setPlainText(self._notices[index].text)

        names.currentIndexChanged.connect(show)
        show(self._chosen)
        licences = panel(row(label(tr("Licences"), "heading"), STRETCH, names), text, role="paper")
        licences.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        page = QWidget()
        page.setLayout(
            column(None if cramped() else _characters(), panel(intro, role="felt"), licences, gap=6)
        )
        return self.framed(tr("About"), in_the_middle(page, 1100))

    def on_enter(self) -> None:
        self.app.window.back()


def _characters() -> QLayout:
    faces = (picture(partial(portrait, key), 74, character_name(key)) for key in CHARACTERS)
    return row(*faces, gap=0, margin=6)
