"""The battery: what survives, and what a cut in the power can do."""

import random
from dataclasses import replace

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.game.rules import LEAD, Rules
from durak_nes.game.variables import game_variables
from durak_nes.harness.emulator import DOWN, A, B, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import battery_of, find_position, profile_battery, saved_game, thrifty
from durak_nes.saves.battery import Battery
from durak_nes.saves.format import GAME, HOMES_AT, JOURNAL_AT, JOURNAL_MOVES, LABEL, PROBE_AT, PROFILES_AT
from durak_nes.saves.slots import SAVE_BYTES
from tests.cartridge.recorder import Recorder
from tests.cartridge.screen import TEXTS, Screen
from tests.samples import long_game

SEATS = ["pad_1", "normal", "easy"]


def midgame():
    return find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.phase == LEAD and game.discard)


def two_games(free, journey):
    games = {"free": saved_game(*free, SEATS), "journey": saved_game(*journey, SEATS)}
    return bytes(Battery(Battery.read(battery_of(*free, SEATS)).profile, games))


def histories(battery):
    return {which: game.record("").played().history for which, game in Battery.read(battery).games.items()}


def test_power_cut_after_each_byte_of_a_save_leaves_the_old_game_or_the_new(rom):
    """Two games take turns, so each must at times clear the shared slot of the other."""
    positions = {"free": midgame(), "journey": find_position(Rules(deck=24), thrifty, lambda game: game.discard)}
    battery = two_games(*positions.values())
    reader = Recorder(rom, battery)
    for which in ("free", "journey", "journey", "journey", "free"):
        machine, game = Recorder(rom, battery), positions[which][1]
        old, before = machine.open(which), histories(battery)
        machine.play(game, thrifty(game))
        after = before | {which: game.history}
        cuts = [cut for cut in machine.cuts(battery) if cut[PROBE_AT + 1 :] != battery[PROBE_AT + 1 :]]
        assert [histories(cut) for cut in cuts] == [before] * (len(cuts) - 1) + [after]
        for cut in cuts[:: len(cuts) // 12] + cuts[-8:]:
            reader.power_on(cut)
            assert reader.open(which) == (machine.loaded() if cut == cuts[-1] else old)
        battery = machine.battery


@pytest.mark.long
def test_a_game_is_counted_once_wherever_the_power_is_cut(rom):
    deal_number, ended = find_position(Rules(), thrifty, lambda game: game.durak == 0)
    game = find_position(Rules(), thrifty, lambda game: game.history == ended.history[:-1])[1]
    machine = Recorder(rom, battery := battery_of(deal_number, game, SEATS))
    machine.open()
    machine.play(game, ended.history[-1][1])
    reader, outcomes = Recorder(rom, battery), set()
    for cut in [*list(machine.cuts(battery))[::3], machine.battery]:
        for _ in range(2):
            reader.power_on(cut)
            profile, saved = reader.open()
            outcomes.add((saved["status"][0], profile["records"][6:10]))
            cut = reader.battery
    assert outcomes == {(2, bytes(4)), (1, bytes([1, 0, 1, 0]))}


def test_a_power_cut_never_pairs_one_profiles_start_with_anothers_rest(rom):
    """`own_endings` begins in the first slot, and ends in the second."""
    machine = Recorder(rom, battery := profile_battery(own_endings=b"\1" * 39))
    reader = Recorder(rom, battery)
    for value in (2, 3):
        machine.power_on(battery)
        machine.open()
        machine.write("own_endings", bytes([value] * 39))
        machine.call("save_profile")
        rooms = set()
        for cut in [*list(machine.cuts(battery))[::7], machine.battery]:
            reader.power_on(cut)
            rooms.add(room := reader.open()[0]["own_endings"])
            assert room == Battery.read(cut).profile["own_endings"]
        assert rooms == {bytes([value - 1] * 39), bytes([value] * 39)}
        battery = machine.battery


@pytest.mark.long
def test_the_newer_slot_is_known_when_the_count_wraps(rom):
    machine = Recorder(rom, battery_of(*midgame(), SEATS))
    machine.open()
    for count in range(270):
        for variable, routine in (("losses", "save_game"), ("custom_match", "save_profile")):
            machine.write(variable, bytes([count % 256]))
            machine.call(routine)
        if count > 250:
            machine.power_on(machine.battery)
            (profile, game), read = machine.open(), Battery.read(machine.battery)
            assert (profile, game) == (read.profile, read.games["free"].fields)
            assert profile["custom_match"][0] == game["losses"][0] == count % 256


def test_two_journals_share_one_area_and_the_one_that_meets_the_other_stops(rom):
    journey = midgame()
    room = (JOURNAL_MOVES - len(journey[1].history)) // 4 * 4
    deal_number, game = long_game(room - 3)
    machine = Recorder(rom, two_games((deal_number, game), journey))
    machine.open()
    for _ in range(6):
        machine.play(game, game.legal[0])
    assert histories(machine.battery) == {"free": game.history[:room], "journey": journey[1].history}
    assert Battery.read(machine.battery).games["free"].is_cut_short


@pytest.mark.long(after=1)
@pytest.mark.parametrize("which", ["free", "journey"])
def test_playing_on_from_a_logged_move_displaces_neither_game(rom, which):
    late = [find_position(Rules(deck=deck), thrifty, lambda game: len(game.history) == 30) for deck in (36, 54)]
    machine = Recorder(rom, two_games(*late))
    for waiting, (_, game) in zip(HOMES_AT, late, strict=True):
        machine.open(waiting)
        machine.play(game, thrifty(game))
    (profile, _), before = machine.open(which), Battery.read(machine.battery)
    record = before.games[which].record("")
    for kept in (13, 17, 6):
        machine.open(which)
        moves = list(record.moves)
        machine.write("request_value", kept.to_bytes(2, "little"))
        machine.call("recall.fork_game")
        trial = replace(record, moves=tuple(moves[:kept])).played()
        while not trial.over and (kept == 6 or len(trial.history) < kept + 9):
            machine.play(trial, trial.legal[-1 if len(trial.history) == kept else 0])
        moves = [move for _, move in trial.history]
        machine.write("request_value", b"\0\0")
        machine.write("view_open", b"\1")
        machine.call("recall.gather_bout")
        assert machine.read("bout_log_state") == b"\0"
        assert machine.read("event_cards")[0] == last_lead(replace(record, moves=tuple(moves)))
        machine.call("list_legal_moves")
        assert all(machine.read(name, len(data)) == data for name, data in game_variables(trial).items())
        assert Battery.read(machine.battery).games == before.games
    assert Battery.read(machine.battery).profile == profile


def last_lead(record):
    game, lead = record.dealt(), None
    for move in record.moves:
        lead = move if game.phase == LEAD else lead
        game.play(move)
    return lead


@pytest.mark.parametrize("damage", ["noise", "zeros", "ones", "a flipped bit"])
def test_a_damaged_save_gives_a_clean_start(power_on, rom, damage):
    flipped = bytearray(battery_of(*midgame(), SEATS, option_language=1))
    for at in (PROFILES_AT[0], HOMES_AT["free"]):
        flipped[at + GAME.size // 2] ^= 4
    battery = {
        "noise": random.Random(0).randbytes(SAVE_BYTES),
        "zeros": bytes(SAVE_BYTES),
        "ones": b"\xff" * SAVE_BYTES,
        "a flipped bit": bytes(flipped),
    }[damage]
    pilot = power_on(battery=battery, ram=random.Random(1).randbytes(2048))
    assert pilot.nes.read("profile_fields", 60) == rom.table("default_profile", 60)
    assert not Screen(pilot.nes).says("menu", "continue")
    pilot.choose("durak36")
    Screen(pilot.nes).check_table(pilot.game())


def test_a_damaged_journal_costs_only_the_log(power_on):
    battery = bytearray(battery_of(*(position := midgame()), SEATS, option_language=1))
    battery[JOURNAL_AT + 1] ^= 1
    pilot = power_on(battery=bytes(battery))
    pilot.choose("continue")
    pilot.press(DOWN)
    assert Screen(pilot.nes).says("log", "lost")
    pilot.press(B)
    Screen(pilot.nes).check_table(position[1])
    assert Screen(pilot.nes).language == "ru"


@pytest.mark.long
def test_after_a_reset_or_a_power_cut_at_any_moment_the_same_game_goes_on(resume, power_on):
    whole = resume(midgame(), SEATS, option_speed=2).finish(Thrifty()).history
    pilot, dice = resume(midgame(), SEATS, option_speed=2), random.Random(2)

    class Interruption(Exception):  # noqa: N818
        pass

    def watch():
        if dice.random() < 0.02:
            raise Interruption

    interruptions = 0
    while not pilot.game().over:
        pilot.watch = watch
        try:
            pilot.finish(Thrifty())
        except Interruption:
            interruptions += 1
            before = pilot.game().history
            pilot.watch, pilot.nes.pads[0] = lambda: None, 0
            if interruptions % 2:
                pilot.nes.reset()
                pilot.boot()
            else:
                pilot = power_on(battery=bytes(pilot.nes.battery), ram=dice.randbytes(2048))
            assert pilot.game().history == before
            if not pilot.game().over:
                pilot.choose("continue")
    assert pilot.game().history == whole
    assert interruptions > 5


@pytest.mark.long
def test_options_the_custom_table_and_the_record_survive_power_off(resume, power_on):
    pilot = resume(midgame(), SEATS, option_speed=2)
    game = pilot.finish(Thrifty())
    pilot.press(A)
    pilot.set_options(level=2, music=1, language=1)
    pilot.set_rules(Rules(deck=52, players=5), match=5)
    pilot.press(B)
    pilot = power_on(battery=bytes(pilot.nes.battery))
    assert [pilot.nes[name] for name in ("option_level", "option_music", "custom_match")] == [2, 1, 2]
    assert Rules.from_bytes(pilot.nes.read("custom_rules", len(bytes(Rules())))) == Rules(deck=52, players=5)
    pilot.choose("record")
    pilot.press(A)
    screen = Screen(pilot.nes)
    assert screen.find("Любитель") == [(3, 19)]
    assert screen.find(f"1{game.durak == 0:8}{game.durak is None:6}") == [(14, 19)]


def test_a_newer_versions_save_is_left_untouched_until_a_and_b_are_held(rom, core):
    newer = b"DURK\3" + random.Random(0).randbytes(SAVE_BYTES - 5)
    with Emulator(rom, battery=newer) as nes:
        pilot = Pilot(nes)
        pilot.run(80)
        for language in (TEXTS["en"], TEXTS["ru"]):
            assert all(map(Screen(nes).find, Screen(nes, language.code).text("fault", "newer_save").split()))
        for buttons in [A, B, A | B, DOWN] * 30:
            pilot.tap(buttons)
        assert [at for at in range(SAVE_BYTES) if nes.battery[at] != newer[at]] in ([], [PROBE_AT])
        nes.pads[0] = A | B
        pilot.run(100)
        nes.pads[0] = 0
        pilot.settle()
        assert (pilot.screen, nes["training"], bytes(nes.battery[:5])) == ("title", 0, LABEL)
