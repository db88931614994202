"""What a house gives for three stars: its felt or its card back, and its room for any match."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from trix.cafes.tour import House
from ui.kit.art.cards import card_back
from ui.kit.art.surfaces import paint_medallion, paint_table
from ui.kit.page import App
from ui.kit.theme import cramped
from ui.kit.widgets import STRETCH, Part, column, label, panel, picture, row, switch
from ui.language.i18n import tr, tr_you
from ui.storage.preferences import TOUR_FELTS, Preferences


def prize_panel(app: App, house: House, won: bool) -> QWidget:
    is_felt = house.key in TOUR_FELTS
    sample = picture(partial(_little_table if is_felt else card_back, house.key), 44 if cramped() else 72)

    def use(preference: str, text: str) -> QLayout:
        def change(on: bool) -> None:
            app.settings.change(**{preference: house.key if on else getattr(Preferences(), preference)})

        return switch(f"use-{preference}", text, "", getattr(app.prefs, preference) == house.key, change)

    parts: list[Part]
    if won:
        thing = use("felt", tr("This felt")) if is_felt else use("back", tr("This card back"))
        parts = [label(tr_you("For your table"), "term"), thing, use("room", tr("This room"))]
    else:
        prize = tr("This felt and this room") if is_felt else tr("This card back and this room")
        parts = [label(tr("For three stars"), "term"), label(prize, "note", wrap=True)]
    return panel(row(sample, column(STRETCH, *parts, STRETCH, gap=0)), role="paper", margin=8)


def _little_table(felt: str, width: int) -> QPixmap:
    cloth = QPixmap(width, round(width * 1.4))
    with QPainter(cloth) as painter:
        paint_table(painter, box := QRectF(cloth.rect()), felt)
        paint_medallion(painter, box.center(), width * 0.38)
    return cloth
