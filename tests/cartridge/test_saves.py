"""The battery: what survives, and what a cut in the power can do."""

import random

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.game.rules import LEAD, Rules
from durak_nes.game.saves import FIELDS, JOURNAL_START, SAVE_BYTES, last_game, newest_snapshot
from durak_nes.generate.save_tables import PROFILE_BYTES
from durak_nes.harness.emulator import SELECT, A, B
from durak_nes.harness.machine import Machine
from durak_nes.harness.staging import battery_of, find_position
from durak_nes.harness.tour import thrifty
from tests.cartridge.screen import Screen
from tests.samples import CASES, patched, random_weights

SNAPSHOT_BYTES = sum(FIELDS.values())
SEATS = ["pad_1", "normal", "easy"]


class Recorder(Machine):
    """Notes every write to the battery."""

    def __init__(self, rom, battery):
        super().__init__(rom)
        self.writes = []
        self.windows[3][:] = battery

    def __setitem__(self, address, value):
        super().__setitem__(address, value)
        if 0x6000 <= address < 0x7200:
            self.writes.append((address - 0x6000, value))

    def open(self):
        self.call("open_saves")
        return self.read("saved", SNAPSHOT_BYTES)


def midgame():
    return find_position(Rules(), thrifty, lambda game: game.seat == 0 and game.phase == LEAD and game.discard)


def test_power_cut_after_each_byte_of_a_save_leaves_the_old_game_or_the_new(rom):
    deal_number, game = midgame()
    battery = bytearray(battery_of(deal_number, game, SEATS))
    reader = Recorder(rom, battery)
    for _ in range(3):
        machine = Recorder(rom, battery)
        old = machine.open()
        machine.call("load_trump_tables")
        machine.call("commit_move", move := thrifty(game))
        game.play(move)
        new, loaded = machine.read("saved", SNAPSHOT_BYTES), []
        for address, value in machine.writes:
            battery[address] = value
            reader.windows[3][:] = battery
            loaded.append(reader.open())
            assert b"".join(newest_snapshot(bytes(battery)).values()) == loaded[-1]
        assert loaded == [old] * (len(loaded) - 1) + [new]
        assert last_game(bytes(battery), "").played().history == game.history


def test_the_newer_snapshot_is_known_when_the_count_wraps(rom):
    machine = Recorder(rom, bytes(SAVE_BYTES))
    machine.open()
    for count in range(300):
        machine.write("deal_number", bytes([count % 256]))
        machine.call("save_game")
        if count > 250:
            machine.forget("SESSION")
            machine.open()
            assert machine.read("deal_number")[0] == newest_snapshot(bytes(machine.windows[3]))["deal_number"][0]
            assert machine.read("deal_number")[0] == count % 256


@pytest.mark.parametrize("damage", ["noise", "zeros", "ones", "a flipped bit"])
def test_a_damaged_save_gives_a_clean_start(power_on, rom, damage):
    flipped = bytearray(battery_of(*midgame(), SEATS, option_language=1))
    flipped[100] ^= 4
    battery = {
        "noise": random.Random(0).randbytes(SAVE_BYTES),
        "zeros": bytes(SAVE_BYTES),
        "ones": b"\xff" * SAVE_BYTES,
        "a flipped bit": bytes(flipped),
    }[damage]
    pilot = power_on(battery=battery, ram=random.Random(1).randbytes(2048))
    assert pilot.nes.read("saved", PROFILE_BYTES) == rom.table("default_profile", PROFILE_BYTES)
    assert not Screen(pilot.nes).says("menu", "continue")
    pilot.choose("durak36")
    Screen(pilot.nes).check_table(pilot.game())


def test_a_damaged_journal_costs_the_game_and_not_the_options(power_on):
    battery = bytearray(battery_of(*midgame(), SEATS, option_language=1))
    battery[JOURNAL_START + 1] ^= 1
    screen = Screen(power_on(battery=bytes(battery)).nes)
    assert screen.language == "ru"
    assert not screen.says("menu", "continue")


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


def test_options_the_custom_table_and_the_record_survive_power_off(resume, power_on):
    pilot = resume(midgame(), SEATS, option_speed=2)
    game = pilot.finish(Thrifty())
    pilot.press(A)
    pilot.set_options(level=2, music=1, language=1)
    pilot.set_rules(Rules(deck=52, players=5), match=5)
    pilot.press(B)
    pilot = power_on(battery=bytes(pilot.nes.battery))
    assert [pilot.nes[name] for name in ("option_level", "option_music", "custom_match")] == [2, 1, 2]
    assert Rules.from_bytes(pilot.nes.read("custom_rules", 8)) == Rules(deck=52, players=5)
    pilot.choose("options")
    assert Screen(pilot.nes).find(f"Любитель{1:6}{game.durak == 0:6}{game.durak is None:6}")


def test_a_save_of_version_1_opens_whole_in_a_rom_with_other_weights(power_on, rom):
    battery = (CASES / "version-1.sav").read_bytes()
    pilot = power_on(patched(rom, "weights", bytes(random_weights(0))), battery=battery)
    assert pilot.nes.read("saved", SNAPSHOT_BYTES) == b"".join(newest_snapshot(battery).values())
    assert [pilot.nes[name] for name in ("option_language", "match_length", "records")] == [1, 3, 1]
    pilot.choose("continue")
    game = pilot.game()
    assert (game.rules, pilot.nes.read("deal_number", 4).hex()) == (Rules(transfer="show"), "2a000000")
    assert game.history == last_game(battery, "").played().history
    Screen(pilot.nes).check_table(game)
    pilot.press(SELECT)
    assert pilot.screen == "title"
