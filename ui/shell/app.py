"""The running game: it makes what every page is given, and applies the preferences."""

from __future__ import annotations

import gc
from functools import cached_property
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTimer, QTranslator
from PySide6.QtWidgets import QApplication

from ui.jobs.queue import JobQueue
from ui.kit import theme
from ui.kit.art.cards import DeckStyle
from ui.kit.routes import Routes
from ui.kit.sound import Sounds
from ui.kit.theme import load_fonts
from ui.language import i18n
from ui.language.i18n import tr
from ui.shell.routes import Router
from ui.shell.saving import report_saving
from ui.shell.window import MainWindow
from ui.storage.cache import remove_obsolete_caches
from ui.storage.facts import Facts
from ui.storage.matches import MatchStore
from ui.storage.older import older_facts
from ui.storage.preferences import Preferences
from ui.storage.rating import Ratings
from ui.storage.settings import Settings

if TYPE_CHECKING:
    from ui.storage.history import History
    from ui.storage.reviews import Reviews

_SETTLE_MS = 120
COLLECT_MS = 1000
_YOUNG_COLLECTIONS_PER_FULL = 60


class App(QObject):
    def __init__(
        self, folder: Path, code: str | None = None, window: MainWindow | None = None, **for_this_run: object
    ) -> None:
        """``code`` is the match code of new matches; ``for_this_run`` are preferences that are not saved."""
        super().__init__()
        self._collect_garbage_on_this_thread()
        remove_obsolete_caches(folder)
        self.folder = folder
        self.code = code
        self.settings = Settings(folder, for_this_run, self)
        self.matches = MatchStore(folder, self)
        self.facts = Facts(folder, self)
        self.facts.add(*older_facts(folder))
        self.facts.tidy()
        self.jobs = JobQueue(self)
        self.rating = Ratings(self.matches, self.jobs, self)
        self.sounds = Sounds()
        self.routes: Routes = Router(self)
        self._qt_words = QTranslator(self)
        self._wording: tuple[object, ...] = ()

        load_fonts()
        QApplication.setStyle("Fusion")
        QApplication.setPalette(theme.palette())
        self.window = window or MainWindow(folder)
        self.apply_preferences()

        settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        settled.timeout.connect(self.apply_preferences)
        self.window.resized.connect(settled.start)
        self.window.closing.connect(self._close)
        self.window.file_dropped.connect(self.open_file)
        self.settings.changed.connect(self.apply_preferences)
        report_saving(self)

    @property
    def prefs(self) -> Preferences:
        return self.settings.now

    @cached_property
    def history(self) -> History:
        """Made when first wanted, which keeps start-up quick."""
        from ui.storage.history import History

        history = History(self.matches, self.jobs, self)
        history.indexer.learned.connect(
            lambda batch: self.facts.earn(*(found.summary for found in batch.found if found.summary))
        )
        self.window.closing.connect(history.rest)
        return history

    @cached_property
    def reviews(self) -> Reviews:
        from ui.storage.reviews import Reviews

        return Reviews(self.folder, self.jobs, self)

    @property
    def deck_style(self) -> DeckStyle:
        return DeckStyle(self.prefs.four_colour, self.prefs.large_indices)

    def open_file(self, path: Path) -> None:
        from ui.kit.files import open_record

        open_record(self, path)

    def switch_language(self) -> None:
        self.settings.change(language=i18n.next_language())

    def apply_preferences(self) -> None:
        prefs = self.prefs
        self.sounds.set_volume(0 if prefs.muted else prefs.volume / 100)
        wording = (prefs.language, prefs.gender, prefs.arabic_digits)
        rescaled = theme.fit(self.window.size(), prefs.large_text) or not self._wording
        reworded, self._wording = wording != self._wording, wording
        if reworded:
            self._use_language(prefs)
        if rescaled:
            self.window.setStyleSheet(theme.style_sheet())
        if (rescaled or reworded) and self.window.pages:
            self.window.notice.hide()
            self.window.page.rebuild()

    def _collect_garbage_on_this_thread(self) -> None:
        """Python's own collector runs on any thread that allocates, and destroys Qt objects there."""
        gc.disable()
        generations = cycle([1] * _YOUNG_COLLECTIONS_PER_FULL + [2])
        timer = QTimer(self, interval=COLLECT_MS)
        timer.timeout.connect(lambda: gc.collect(next(generations)))
        timer.start()

    def _use_language(self, prefs: Preferences) -> None:
        i18n.use(prefs.language, prefs.gender, prefs.arabic_digits)
        direction = Qt.LayoutDirection
        QApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_words.load(QLocale(prefs.language), "qtbase", "_", folder):
            QApplication.installTranslator(self._qt_words)
        QApplication.setLayoutDirection(
            direction.RightToLeft if i18n.right_to_left() else direction.LeftToRight
        )
        self.window.setWindowTitle(tr("Trix"))

    def _close(self) -> None:
        self.matches.flush()
        self.settings.flush()
        self.facts.flush()
        self.jobs.close()
        self.sounds.close()
