import pytest

from durak_nes.game.cards import members
from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.staging import battery_of, find_position, profile_battery, thrifty
from durak_nes.journey.deeds import TROPHIES
from tests.cartridge.screen import Screen
from tests.cartridge.solving import every_first_move, play_puzzle, values_of
from tests.samples import PUZZLES


@pytest.fixture
def grid(power_on):
    def start(**fields):
        pilot = power_on(battery=profile_battery(option_speed=2, **fields))
        pilot.choose("puzzles")
        return pilot

    return start


@pytest.mark.parametrize("number", [0, 31, 60, 85, 119])
@pytest.mark.long(after=2)
def test_only_the_right_first_move_solves_it_against_a_perfect_defence(grid, number):
    assert every_first_move(grid(), number) > 1


def test_the_answer_wins_but_does_not_count(grid):
    pilot = grid()
    pilot.open_puzzle(30)
    assert sorted(Screen(pilot.nes).across()) == members(PUZZLES[30].position.hands[1])
    pilot.press(UP)
    assert (pilot.nes["hint_move"], Screen(pilot.nes).says("reason", "answer")) == (PUZZLES[30].answer(), True)
    while pilot.screen == "table":
        pilot.press(UP)
        pilot.press(A)
    assert Screen(pilot.nes).says("puzzle", "peeked")
    assert (pilot.nes["puzzles.puzzle"], any(pilot.nes.read("puzzles_solved", 18))) == (30, False)


def test_after_a_wrong_move_the_hint_says_so_and_select_leads_back(grid):
    pilot, values = grid(), values_of(Game.at(PUZZLES[100].position))
    pilot.open_puzzle(100)
    pilot.play(min(values, key=values.get))
    pilot.press(UP)
    assert Screen(pilot.nes).says("reason", "no_win")
    pilot.press(SELECT)
    assert (pilot.screen, pilot.nes["puzzles.puzzle"]) == ("puzzles", 100)


def test_the_twenty_fifth_is_a_trophy_that_outlasts_the_power(grid, power_on):
    pilot = grid(puzzles_solved=b"\xfe\xff\xff\x01")
    play_puzzle(pilot, 0, PUZZLES[0].answer())
    assert Screen(pilot.nes).says("trophy", "solver")
    assert pilot.nes["puzzles.puzzle"] == 25
    nes = power_on(battery=bytes(pilot.nes.battery)).nes
    assert int.from_bytes(nes.read("trophies", 3), "little") == 1 << TROPHIES.index("solver")
    assert nes.read("puzzles_solved", 4) == b"\xff\xff\xff\x01"


def test_a_fixed_list_of_presses_walks_the_grid_and_leaves_the_waiting_game_alone(power_on):
    deal_number, game = find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.covers)
    pilot, places = power_on(battery=battery_of(deal_number, game, ["pad_1", "easy", "easy"])), []
    pilot.choose("puzzles")
    for button in (LEFT, UP, RIGHT, DOWN, DOWN, LEFT, LEFT, DOWN, DOWN, DOWN, DOWN, RIGHT):
        pilot.press(button)
        places.append(pilot.nes["puzzles.puzzle"])
    assert places == [0, 0, 1, 25, 49, 48, 47, 71, 95, 119, 119, 119]
    pilot.tap(START)
    pilot.tap(START)
    pilot.settle()
    Screen(pilot.nes).check_table(Game.at(PUZZLES[119].position))
    for button in (SELECT, B):
        pilot.press(button)
    pilot.choose("continue")
    Screen(pilot.nes).check_table(game)
