"""The menu of an entered deal's rules. It leaves the rules of the person's own matches alone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QMenu

from trix.game.contracts import KINGDOM_CONTRACTS, smallest
from trix.game.rules import OPTIONS
from trix.record.entry import Draft
from ui.language.cards import contract_name
from ui.language.i18n import tr
from ui.language.rules import option_words, usual_rules


def fill(menu: QMenu, draft: Draft, change: Callable[[Draft], object]) -> None:
    def offer(parent: QMenu, text: str, on: bool, changed: Draft) -> None:
        action = parent.addAction(text, lambda: change(changed))
        action.setCheckable(True)
        action.setChecked(on)

    for key, words in option_words().items():
        value = getattr(draft.rules, key)
        if key == "kingdoms" or not OPTIONS[key].applies(draft.rules):
            continue
        if isinstance(value, bool):
            offer(menu, words.name, value, _with_rule(draft, key, not value))
        else:
            values = menu if key == "game" else menu.addMenu(words.name)
            for each, text in (words.short or {}).items():
                offer(values, text, each == value, _with_rule(draft, key, each))
            values.addSeparator()
    if draft.can_withhold_twos:
        withheld = draft.twos_withheld
        offer(menu, tr("No two was shown"), withheld, replace(draft, twos_withheld=not withheld))
    used = menu.addMenu(tr("Already played in this kingdom"))
    kingdom = set(parts := smallest(KINGDOM_CONTRACTS[draft.rules.game]))
    for part in parts:
        named = draft.contract and not set(part.parts).isdisjoint(draft.contract.parts)
        if not named and draft.used | {part} != kingdom:
            offer(used, contract_name(part), part in draft.used, replace(draft, used=draft.used ^ {part}))


def _with_rule(draft: Draft, key: str, value: Any) -> Draft:
    rules = replace(draft.rules, **{key: value})
    if rules.game is draft.rules.game:
        return replace(draft, rules=rules)
    if rules.open_hearts == usual_rules(draft.rules.game).open_hearts:
        rules = replace(rules, open_hearts=usual_rules(rules.game).open_hearts)
    contract = draft.contract if draft.contract in KINGDOM_CONTRACTS[rules.game] else None
    return replace(draft, rules=rules, contract=contract, used=frozenset())
