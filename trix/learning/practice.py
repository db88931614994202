"""A fresh deal of one chosen contract, to practise on."""

from dataclasses import replace

from trix.game.contracts import KINGDOM_CONTRACTS, Contract
from trix.game.deal import Deal
from trix.game.match import Match
from trix.game.rules import Game, Rules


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
