"""A run of presses meant for one prompt never answers the next. The presses are fixed, with no look at the console."""

import pytest

from durak_nes.game.cards import TAKE
from durak_nes.game.rules import DEFEND, LEAD, THROW, Rules
from durak_nes.harness.emulator import DOWN, RIGHT, SELECT, START, A, B
from durak_nes.harness.staging import find_position, thrifty
from tests.cartridge.screen import Screen

FRIENDS = ["pad_1", "pad_1", "normal"]


def tap_every(pilot, frames, button, times):
    for _ in range(times):
        pilot.tap(button)
        pilot.run(frames - 2)


def own_moves(pilot, before):
    return [move for seat, move in pilot.game().history[len(before.history) :] if seat == 0]


def leading():
    return find_position(Rules(), thrifty, lambda game: (game.seat, game.phase) == (0, LEAD))


@pytest.mark.long(after=1)
@pytest.mark.parametrize("speed", [1, 2])
@pytest.mark.parametrize("frames", [7, 20, 30])
def test_tapping_start_passes_once_and_takes_nothing(resume, frames, speed):
    def may_throw(game):
        return (game.seat, game.phase, game.attacker) == (0, THROW, 1) and len(game.legal) > 1

    position = find_position(Rules(), thrifty, may_throw)
    pilot = resume(position, option_speed=speed)
    tap_every(pilot, frames, START, 900 // frames)
    assert (pilot.game().seat, TAKE in own_moves(pilot, position[1])) == (0, False)
    waiting = pilot.game()
    pilot.run(40)
    pilot.press(START if waiting.phase != LEAD else A)
    assert own_moves(pilot, waiting)


def test_a_press_before_a_prompt_can_have_been_read_does_not_count(resume):
    pilot = resume(find_position(Rules(), thrifty, lambda game: (game.seat, game.phase) == (0, DEFEND)))
    before = pilot.game()
    pilot.press(DOWN)
    pilot.tap(B)
    pilot.until(lambda: pilot.nes["cursor_shown"] and pilot.nes["waiting_for_press"] and pilot.screen == "table")
    pilot.run(4)
    pilot.tap(START)
    pilot.run(90)
    assert pilot.game().history == before.history


@pytest.mark.parametrize("button", [START, A])
def test_tapping_never_skips_the_game_over_screen(resume, button):
    def about_to_lose(game):
        return game.seat == 0 and game.legal == (TAKE,) and not game.talon and not game.hands[1]

    pilot = resume(find_position(Rules(players=2), thrifty, about_to_lose))
    tap_every(pilot, 20, button, 40)
    assert (pilot.screen, pilot.game().durak) == ("game_over", 0)


@pytest.mark.parametrize("gap", [4, 15, 28])
def test_a_double_tap_neither_opens_the_next_hand_nor_plays_from_its_own(resume, gap):
    pilot = resume(position := leading(), FRIENDS, option_speed=2)
    tap_every(pilot, gap, A, 2)
    pilot.run(60)
    assert pilot.game().history == position[1].history
    Screen(pilot.nes).check_table(position[1])
    tap_every(pilot, gap, A, 2)
    pilot.run(120)
    assert len(pilot.game().history) == len(position[1].history) + 1
    assert Screen(pilot.nes).hand() == []


def test_a_held_button_answers_one_prompt(resume):
    pilot = resume(position := leading(), FRIENDS)
    pilot.nes.pads[0] = A
    pilot.run(300)
    assert (pilot.nes["hand_open"], pilot.game().history) == (1, position[1].history)


def test_a_direction_ends_a_run(resume):
    pilot = resume(position := leading(), FRIENDS)
    for button in (A, 0, RIGHT, A):
        tap_every(pilot, 8, button, 1)
    assert len(own_moves(pilot, position[1])) == 1


@pytest.mark.parametrize("way", [[DOWN, B], [SELECT]], ids=["the log", "the title"])
def test_a_double_tap_that_leaves_a_screen_does_nothing_on_the_next(resume, way):
    pilot = resume(position := leading())
    *there, back = way
    for button in there:
        pilot.press(button)
    tap_every(pilot, 26, back, 3)
    assert pilot.game().history == position[1].history
    assert pilot.screen == "table" or pilot.line == "continue"


def test_a_double_tap_on_a_card_with_two_ways_only_opens_the_pop_up(resume):
    def two_ways(game):
        return game.seat == 0 and len(game.legal) == 3 and game.legal[1] == game.legal[0] | 0x40

    pilot = resume(position := find_position(Rules(transfer="play"), thrifty, two_ways))
    tap_every(pilot, 12, A, 2)
    assert Screen(pilot.nes).says("prompt", "choose")
    tap_every(pilot, 12, B, 2)
    pilot.run(60)
    assert not Screen(pilot.nes).says("prompt", "choose")
    assert pilot.game().history == position[1].history
