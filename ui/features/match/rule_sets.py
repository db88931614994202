"""House rules as named sets: those built in, and the person's own."""

from dataclasses import replace

from trix.game.rules import Game, OwnDouble, Rules
from ui.kit.page import App
from ui.language.i18n import isolated, tr
from ui.language.rules import MATCH_OPTIONS, usual_rules
from ui.storage.rule_sets import RuleSet, keep_sets, kept_sets


def built_in(game: Game) -> list[RuleSet]:
    usual = usual_rules(game)
    strict = replace(
        usual, forced_king=True, forced_discards=True, king_under_ace=True, own_double=OwnDouble.TWICE
    )
    return [
        RuleSet(tr("The usual"), usual),
        RuleSet(tr("Gentle"), replace(usual, doubling=False, redeals=True)),
        RuleSet(tr("No escape"), strict),
    ]


def own(app: App) -> list[RuleSet]:
    """The person's named sets, followed by the latest rules that were given no name."""
    named = [each for each in kept_sets(app.facts) if each.name]
    if any(in_force(each, app.prefs.rules) for each in (*built_in(app.prefs.rules.game), *named)):
        return sorted(kept_sets(app.facts), key=lambda each: not each.name)
    return [*named, RuleSet("", app.prefs.rules)]


def current(app: App) -> RuleSet:
    named_first = sorted([*own(app), *built_in(app.prefs.rules.game)], key=lambda each: not each.name)
    return next(each for each in named_first if in_force(each, app.prefs.rules))


def title(rule_set: RuleSet) -> str:
    return isolated(rule_set.name) if rule_set.name else tr("My own, unnamed")


def in_force(rule_set: RuleSet, rules: Rules) -> bool:
    return _under(rule_set, rules) == rules


def choose(app: App, rule_set: RuleSet) -> None:
    """Put a set in force. Unnamed rules are kept, so that trying a set loses nothing."""
    keep_sets(app.facts, own(app))
    app.settings.change(rules=_under(rule_set, app.prefs.rules))


def choose_game(app: App, game: Game) -> None:
    """Change the game. Open hearts follows its usual value, unless a named set is in force."""
    rules = replace(app.prefs.rules, game=game)
    named = any(each.name and in_force(each, rules) for each in kept_sets(app.facts))
    if not named and rules.open_hearts == usual_rules(app.prefs.rules.game).open_hearts:
        rules = replace(rules, open_hearts=usual_rules(game).open_hearts)
    keep_sets(app.facts, own(app))
    app.settings.change(rules=rules)


def save(app: App, name: str) -> None:
    """Save the rules in force under a name, replacing any set of that name."""
    rules = app.prefs.rules
    others = [
        each
        for each in kept_sets(app.facts)
        if each.name != name and (each.name or not in_force(each, rules))
    ]
    keep_sets(app.facts, [*others, RuleSet(name, rules)])


def delete(app: App, name: str) -> None:
    """Delete a named set. The rules in force stay in force, without a name."""
    keep_sets(app.facts, [each for each in kept_sets(app.facts) if each.name != name])


def _under(rule_set: RuleSet, rules: Rules) -> Rules:
    return replace(rule_set.rules, **{key: getattr(rules, key) for key in MATCH_OPTIONS})
