"""House rules as named sets: those built in, and the person's own."""

from dataclasses import replace

from trix.game.rules import Game, OwnDouble, Rules
from ui.language.i18n import isolated, tr
from ui.language.rules import MATCH_OPTIONS, usual_rules
from ui.storage.preferences import Preferences, RuleSet
from ui.storage.settings import Settings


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


def own(prefs: Preferences) -> list[RuleSet]:
    """The person's named sets, followed by the latest rules that were given no name."""
    named = [each for each in prefs.rule_sets if each.name]
    if any(in_force(each, prefs.rules) for each in (*built_in(prefs.rules.game), *named)):
        return sorted(prefs.rule_sets, key=lambda each: not each.name)
    return [*named, RuleSet("", prefs.rules)]


def current(prefs: Preferences) -> RuleSet:
    named_first = sorted([*own(prefs), *built_in(prefs.rules.game)], key=lambda each: not each.name)
    return next(each for each in named_first if in_force(each, prefs.rules))


def title(rule_set: RuleSet) -> str:
    return isolated(rule_set.name) if rule_set.name else tr("My own, unnamed")


def in_force(rule_set: RuleSet, rules: Rules) -> bool:
    return _under(rule_set, rules) == rules


def choose(settings: Settings, rule_set: RuleSet) -> None:
    """Put a set in force. Unnamed rules are kept, so that trying a set loses nothing."""
    settings.change(rule_sets=own(settings.now), rules=_under(rule_set, settings.now.rules))


def choose_game(settings: Settings, game: Game) -> None:
    """Change the game. Open hearts follows its usual value, unless a named set is in force."""
    prefs = settings.now
    rules = replace(prefs.rules, game=game)
    named = any(each.name and in_force(each, rules) for each in prefs.rule_sets)
    if not named and rules.open_hearts == usual_rules(prefs.rules.game).open_hearts:
        rules = replace(rules, open_hearts=usual_rules(game).open_hearts)
    settings.change(rule_sets=own(prefs), rules=rules)


def save(settings: Settings, name: str) -> None:
    """Save the rules in force under a name, replacing any set of that name."""
    prefs = settings.now
    sets = {each.name: each for each in prefs.rule_sets if each.name or not in_force(each, prefs.rules)}
    settings.change(rule_sets=list((sets | {name: RuleSet(name, prefs.rules)}).values()))


def delete(settings: Settings, name: str) -> None:
    """Delete a named set. The rules in force stay in force, without a name."""
    settings.change(rule_sets=[each for each in settings.now.rule_sets if each.name != name])


def _under(rule_set: RuleSet, rules: Rules) -> Rules:
    return replace(rule_set.rules, **{key: getattr(rules, key) for key in MATCH_OPTIONS})
