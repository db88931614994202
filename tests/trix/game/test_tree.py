from random import Random

import pytest

from trix import IllegalActionError, Match, Record, Rules
from trix.game.events import DealThrownIn
from trix.game.tree import Cursor, GameTree, Variation


def live(code="tree", **rules):
    return Cursor(GameTree(Match.start(Rules(**{"redeals": False} | rules), code)))


def play(cursor, count, choice=0):
    for _ in range(count):
        cursor.play(cursor.match.legal()[choice])


def shape(tree):
    return {
        (node.deal, *(step.action for step in node.path())): (
            node.main,
            node.undone,
            node.note,
        )
        for root in tree.roots
        for node in root.walk()
    }


def test_a_side_line_leaves_the_match_alone_and_leads_back_to_the_main_line():
    played = live()
    play(played, 20)
    tree, actions = played.tree, played.match.deal.actions
    cursor = Cursor(tree, tree.roots[0])
    play(cursor, 3, choice=-1)
    side = cursor.match.deal.actions

    assert tree.match.deal.actions == actions
    assert tree.variations() == (Variation(0, 0, tuple(side)),)

    cursor.go_to(tree.roots[0].next)
    assert cursor.match.deal.actions == actions[:1]
    assert cursor.main_action == actions[1]


def test_an_illegal_action_adds_no_node():
    cursor = live()
    with pytest.raises(IllegalActionError):
        cursor.play(cursor.match.deal.hands[0][0])
    assert not cursor.node.children


def test_an_undone_line_stays_in_the_tree_and_still_shows_what_was_decided_without_help():
    cursor = live()
    record = Record(cursor.match)
    play(cursor, 12)
    first_try = cursor.match.deal.actions
    assert record.unaided(0).actions == first_try

    record.note_help()
    cursor.go_to(cursor.tree.main_node(0, 5))
    record.variations = cursor.tree.variations()

    assert record.match.deal.actions == first_try[:5]
    assert record.variations == (Variation(0, 5, tuple(first_try[5:]), undone=True),)
    assert record.unaided(0).actions == first_try


def test_a_thrown_in_deal_starts_a_new_root():
    for number in range(200):
        cursor = live(str(number), redeals=True)
        if thrown := [contract for contract in cursor.match.legal() if cursor.match.throws_in(contract)]:
            break
    assert isinstance(cursor.play(thrown[0])[0], DealThrownIn)
    assert shape(cursor.tree) == shape(GameTree(cursor.match))


@pytest.mark.parametrize("seed", range(10))
def test_any_tree_is_built_again_from_its_match_and_variations(seed):
    random, cursor = Random(seed), live(str(seed))
    tree = cursor.tree
    for _ in range(150):
        chance = random.random()
        if cursor.match.deal.over:
            cursor.deal_next()
        elif chance < 0.05:
            cursor.go_to(random.choice(cursor.node.path()[-6:]))
        elif chance < 0.15:
            student = Cursor(tree, random.choice(list(random.choice(tree.roots).walk())))
            if legal := student.match.legal():
                student.play(random.choice(legal))
            student.node.note = random.choice(["", "Why not?"])
        else:
            cursor.play(random.choice(cursor.match.legal()))

    assert shape(GameTree(tree.match, tree.variations())) == shape(tree)
