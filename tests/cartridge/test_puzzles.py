import pytest

from durak_nes.game.cards import members
from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import DOWN, RIGHT, SELECT, UP, A, B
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


def solved(pilot):
    return members(int.from_bytes(pilot.nes.read("puzzles_solved", 18), "little"))


def wrong_move(number):
    values = values_of(Game.at(PUZZLES[number].position))
    return min(values, key=values.get)


def test_the_answer_wins_but_does_not_count(grid):
    pilot = grid()
    pilot.open_puzzle(30)
    assert sorted(Screen(pilot.nes).across()) == members(PUZZLES[30].position.hands[1])
    pilot.press(UP)
    assert pilot.nes["hint_move"] == PUZZLES[30].answer()
    while not pilot.nes["tutor_waits"]:
        pilot.press(UP)
        pilot.press(A)
    assert Screen(pilot.nes).says("puzzle", "helped")
    pilot.press(A)
    assert (pilot.nes["tutor_number"], solved(pilot)) == (30, [])
    play_puzzle(pilot, 30, PUZZLES[30].answer())
    assert solved(pilot) == [30]


def test_a_wrong_move_can_be_undone_twice_or_played_on_from(grid):
    pilot = grid()
    pilot.open_puzzle(100)
    for _ in range(2):
        pilot.play(wrong_move(100))
        pilot.press(A)
        Screen(pilot.nes).check_table(Game.at(PUZZLES[100].position))
    pilot.play(wrong_move(100))
    pilot.press(B)
    pilot.press(UP)
    assert Screen(pilot.nes).says("why", "no_win")
    pilot.press(SELECT)
    assert (pilot.screen, pilot.line) == ("puzzles", PUZZLES[100].theme())


def test_a_theme_goes_on_to_its_next_unsolved_puzzle_and_ends_with_its_trophy(grid, power_on):
    pairs = [number for number, puzzle in enumerate(PUZZLES) if puzzle.theme() == "pairs"]
    others = [number for number in range(len(PUZZLES)) if number not in pairs][: 26 - len(pairs)]
    pilot = grid(puzzles_solved=sum(1 << number for number in [*others, pairs[0], *pairs[3:]]).to_bytes(18, "little"))
    assert Screen(pilot.nes).find(f"{len(pairs) - 2}/{len(pairs)}")
    pilot.point_at("pairs")
    pilot.press(A)
    for number in pairs[1:3]:
        assert pilot.nes["tutor_number"] == number
        play_puzzle(pilot, number, PUZZLES[number].answer())
        pilot.press(A)
    assert (pilot.screen, Screen(pilot.nes).says("trophy", "solver")) == ("puzzles", True)
    nes = power_on(battery=bytes(pilot.nes.battery)).nes
    assert int.from_bytes(nes.read("trophies", 3), "little") == 1 << TROPHIES.index("solver")


def test_a_run_has_three_lives_and_no_answers_and_keeps_its_best_score(grid, power_on):
    pilot, numbers = grid(best_run=1), []
    pilot.point_at("run")
    pilot.press(A)
    for is_right, lives in ((1, 3), (0, 2), (1, 2), (0, 1), (0, 0)):
        numbers.append(number := pilot.nes["tutor_number"])
        pilot.press(UP)
        pilot.press(DOWN)
        assert (pilot.nes["hint_shown"], pilot.nes["tutor_number"]) == (0, number)
        play_puzzle(pilot, number, PUZZLES[number].answer()) if is_right else pilot.play(wrong_move(number))
        assert (pilot.nes["tutor_lives"], bool(Screen(pilot.nes).sprite("life"))) == (lives, lives > 0)
        assert Screen(pilot.nes).says("puzzle", "new_best", number=2) == (lives == 0)
        pilot.press(A)
    assert [number // 3 for number in numbers] == [0, 1, 2, 3, 4]
    assert (pilot.nes["tutor_lives"], pilot.nes["tutor_figure"]) == (3, 0)
    assert power_on(battery=bytes(pilot.nes.battery)).nes["best_run"] == 2


def test_a_solved_ending_of_ones_own_leaves_the_list(grid):
    def packed(position):
        cards = [*members(position.hands[0]), *[card | 64 for card in members(position.hands[1])]]
        return bytes([position.trump | 128, *cards]).ljust(13, b"\xff")

    first, second = (packed(PUZZLES[number].position) for number in (0, 1))
    pilot = grid(own_endings=first + second)
    pilot.point_at("own")
    pilot.press(A)
    for number, left in ((0, second), (1, b"")):
        play_puzzle(pilot, number, PUZZLES[number].answer())
        assert pilot.nes.read("own_endings", 39) == left.ljust(39, b"\0")
        pilot.press(A)
    pilot.press(A)
    assert (pilot.screen, solved(pilot)) == ("puzzles", [])


def test_a_fixed_list_of_presses_and_a_double_tap_leave_the_waiting_game_alone(power_on):
    deal_number, game = find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.covers)
    pilot = power_on(battery=battery_of(deal_number, game, ["pad_1", "easy", "easy"]))
    pilot.choose("puzzles")
    pilot.tap(A)
    pilot.tap(A)
    pilot.settle()
    Screen(pilot.nes).check_table(Game.at(PUZZLES[0].position))
    pilot.tap(A)
    pilot.run(8)
    pilot.tap(A)
    pilot.settle()
    assert Screen(pilot.nes).says("puzzle", "draws")
    for button in (A, RIGHT, A, SELECT, B):
        pilot.press(button)
    pilot.choose("continue")
    Screen(pilot.nes).check_table(game)
