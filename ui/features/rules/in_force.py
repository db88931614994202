"""The rules that this match is played under, and the sentences that depend on them."""

from collections.abc import Iterator
from itertools import product

from trix.game.contracts import KINGDOM_CONTRACTS, Contract, deal_count, most_deals, smallest
from trix.game.rules import OPTIONS, SEATS, Rules
from trix.game.terms import Terms
from ui.features.rules.blocks import entry, heading, paragraph, table, tiles
from ui.kit.widgets import Part
from ui.language.cards import contract_cost, contract_name
from ui.language.i18n import number, tr
from ui.language.rules import HOUSE_OPTIONS, game_name, length_name, option_words, sides_name


def summary(rules: Rules) -> Iterator[Part]:
    words = option_words()
    yield tiles(
        (game_name(rules.game), words["game"].sentences[rules.game]),
        (sides_name(rules.partnership), words["partnership"].sentences[rules.partnership]),
        (length_name(rules.kingdoms), tr("Deals: {count}", count=deals(rules))),
        role="heading",
    )
    lines = _sentences(rules, HOUSE_OPTIONS)
    if not rules.doubling:
        lines.insert(0, (tr("No doubling"), tr("There are no doubling turns.")))
    if not rules.open_hearts:
        lines.append((tr("Leading hearts"), hearts_ban()))
    yield table((tr("House rules"), ""), *lines, shares=(1, 3))
    yield heading(tr("The contracts of a kingdom"))
    yield contracts_table(rules)
    yield paragraph(kingdom_sum(rules))


def notes(rules: Rules, *keys: str) -> Iterator[Part]:
    """A line for each of these house rules that is in force."""
    return (entry(name, text) for name, text in _sentences(rules, keys))


def _sentences(rules: Rules, keys: tuple[str, ...]) -> list[tuple[str, str]]:
    return [
        (words.name, text)
        for key, words in option_words().items()
        if key in keys and OPTIONS[key].applies(rules) and (text := words.sentences.get(getattr(rules, key)))
    ]


def deals(rules: Rules) -> str:
    if count := deal_count(rules):
        return number(count)
    return tr("{least} to {most}", least=2 * rules.kingdoms, most=most_deals(rules))


def hearts_ban() -> str:
    return tr("While the king of hearts counts, a heart may be led only from a hand that has nothing else.")


def contracts_table(rules: Rules) -> Part:
    contracts = smallest(KINGDOM_CONTRACTS[rules.game])
    return table(
        (tr("Contract"), tr("What counts"), tr("In all")),
        *((contract_name(c), contract_cost(c), Terms.of(rules, c).total) for c in contracts),
        shares=(2, 3, 1),
    )


def sums_to_zero(rules: Rules) -> bool:
    """True if every double that is charged is also paid to someone."""
    terms = Terms.of(rules, Contract.KING)
    settled = (terms.settle(*seats) for seats in product(SEATS, repeat=3))
    return not terms.doubling or all(gainer is not None for charged, gainer in settled if charged)


def kingdom_sum(rules: Rules) -> str:
    if sums_to_zero(rules):
        return tr("Trix pays back exactly what the rest cost, so a kingdom's points always add up to zero.")
    return tr(
        "Trix pays back exactly what the rest cost. But under these rules a double can be charged and paid "
        "to nobody, and then the kingdom adds up to less than zero."
    )
