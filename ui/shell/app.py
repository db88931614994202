"""The running game: it makes what every page is given, and applies the preferences."""

from __future__ import annotations

import gc
from functools import cached_property, partial
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTimer, QTranslator
from PySide6.QtWidgets import QApplication

from ui.jobs.queue import JobQueue, Priority
from ui.kit import theme
from ui.kit.art.cards import DeckStyle
from ui.kit.backups import offer_to_merge
from ui.kit.opening import open_record
from ui.kit.routes import Routes
from ui.kit.sound import Sounds
from ui.kit.theme import load_fonts
from ui.language import i18n
from ui.language.i18n import tr
from ui.shell.routes import Router
from ui.shell.saving import is_saved, report_saving, warn_of_trouble
from ui.shell.window import MainWindow
from ui.storage.cache import remove_obsolete_caches
from ui.storage.facts import Facts
from ui.storage.history import History
from ui.storage.index import ScanResult
from ui.storage.matches import MatchStore
from ui.storage.older import older_facts
from ui.storage.people import People, Returned, departures
from ui.storage.preferences import Preferences
from ui.storage.rating import Ratings
from ui.storage.settings import Settings

if TYPE_CHECKING:
    from ui.storage.reviews import Reviews

_SETTLE_MS = 120
COLLECT_MS = 1000
REFRESH_MS = 2000
_YOUNG_COLLECTIONS_PER_FULL = 60


class App(QObject):
    def __init__(
        self, folder: Path, code: str | None = None, window: MainWindow | None = None, **for_this_run: object
    ) -> None:
        """``code`` is the match code of new matches; ``for_this_run`` are preferences that are not saved."""
        super().__init__()
        self._collect_garbage_on_this_thread()
        remove_obsolete_caches(folder)
        self.code = code
        self._for_this_run = for_this_run
        self.people = People(folder)
        self._load_person()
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
        settled.timeout.connect(partial(warn_of_trouble, self))
        self.window.resized.connect(settled.start)
        self.window.closing.connect(self._close)
        self.window.file_dropped.connect(self.open_file)
        self.window.may_close = partial(is_saved, self, self._close_anyway)
        report_saving(self)
        clock = QTimer(self, interval=REFRESH_MS)
        clock.timeout.connect(self._refresh)
        clock.start()
        for expired in self.people.expired():
            self.facts.writer.do(expired, partial(self.people.erase, expired))

    @property
    def prefs(self) -> Preferences:
        return self.settings.now

    @cached_property
    def reviews(self) -> Reviews:
        from ui.storage.reviews import Reviews

        return Reviews(self.folder, self.jobs, self._stores)

    @property
    def deck_style(self) -> DeckStyle:
        return DeckStyle(self.prefs.four_colour, self.prefs.large_indices)

    def open_file(self, path: Path) -> None:
        (offer_to_merge if path.suffix.lower() == ".zip" else open_record)(self, path)

    def switch_to(self, folder: Path, **preferences: object) -> None:
        """Seat another person, who is brought back if deleted. ``preferences`` are those of a new one."""

        def switch() -> None:
            self.window.clear()
            self.flush()
            self.jobs.close()
            self._stores.deleteLater()
            self.__dict__.pop("reviews", None)
            self.people.seat(folder)
            self._load_person()
            self.settings.change(**preferences)
            report_saving(self)
            self.apply_preferences()
            self.routes.home()

        if is_saved(self, switch):
            switch()

    def flush(self) -> None:
        """Wait until everything is on the disk, or has failed once more."""
        for store in (self.matches, self.facts, self.settings):
            store.flush()

    def reload(self) -> None:
        """Take in what a backup has added to the folder."""
        self.settings.read()
        self.facts.refresh()
        self.history.indexer.start(Priority.BACKGROUND)
        self.matches.changed.emit()
        self.window.page.rebuild()
        # The backup may leave this folder empty, or fill it with someone who was deleted.
        if (heir := People(self.people.root).playing) != self.folder:
            self.switch_to(heir)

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
            warn_of_trouble(self)
            self.window.notice.hide()
            self.window.page.rebuild()

    def _load_person(self) -> None:
        self.folder, self._stores = self.people.playing, QObject(self)
        self.settings = Settings(self.folder, self._for_this_run, self._stores)
        self.settings.changed.connect(self.apply_preferences)
        self.facts = Facts(self.folder, self._stores)
        self.facts.add(*older_facts(self.folder), *map(Returned, departures(self.facts)))
        self.facts.tidy()
        self.matches = MatchStore(self.folder, self._stores)
        self.matches.reached.connect(self.facts.earn)
        self.jobs = JobQueue(self._stores)
        self.rating = Ratings(self.matches, self.jobs, self._stores)
        self.history = History(self.matches, self.jobs, self._stores)
        self.history.indexer.learned.connect(self._earn)
        # Matches that were played with an older release, or put there by hand, earn their facts so.
        if self.matches.folder.has_records():
            self.history.indexer.start(Priority.BACKGROUND)

    def _earn(self, batch: ScanResult) -> None:
        self.facts.earn(*(found.summary for found in batch.found if found.summary))

    def _refresh(self) -> None:
        """Take in what a sync tool has brought, or what another program was holding."""
        self.facts.refresh()
        if not self.settings.loaded:
            self.settings.read()
            self.facts.add(*older_facts(self.folder))

    def _close_anyway(self) -> None:
        self.window.may_close = lambda: True
        self.window.close()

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
        self.flush()
        self.jobs.close()
        self.sounds.close()
