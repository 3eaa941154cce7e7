"""Saves that the first release's ROM wrote."""

import pytest

from durak_nes.ai.levels import Thrifty
from durak_nes.game.chance import deck_of
from durak_nes.game.variables import game_variables
from durak_nes.harness.emulator import DOWN, START, A, B
from durak_nes.saves import version_1
from durak_nes.saves.battery import Battery
from durak_nes.saves.format import LABEL
from tests.cartridge.recorder import Recorder
from tests.cartridge.screen import Screen
from tests.cartridge.test_log import bouts_of, check_page
from tests.cartridge.test_review import check_study
from tests.samples import CASES, random_weights

WHOLE = ("version-1", "version-1-between", "version-1-long", "version-1-full")


def old_save(name):
    return (CASES / f"{name}.sav").read_bytes()


@pytest.mark.parametrize("name", WHOLE)
def test_it_opens_with_its_options_record_score_game_and_log(power_on, rom, name):
    old = version_1.SNAPSHOT.newest(battery := old_save(name), version_1.SLOTS_AT)
    pilot = power_on(rom.patched("weights", bytes(random_weights(0))), battery=battery)
    assert {field: pilot.nes.read(field, len(data)) for field, data in old.items() if field != "journal_check"} == {
        field: data for field, data in old.items() if field != "journal_check"
    }
    assert bytes(pilot.nes.battery).startswith(LABEL)
    assert Battery.read(bytes(pilot.nes.battery)) == Battery.read(battery)
    game, length = pilot.game(), int.from_bytes(old["journal_length"], "little")
    assert bytes(move for _, move in game.history) == battery[version_1.JOURNAL_AT :][:length]
    assert list(game.deck) == deck_of(game.rules, int.from_bytes(old["deal_number"], "little"))
    pilot.choose("continue")
    if pilot.screen == "table" and not pilot.nes["hand_open"]:
        pilot.press(A)
    pilot.press(DOWN)
    bouts = bouts_of(None, game)
    assert Screen(pilot.nes).says("log", "full") == (name == "version-1-full")
    if game.over:
        check_study(pilot, game, pilot.nes["review_seat"])
    else:
        check_page(pilot, len(bouts), bouts[-1])
    pilot.press(B)
    assert pilot.nes.read("records", 18) == old["records"]


@pytest.mark.long
def test_a_game_in_progress_is_counted_when_it_ends(power_on):
    pilot = power_on(battery=old_save("version-1"))
    played = sum(pilot.nes.read("records", 18)[::6])
    pilot.choose("continue")
    pilot.finish(Thrifty())
    assert sum(pilot.nes.read("records", 18)[::6]) == played + 1


@pytest.mark.long
def test_a_match_outlives_a_bad_bit_in_its_journal(power_on):
    pilot = power_on(battery=old_save("match-bad-journal"))
    assert Battery.read(bytes(pilot.nes.battery)) == Battery.read(old_save("match-bad-journal"))
    pilot.choose("continue")
    assert pilot.nes.read("losses", 3) == bytes([1, 4, 3])
    pilot.press(DOWN)
    assert Screen(pilot.nes).says("log", "lost")
    pilot.press(B)
    while pilot.screen != "game_over":
        pilot.press(A)
    assert sum(pilot.nes.read("losses", 3)) >= 8
    pilot.press(START)
    assert all(pilot.nes.read(name, len(data)) == data for name, data in game_variables(pilot.game()).items())


@pytest.mark.parametrize("name", WHOLE[:3])
@pytest.mark.long(after=1)
def test_a_power_cut_after_each_byte_loses_nothing(rom, name):
    """Until the old save is given up, a cut leaves every byte of it, so the cartridge starts again as it did here."""
    battery = old_save(name)
    machine, again, expected = Recorder(rom, battery), Recorder(rom, battery), Battery.read(battery)
    loaded, cuts = machine.open(), list(machine.cuts(battery))
    old_end = version_1.JOURNAL_AT + version_1.JOURNAL_BYTES
    touched = [cut for cut in cuts if cut[:old_end] != battery[:old_end]]
    assert len(cuts) - len(touched) > 200
    assert all(Battery.read(cut) == expected for cut in touched)
    restarts = cuts[::7] + touched[:20] if name == "version-1" else [cuts[len(cuts) // 2], *touched[1:4]]
    for cut in restarts:
        again.power_on(cut)
        assert again.open() == loaded
        assert Battery.read(again.battery) == expected
