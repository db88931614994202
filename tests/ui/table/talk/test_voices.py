import pytest
from PySide6.QtTest import QTest

from tests.builders import finished_match, hands_with, match_with
from tests.stored import in_play
from tests.ui.driver import LEFT, Key, click, press, settle, sit_down, until
from tests.ui.table.talk.onlooker import table_of
from trix import Game, Record, Rules
from trix.ai import CHARACTERS
from trix.game.cards import Suit
from trix.record import Gender, Player
from trix.statistics import Summary
from ui.kit.theme import load_fonts
from ui.language import i18n
from ui.storage.cast import USUAL_TABLE, Mood
from ui.storage.preferences import Talk
from ui.table.felt.geometry import Geometry
from ui.table.felt.seats import DrawContext
from ui.table.talk import voices
from ui.table.talk.bubble import set_text
from ui.table.talk.script import script
from ui.table.talk.topics import Topic


def speaking(page):
    return [bubble for bubble in page.voices.bubbles if bubble.remark]


def test_a_greeting_stays_clear_of_the_panel_follows_the_language_and_goes(launch):
    app = launch(size=(902, 508), talk=Talk.LESS)
    page = sit_down(app, match_with(hands_with()))
    [bubble] = speaking(page)
    assert page.play.controller.persons_turn
    assert not bubble.room.toRect().intersects(page.overlay.panel.geometry())
    assert bubble.sprite.item.zValue() < min(card.item.zValue() for card in page.scene.cards)
    assert bubble.clock.interval() > 2600
    app.matches.flush()
    assert in_play(app.folder).said == [bubble.remark.line.id]
    arabic = bubble.sprite.item.pixmap().toImage()
    press(app, Key.Key_L)
    assert bubble.text == bubble.remark.line.texts["en"]
    assert bubble.sprite.item.pixmap().toImage() != arabic
    bubble.clock.start(0)
    until(lambda: not speaking(page))
    assert bubble.sprite.item.pixmap().isNull()
    assert not bubble.clock.isActive()


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_person_speaks_to_one_player_and_is_answered_until_talk_is_off(launch, monkeypatch, by_mouse):
    monkeypatch.setattr(voices, "_ANSWER_MS", 0)
    app = launch(talk=Talk.LESS)
    page = sit_down(app, match_with(hands_with(), "ltoosh"))
    menu = page.voices.phrases
    if by_mouse:
        click(app, "talk")
        assert menu.geometry().right() <= page.voices.mapToGlobal(page.voices.rect().topRight()).x() + 1
    else:
        press(app, Key.Key_C)
    for lines in (3, 5):
        until(lambda lines=lines: menu.isVisible() and len(menu.actions()) == lines)
        if by_mouse:
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[1]).center())
        else:
            for key in (Key.Key_Down, Key.Key_Return):
                QTest.keyClick(menu, key)
    own, answer = page.voices.bubbles[::2]
    until(lambda: answer.remark and answer.remark.cue.to == 0)
    assert own.text == f"صحتين يا {page.play.seating.name(2)}!"
    assert answer.remark.cue[:3] == (Topic.HEARS_TEASE, 2, 0)
    assert len(page.play.view.hand) == 13
    app.settings.change(talk=Talk.OFF)
    press(app, Key.Key_C)
    assert not (speaking(page) or page.voices.isVisible() or menu.isVisible())


def test_a_rematch_is_remarked_on_and_a_replay_has_faces_but_no_talk(launch):
    app, match = launch(), finished_match(1, Rules(game=Game.COMPLEX, kingdoms=1))
    record = Record(match, players=(Player(),) * 4, said=["ziad.wins.0"])
    app.routes.play(record)
    settle(app)
    press(app, Key.Key_Return)
    click(app, "rematch")
    assert "ziad.wins.0" in app.window.page.mode.conversation.memory.heard
    until(lambda: speaking(app.window.page))
    moments = {bubble.remark.cue.topic for bubble in speaking(app.window.page)}
    assert moments & {Topic.REVENGE, Topic.DEFENDS}
    app.routes.study(record, 1, len(match.deal.history))
    assert app.window.page.voices is None
    assert app.window.page.model.moods[match.winners[0]] is Mood.TRIUMPHANT


def test_the_table_remembers_earlier_matches_and_the_kings_of_this_one(launch):
    app, players = launch(), table_of(*USUAL_TABLE).players
    earlier = Summary.of(Record(finished_match(1, Rules(game=Game.COMPLEX, kingdoms=1)), players=players), 0)
    app.facts.earn(earlier._replace(places=(2, 1, 2, 4)))
    page = sit_down(app, match_with(hands_with(), "king 2C 2D KH 2S", doubling=False))
    memory = page.play.mode.conversation.memory
    assert [(cue.speaker, cue.tally) for cue in memory.records] == [(1, (1, 0)), (3, (0, 1))]
    press(app, Key.Key_Return)
    assert [trick.taker for trick in memory.kings] == [0]
    assert not app.prefs.is_new(None), "between deals nobody is a beginner, or no record would be boasted of"


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_longest_lines_can_be_read_in_the_smallest_window(qapp, language):
    load_fonts()
    i18n.use(language)
    geometry = Geometry(902, 508)
    lines = [line for who in CHARACTERS for each in script(who).values() for line in each]
    texts = sorted((line.text(Gender.FEMALE, "Abu George", Suit.DIAMONDS) for line in lines), key=len)
    rooms = [(1, geometry.speech(1), 2), (1, geometry.speech_aside(1), 4), (2, geometry.speech_aside(2), 1)]
    for text in texts[-25:]:
        for seat, room, most_lines in rooms:
            broken, font = set_text(text, room, geometry.bust(seat), DrawContext(geometry, 1, 1, False))
            assert (" ".join(broken), len(broken) <= most_lines, font.pixelSize() >= 11) == (text, True, True)
