"""Covers in any order, passing for a bout, hurrying, sorting, and what the table announces."""

from itertools import groupby

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.coach.hints import hint_for
from durak_nes.game.cards import PASS, members
from durak_nes.game.engine import Game
from durak_nes.game.rules import DEFEND, LEAD, THROW, Rules
from durak_nes.generate.music.songs import SONGS
from durak_nes.harness.emulator import LEFT, RIGHT, START, UP, A
from durak_nes.harness.staging import find_position, thrifty
from tests.cartridge.screen import ART, Screen, most_sprites_on_a_line
from tests.cartridge.test_presses import own_moves
from tests.cartridge.test_review import says_why
from tests.cartridge.test_table import at
from tests.samples import cards

SEATS = ["pad_1", "normal"]


@pytest.fixture
def facing(resume):
    """Seat 0 defends against two tens, with diamonds for trumps."""

    def start(hand, transfer="off"):
        mine, theirs = cards(hand), cards("10H 10S 6C 7C 8C 9C")
        dealt = [card for pair in zip(mine, theirs, strict=True) for card in pair]
        deck = [*dealt, *[card for card in range(16, 52) if card not in (*dealt, 49)], 49]
        game = Game(Rules(players=2, lead="several", transfer=transfer), deck, 1)
        for move in (*theirs[:2], PASS):
            game.play(move)
        return resume((0, game), SEATS)

    return start


def press_all(pilot, *buttons):
    for button in buttons:
        pilot.tap(button)
        pilot.run(60 if button in (A, START) else 8)
        assert most_sprites_on_a_line(pilot.nes) <= 8


def covers_on_screen(pilot):
    return {(column - 8) // 5: card for (column, _), card in Screen(pilot.nes).cards([14], range(6, 32)).items()}


def moves_made(pilot):
    """The journal is of another deal, so they are read from the engine."""
    return list(pilot.nes.read("covers", pilot.nes["cover_count"]))


def test_the_ace_of_spades_waits_on_its_ten_until_the_older_is_covered(facing):
    pilot = facing("6S 7S AS 6H 7H JH")
    assert Screen(pilot.nes).raised() == cards("JH AS")
    press_all(pilot, LEFT, LEFT, LEFT, A)
    assert (covers_on_screen(pilot), moves_made(pilot)) == ({1: cards("AS")[0]}, [])
    assert Screen(pilot.nes).says("prompt", "older")
    pilot.tap(A)
    pilot.until(lambda: pilot.nes["cover_count"] == 2)
    assert moves_made(pilot) == cards("JH AS")


def test_a_held_cover_comes_back_on_a_change_of_mind_and_on_a_take(facing):
    pilot = facing("6S 7S AS 6H 7H JH")
    press_all(pilot, LEFT, LEFT, LEFT, A, LEFT, LEFT, LEFT)
    assert Screen(pilot.nes).says("item", "held")
    press_all(pilot, A)
    assert (covers_on_screen(pilot), len(Screen(pilot.nes).hand())) == ({}, 6)
    press_all(pilot, A)
    pilot.press(START)
    assert set(cards("AS 10H 10S")) < set(Screen(pilot.nes).hand())


def test_a_held_cover_comes_back_on_a_transfer(facing):
    pilot = facing("10C 7S AS 6H 7H 8H", "play")
    press_all(pilot, RIGHT, RIGHT, A)
    assert covers_on_screen(pilot) == {1: cards("AS")[0]}
    pilot.tap(A)
    pilot.run(30)
    assert Screen(pilot.nes).says("news", "transfer", name="Sasha")
    assert (covers_on_screen(pilot), cards("AS")[0] in Screen(pilot.nes).hand()) == ({}, True)


def test_a_trump_that_only_the_later_card_needs_asks_where_it_goes(facing):
    pilot = facing("6S 7S 6H 7H JH 6D")
    press_all(pilot, RIGHT, A)
    assert Screen(pilot.nes).named_cards(11) == cards("10H 10S")
    press_all(pilot, RIGHT, A)
    assert covers_on_screen(pilot) == {1: cards("6D")[0]}
    pilot.tap(A)
    pilot.until(lambda: pilot.nes["cover_count"] == 2)
    assert moves_made(pilot) == cards("JH 6D")


def test_a_pass_for_the_bout_is_asked_once_and_ends_with_the_bout(resume):
    pilot = resume(position := find_position(Rules(), thrifty, asked_again))
    while not Screen(pilot.nes).says("item", "bout"):
        pilot.press(LEFT)
    pilot.press(A)
    assert own_moves(pilot, position[1])[:2] == [PASS, PASS]
    assert pilot.game().discard != position[1].discard or pilot.game().known != position[1].known
    assert pilot.nes["bout_passers"] == 0


def asked_again(game):
    """Seat 0 may throw in, and seat 2 has a plain card to throw after it."""
    matching = {card >> 2 for card in game.attacks + game.covers}
    return (
        (game.seat, game.phase, game.attacker) == (0, THROW, 0)
        and len(game.legal) > 1
        and any(card >> 2 in matching for card in members(game.hands[2] & ~game.trumps))
    )


def test_holding_a_button_hurries_the_others_and_changes_nothing_else(resume):
    taken = []
    for held in (0, A):
        pilot = resume(at(DEFEND, lambda game: game.discard))
        started = pilot.nes.frame
        pilot.tap(START)
        pilot.nes.pads[0] = held
        pilot.until(lambda pilot=pilot: pilot.nes["cursor_shown"] and pilot.nes.frame > started + 20)  # noqa: B023
        taken.append((pilot.nes.frame - started, pilot.game().history))
    assert taken[0][1] == taken[1][1]
    assert taken[1][0] < 0.65 * taken[0][0]


def test_the_cursor_moves_while_the_others_play(resume):
    pilot = resume(at(DEFEND, lambda game: game.discard))
    pilot.tap(START)
    pilot.run(12)
    hand = Screen(pilot.nes).hand()
    for step in range(3):
        pilot.tap(RIGHT)
        pilot.run(3)
        assert not pilot.nes["cursor_shown"]
        (column, _), card = [*Screen(pilot.nes).hand_places().items()][step]
        assert (card, pilot.nes["browsed_card"], Screen(pilot.nes).sprite("arrow", 150)[0]) == (
            hand[step],
            card,
            column * 8,
        )


def test_the_hand_can_be_sorted_by_rank(resume):
    position = at(LEAD, lambda game: game.hands[0].bit_count() > 6)
    assert Screen(resume(position, option_sort=1).nes).hand() == members(position[1].hands[0])


@pytest.mark.long
def test_a_hint_gives_its_reason_until_the_cursor_moves(resume, rom):
    pilot, reasons = resume(at(LEAD, rules=Rules(deck=24)), option_speed=2), set()
    for game in pilot.turns():
        pilot.press(UP)
        hint = hint_for(game.view(), rom.network())
        reasons.add(hint.reason.name)
        assert says_why(Screen(pilot.nes), *hint[1:])
        pilot.press(RIGHT)
        assert not says_why(Screen(pilot.nes), *hint[1:])
        pilot.play(thrifty(game))
    assert len(reasons) >= 4


@pytest.mark.long
def test_takes_transfers_and_bito_are_announced_and_the_bar_tells_what_is_going_on(resume):
    pilot, told = resume(at(LEAD, rules=Rules(deck=24, transfer="play"))), set()
    wanted = [("table", "bito"), *[("news", key) for key in ("take", "transfer", "out")]]
    wanted += [("status", key) for key in ("lead", "defend", "throw", "pile")]

    def watch():
        if pilot.nes.frame % 12 == 0:
            screen = Screen(pilot.nes)
            told.update(
                key for key in {*wanted} - told for name in ("Sasha", "Nina", "Oleg") if screen.says(*key, name=name)
            )

    pilot.watch = watch
    for _ in range(4):
        pilot.finish(Thrifty())
        if len(told) == len(wanted):
            break
        pilot.press(START)
    assert told == set(wanted)


@pytest.mark.parametrize("training", [0, 1])
def test_training_has_a_badge(resume, training):
    assert Screen(resume(at(LEAD), training=training).nes).says("table", "training") == training


def test_the_arrow_keeps_off_the_badge_under_tall_hands(resume):
    def crowded(game):
        return game.seat == game.defender == 0 and len(game.attacks) == 5 and len(game.legal) > 1

    pilot = resume(find_position(Rules(deck=54, players=5), thrifty, crowded), training=1)
    assert pilot.nes["tall_hands"]
    for _ in range(2):  # both ends of its nod
        assert Screen(pilot.nes).says("table", "training")
        pilot.run(16)


def test_six_seats_show_hands_of_four_five_and_six_differently(resume):
    def uneven(game):
        return game.seat == 0 and len(game.legal) > 1 and {4, 5, 6} <= {hand.bit_count() for hand in game.hands[1:]}

    position = find_position(Rules(deck=54, players=6), thrifty, uneven)
    screen = Screen(resume(position).nes)
    for seat, hand in enumerate(position[1].hands[1:]):
        line = screen.image.crop((seat * 48 + 8, 70, seat * 48 + 56, 71)).tobytes()
        width = len(line.strip(bytes([ART.palette[1]])))
        assert (width + 3) // 4 == hand.bit_count() + 3 or hand.bit_count() > 7


def test_the_discard_pile_shows_once_there_is_one(resume):
    pile = list(ART.table.cells(8, 8))[14]
    for discarded in (False, True):
        screen = Screen(resume(at(LEAD, lambda game: bool(game.discard) == discarded)).nes)  # noqa: B023
        assert screen.matches(pile, 28 * 8, 15 * 8) == discarded


def test_the_music_changes_when_the_talon_runs_out(resume):
    pilot, tunes = resume(at(LEAD, lambda game: 0 < game.talon < 4), option_speed=2), []
    for game in pilot.turns():
        tunes.append((bool(game.talon), SONGS[pilot.nes["music_playing"] - 1].rstrip("1234")))
        pilot.play(thrifty(game))
    assert [state for state, _ in groupby(tunes)] == [(True, "table"), (False, "endgame")]
