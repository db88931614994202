"""Matches to learn from: a fresh deal of one chosen contract, and a newcomer's first kingdom."""

from dataclasses import replace

from trix.contracts import KINGDOM_CONTRACTS, Contract
from trix.deal import Deal
from trix.match import Match
from trix.rules import Game, Rules
from trix.shuffle import normalise_code

FIRST_RULES = Rules(kingdoms=1)
FIRST_CODE = "first 253736"
"""It gives seat 0 the kingdom, and five hands that suit the contracts in this order, the simplest first."""
FIRST_ORDER = (Contract.LTOOSH, Contract.DIAMONDS, Contract.KING, Contract.QUEENS, Contract.TRIX)


def is_first_match(match: Match) -> bool:
    """Its code and its rules tell, so the record needs no mark."""
    return (normalise_code(match.code), match.rules) == (normalise_code(FIRST_CODE), FIRST_RULES)


def practice_match(contract: Contract, rules: Rules) -> Match:
    """A match whose first deal has just been named as this contract."""
    game = next(game for game in (rules.game, *Game) if contract in KINGDOM_CONTRACTS[game])
    match = Match.start(replace(rules, game=game))
    # Under the redeals rule, naming the contract may only deal again.
    while match.throws_in(contract):
        match.apply(contract)
    # With nothing else on offer, the contract is nobody's decision: not to be undone, reviewed or read into.
    match.deals = [Deal(match.rules, match.deal.dealt, match.deal.owner, [contract])]
    match.apply(contract)
    return match
