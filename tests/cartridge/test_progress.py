"""Progress belongs to its journey and its puzzles, and can't be won or kept by a trick."""

from pathlib import Path

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.ai.weights import Weights
from durak_nes.files import DATA
from durak_nes.game.cards import NONE, PASS
from durak_nes.game.rules import LEAD, Rules
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.shelf_tables import progress_ids
from durak_nes.harness.emulator import DOWN, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.staging import battery_of, find_position, journey_battery, profile_battery, thrifty
from durak_nes.journey.deeds import TROPHIES
from durak_nes.journey.legs import Journey
from durak_nes.rom.build import build_rom
from durak_nes.saves.shelf import ENTRIES
from tests.cartridge.console import Console
from tests.cartridge.earning import bits_of, shows, trophies_of
from tests.cartridge.screen import Screen
from tests.cartridge.test_journey import LEGS, at_the_last_move
from tests.samples import CASES, JOURNEY, ROOT

EXAMPLE = ROOT / "docs/example-mod"
STREAK_AT = 6


@pytest.fixture(scope="module")
def example(cache):
    return build_rom(Inputs.find(EXAMPLE), Weights(), cache)


def with_ids(rom, journey, puzzles=0):
    return rom.patched("own_progress_ids", journey.to_bytes(2, "little") + puzzles.to_bytes(2, "little"))


def test_a_mod_earns_nothing_from_the_stock_journeys_stars_and_leaves_them_whole(power_on, example):
    pilot = power_on(example, battery=(CASES / "three-legs.sav").read_bytes())
    pilot.choose("continue")
    pilot.finish(Thrifty())
    assert (pilot.nes.read("leg_stars", 3), trophies_of(pilot.nes) & {"journey", "all_stars"}) == (bytes(3), set())
    pilot = power_on(battery=bytes(pilot.nes.battery))
    assert (pilot.nes.read("leg_stars", 4), "journey" in trophies_of(pilot.nes)) == (b"\7\7\7\0", False)


def test_each_journey_and_puzzle_set_finds_its_own_progress_again(power_on, rom):
    def progress(nes):
        return nes["leg_stars"], nes["option_felt"], nes["puzzles_solved"], trophies_of(nes) - {"safe"}

    everything = bits_of({"safe", "journey", "solver"}, TROPHIES)
    battery = profile_battery(leg_stars=7, option_felt=1, puzzles_solved=3, trophies=everything)
    for ids, expected, earned in (
        ((5, 0), (0, 0, 3, {"solver"}), {"leg_stars": 1}),
        ((6, 9), (0, 0, 0, set()), {"leg_stars": 3, "puzzles_solved": 8}),
        ((0, 9), (7, 1, 8, {"journey"}), {}),
        ((5, 0), (1, 0, 3, {"solver"}), {"leg_stars": 5}),
        ((0, 0), (7, 1, 3, {"journey", "solver"}), {}),
        ((5, 9), (5, 0, 8, set()), {}),
    ):
        pilot = power_on(with_ids(rom, *ids), battery=battery)
        assert (progress(pilot.nes), "safe" in trophies_of(pilot.nes)) == (expected, True)
        for name, value in earned.items():
            pilot.nes.write(name, bytes([value]))
        pilot.press(B)  # switching Training saves the profile
        battery = bytes(pilot.nes.battery)


def test_a_full_shelf_gives_up_the_least_progress_and_never_the_stock_games(power_on, rom):
    battery, journeys = profile_battery(leg_stars=1), range(1, ENTRIES + 3)
    for journey in journeys:
        pilot = power_on(with_ids(rom, journey), battery=battery)
        pilot.nes.write("leg_stars", bytes([7] * (3 if journey == 2 else 2)))
        pilot.press(B)
        battery = bytes(pilot.nes.battery)
    assert power_on(with_ids(rom, 2), battery=battery).nes.read("leg_stars", 3) == b"\7\7\7"
    assert power_on(battery=battery).nes.read("leg_stars", 2) == b"\1\0"


@pytest.mark.long
def test_a_cut_in_the_power_at_any_byte_of_the_exchange_loses_nothing(power_on, rom):
    battery = profile_battery(leg_stars=b"\7\3", puzzles_solved=5)
    console, cuts = Console(with_ids(rom, 5, 9)), set()
    console._battery[:] = battery
    step = console.step
    console.step = lambda: (step(), console.memory[console.pc] in (0x99, 0x91) and cuts.add(bytes(console._battery)))
    console.run(8)
    console.settle()
    saved = {cut[0x0E00:]: cut for cut in cuts}.values()
    assert len(saved) > 40
    for cut in saved:
        nes = power_on(battery=cut).nes
        assert (nes.read("leg_stars", 2), nes["puzzles_solved"]) == (b"\7\3", 5)


def test_a_save_that_the_last_release_made_on_a_mod_opens_whole_on_that_mod(power_on, example):
    journey = Journey(EXAMPLE / "journey.txt")
    position = find_position(journey.legs[1].rules, thrifty, lambda game: game.seat == 0)
    battery = journey_battery(journey, 1, *position)
    for _ in range(2):
        pilot = power_on(example, battery=battery)
        pilot.choose("train")
        assert (pilot.nes["leg_stars"], Screen(pilot.nes).says("keys", "map_waiting")) == (1, True)
        battery = bytes(power_on(battery=bytes(pilot.nes.battery)).nes.battery)


def test_another_journeys_game_waits_and_is_given_up_only_on_request(power_on, example):
    battery = journey_battery(JOURNEY, 1, *find_position(LEGS[1].rules, thrifty, lambda game: game.seat == 0))
    pilot = power_on(example, battery=battery)
    pilot.choose("train")
    assert (pilot.nes["leg_index"], Screen(pilot.nes).says("keys", "map_waiting")) == (0, False)
    pilot.press(START)
    assert Screen(pilot.nes).says("title", "replace_other")
    pilot.press(B)
    pilot = power_on(battery=bytes(pilot.nes.battery))
    pilot.choose("train")
    assert (pilot.nes["leg_index"], Screen(pilot.nes).says("keys", "map_waiting")) == (1, True)


@pytest.mark.parametrize(
    ("name", "old", "new", "changed"),
    [
        ("journey", "Moscow, at dusk", "Paris", set()),
        ("journey", "map = 44 76", "map = 45 76", set()),
        ("journey", "with = boris easy", "with = boris hard", {"journey"}),
        ("puzzles", "\ntwo |", "\nhard |", set()),
        ("puzzles", "\ntwo |", "\n# two |", {"puzzles"}),
    ],
)
def test_only_what_is_played_makes_another_journey_or_puzzle_set(name, old, new, changed):
    text = (DATA / f"{name}.txt").read_text("utf-8")
    assert old in text
    Path("mod").mkdir()
    Path(f"mod/{name}.txt").write_text(text.replace(old, new, 1), "utf-8")
    assert {kind for kind, number in progress_ids(Inputs.find(Path("mod"))).items() if number} == changed


@pytest.mark.parametrize("way_out", ["select", "power"])
def test_a_hint_costs_the_feats_though_the_player_leaves_the_table_before_moving(power_on, way_out):
    pilot, move = at_the_last_move(power_on, 0, shows("first_out"))
    pilot.press(UP)
    if way_out == "select":
        pilot.press(SELECT)
    else:
        pilot = power_on(battery=bytes(pilot.nes.battery))
        pilot.choose("train")
    pilot.press(START)
    pilot.play(move)
    assert pilot.nes["leg_stars"] == 0b001


def has_moved(game):
    return any(seat == 0 and move != PASS for seat, move in game.history)


@pytest.mark.parametrize(
    ("wanted", "kinds", "is_lost"),
    [
        (lambda game: has_moved(game) and game.seat == 0, "pad_1 easy easy", True),
        (lambda game: len(game.history) > 3 and game.seat == 0 and not has_moved(game), "pad_1 easy easy", False),
        (lambda game: game.out == 1 and not game.over, "pad_1 easy easy", False),
        (lambda game: has_moved(game) and game.seat == 0, "pad_1 pad_2 easy", False),
    ],
    ids=["after a move", "before any", "already out", "among friends"],
)
def test_giving_up_counts_as_a_loss_once_the_player_has_moved_and_the_question_says_so(
    power_on, wanted, kinds, is_lost
):
    position = find_position(Rules(), thrifty, wanted)
    pilot = power_on(battery=battery_of(*position, kinds.split(), tallies=bytes([4, 0, 0, 0, 0, 0, 4, 4])))
    pilot.point_at("durak24")
    for answer in (B, A):
        assert pilot.nes.read("tallies", 8)[STREAK_AT] == 4
        assert pilot.game().history == position[1].history
        pilot.press(START)
        assert Screen(pilot.nes).says("title", "counts_as_lost") == is_lost
        pilot.press(answer)
    assert (pilot.screen, pilot.nes["job_was_late"]) == ("table", 0)
    nes = power_on(battery=bytes(pilot.nes.battery)).nes
    assert nes.read("tallies", 8) == bytes([5, 0, 1, 0, 0, 0, 0, 4] if is_lost else [4, 0, 0, 0, 0, 0, 4, 4])
    assert nes.read("records", 4) == bytes([is_lost, 0, is_lost, 0])


def test_a_ride_that_is_given_up_for_another_leg_counts_once(power_on):
    position = find_position(LEGS[1].rules, thrifty, lambda game: has_moved(game) and game.phase == LEAD)
    pilot = power_on(battery=journey_battery(JOURNEY, 1, *position))
    for _ in range(2):
        pilot.choose("train")
        pilot.board(0)
        pilot = power_on(battery=bytes(pilot.nes.battery))
        assert pilot.nes.read("tallies", 4) == bytes([1, 0, 1, 0])


def test_a_failed_leg_gets_no_confetti(power_on):
    number = next(number for number, leg in enumerate(LEGS) if leg.place == 2)
    for place, is_passed in ((3, False), (2, True)):
        pilot, move = at_the_last_move(
            power_on, number, lambda game, place=place: game.out_places[0] == place and game.durak
        )
        pilot.play(move)
        assert bool(Screen(pilot.nes).sprite("confetti")) == is_passed


def test_a_retry_says_that_it_is_practice_at_the_table_and_at_its_end(power_on):
    pilot, move = at_the_last_move(power_on, 0, shows("first_out"))
    assert not Screen(pilot.nes).says("table", "practice")
    pilot.play(move)
    pilot.press(DOWN)
    pilot.finish_study()
    pilot.press(A)
    while not pilot.nes["step_is_choice"] or pilot.nes["step_mark"] != NONE:
        pilot.press(RIGHT)
    pilot.press(A)
    assert Screen(pilot.nes).says("table", "practice")
    while pilot.screen == "table":
        pilot.press(A)
    assert (Screen(pilot.nes).says("over", "practice"), Screen(pilot.nes).find("Bravo")) == (True, [])


@pytest.mark.parametrize(("durak", "named"), [(1, "Sasha"), (0, "Nina")])
def test_the_winning_team_is_named(resume, durak, named):
    position = find_position(Rules(players=4, teams="on"), thrifty, lambda game: game.durak == durak)
    pilot = resume(position, status=3)
    assert Screen(pilot.nes).says("over", "team_wins", name=named)
