"""The ladder's screen, and games on it."""

import pytest

from durak_nes.ai.levels import Hard
from durak_nes.ai.rungs import RUNG_NAMES, RUNGS
from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import LEFT, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.finger import Finger
from durak_nes.harness.staging import battery_of, profile_battery
from durak_nes.ladder.rating import RATINGS
from tests.cartridge.earning import nearly_earned, trophies_of
from tests.cartridge.referee import kinds, name_of, play_to_the_end
from tests.cartridge.screen import Screen


def status_of(pilot):
    return [key for key in ("beaten", "next", "locked", "waiting") if Screen(pilot.nes).says("ladder", key)]


def test_each_rung_shows_its_character_and_rating_and_only_the_next_is_open(power_on):
    pilot = power_on(battery=profile_battery(rungs_won=3))
    pilot.choose("ladder")
    for number in (*range(3, len(RUNGS)), *range(3)):
        screen = Screen(pilot.nes)
        assert screen.says(
            "rung", str(number + 1), number=number + 1, name=screen.text(RUNGS[number].character, "name")
        )
        assert screen.says("ladder", "rival", figure=RATINGS[RUNG_NAMES[number]])
        assert status_of(pilot) == ["beaten" if number < 3 else "next" if number == 3 else "locked"]
        if number > 3:
            pilot.press(A)
        pilot.press(RIGHT)
    assert pilot.screen == "ladder"


@pytest.mark.parametrize("number", [4, 9, 0, 1, 2, 3, 5, 6, 7, 8])
@pytest.mark.long(after=1)
def test_a_whole_game_against_a_rung_is_pythons(power_on, rom, number):
    pilot = power_on(battery=profile_battery(rungs_won=number, option_speed=2))
    pilot.choose("ladder")
    pilot.press(A)
    assert (kinds(pilot, pilot.game()), name_of(pilot, 1)) == (["pad_1", RUNG_NAMES[number]], RUNGS[number].character)
    game = play_to_the_end(pilot, Hard(rom.network()))
    assert (game.rules, pilot.nes["rungs_won"], pilot.nes["job_was_late"]) == (
        Rules(players=2),
        number + (game.durak == 1),
        0,
    )


@pytest.mark.parametrize(
    ("rung", "won", "durak", "hint", "after", "screen"),
    [
        (1, 0, 1, [], 1, "ladder"),
        (1, 0, 0, [], 0, "table"),
        (1, 0, 1, [UP], 0, "table"),
        (1, 5, 1, [], 5, "ladder"),
        (10, 9, 1, [], 10, "ladder"),
    ],
    ids=["a win", "a loss", "a win with a hint", "a rung won before", "the top"],
)
def test_only_a_win_of_ones_own_climbs_and_start_then_goes_to_the_ladder(
    power_on, rung, won, durak, hint, after, screen
):
    name = RUNG_NAMES[rung - 1]
    deal_number, game, move, deeds = nearly_earned(Rules(players=2), [name], lambda game: game.durak == durak)
    pilot = power_on(battery=battery_of(deal_number, game, ["pad_1", name], deeds=deeds, rungs_won=won))
    pilot.choose("continue")
    for button in hint:
        pilot.press(button)
    pilot.play(move)
    assert ("giant" in trophies_of(pilot.nes)) == (rung == 10)
    pilot.press(START)
    assert (pilot.nes["rungs_won"], pilot.screen) == (after, screen)
    assert screen == "table" or pilot.nes["ladder_screen.rung"] == min(after, 9)


def test_a_game_left_halfway_waits_on_its_rung_and_another_rung_asks_first(power_on):
    pilot = power_on(battery=profile_battery(rungs_won=2, option_character=CHARACTERS.index("oleg")))
    pilot.choose("ladder")
    for button in (LEFT, A):
        pilot.press(button)
    history, names = pilot.game().history, (name_of(pilot, 0), name_of(pilot, 1))
    pilot.press(SELECT)
    assert (names, status_of(pilot)) == (("sasha", "oleg"), ["waiting"])
    for button in (RIGHT, A, B, LEFT, A):
        pilot.press(button)
    assert (pilot.screen, pilot.game().history, pilot.nes["rated_games"]) == ("table", history, 0)


def test_a_touch_chooses_a_step_and_a_second_plays_it(power_on):
    pilot = power_on(battery=profile_battery(rungs_won=5))
    pilot.choose("ladder")
    for screen in ("ladder", "table"):
        Finger(pilot).touch(32 + 16 * 2 + 8, 104 - 8 * 2 - 4)
        assert pilot.screen == screen
    assert kinds(pilot, pilot.game())[1] == "rung:3"
