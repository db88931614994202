"""The story in words. Each line opens its moment in the replay."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trix.record import Record
from ui.features.match.story import Moment, Turn, best_play, costliest_play, turning_deal
from ui.kit import theme
from ui.kit.art.icons import icon
from ui.kit.card_strip import CardStrip
from ui.kit.page import App
from ui.kit.widgets import STRETCH, Tile, column, label, panel, picture, row
from ui.language.cards import card_name, contract_name
from ui.language.i18n import dotted, signed, tr, tr_about, tr_you
from ui.language.people import Seating
from ui.language.rules import progress


def story_paper(app: App, record: Record) -> QWidget:
    match, seating = record.match, Seating.of(record)

    def line(name: str, title: str, text: str, emblem: QWidget, deal: int, action: int = 0) -> Tile:
        where = dotted(progress(deal + 1, None), contract_name(match.deals[deal].terms.contract))
        emblem.setFixedWidth(theme.px(46))
        top = row(label(title, "term"), gap=10)
        top.addWidget(label(where, "note", wrap=True), 1)
        content = row(emblem, margin=1 if theme.cramped() else 4)
        words = label(text, "note" if theme.cramped() else "", wrap=True)
        content.addLayout(column(STRETCH, top, words, STRETCH, gap=0), 1)
        content.addWidget(picture(partial(icon, "play", colour=theme.WINE), 20))
        tile = Tile(
            content, lambda: app.routes.replay(record, deal, action), name, dotted(title, where), "line"
        )
        tile.setAccessibleDescription(text)
        return tile

    def card_line(name: str, title: str, text: str, moment: Moment) -> Tile:
        return line(
            name,
            title,
            text,
            CardStrip([moment.card], app.deck_style, 30 if theme.cramped() else 38),
            moment.deal,
            moment.action,
        )

    turn, crown = turning_deal(match), picture(partial(icon, "crown", colour=theme.WINE), 34)
    title = tr("The turning point") if turn.took_the_lead else tr("The biggest deal")
    lines = [line("turn", title, _turn_text(turn, record), crown, turn.deal)]
    if best := best_play(match):
        lines.append(card_line("best", tr_you("Your best play"), _best_text(best, seating), best))
    if worst := costliest_play(match):
        text = tr_you(
            "Your {card} took a trick that cost {cost}.", card=card_name(worst.card), cost=worst.cost
        )
        lines.append(card_line("costliest", tr_you("Your costliest trick"), text, worst))
    return panel(*lines, role="paper", gap=0, margin=12)


def _turn_text(turn: Turn, record: Record) -> str:
    seating, winner = Seating.of(record), record.match.winners[0]
    name = seating.team_title(winner) if record.match.rules.partnership else seating.name(winner)
    if turn.took_the_lead:
        return tr("In front from here to the end: {name}.", name=name)
    return tr("{name}: {points} in one deal.", name=name, points=signed(turn.points))


def _best_text(best: Moment, seating: Seating) -> str:
    facts = {"name": seating.name(best.taker), "card": card_name(best.card), "cost": best.cost}
    paid = tr_about(seating.gender(best.taker), "{name} took your {card}, and paid {cost}.", **facts)
    won = tr_you("Your double won {bonus}.", bonus=best.bonus)
    return f"{paid} {won}" if best.bonus else paid
