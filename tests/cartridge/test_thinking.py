"""Hard's budget bounds its cycles, and so its time."""

import pytest

from durak_nes.ai.search import DECISION_CYCLES
from durak_nes.ai.thinking import thinking_units
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.generate.music.songs import REGIONS
from durak_nes.harness.emulator import START, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import taxing_battery, taxing_position
from durak_nes.harness.twin import CartridgePlayer
from durak_nes.harness.watching import thinking_seconds
from tests.cartridge.screen import Screen
from tests.samples import CASES, position

# The slowest that `python -m tools.figures slowest` found: a huge hand, and an ending
SLOWEST = (576, 451)


@pytest.mark.parametrize("region", REGIONS)
def test_the_slowest_known_ending_takes_under_two_seconds_and_other_positions_under_one(rom, core, region):
    for battery in [(CASES / "hard-slowest.sav").read_bytes(), taxing_battery(SLOWEST[0])]:
        assert 0.1 < thinking_seconds(rom, battery, region) < 1
    assert 1 < thinking_seconds(rom, taxing_battery(SLOWEST[1]), region) < 2


@pytest.mark.parametrize("seed", range(1, 16, 2))
@pytest.mark.long(after=2)
def test_a_decision_in_a_crowded_ending_never_takes_more_cycles_than_it_has(machine, seed):
    CartridgePlayer(machine, "hard").choose(Game.at(taxing_position(seed)).view(), Stream(0))
    assert machine.cycles < DECISION_CYCLES


def test_the_longest_wait_that_any_view_is_given_fits_a_second_of_fifty_frames():
    view = position("2C")._replace(counts=(53, 1, 0))
    # Three frames in four leave a job 23 units, and the fourth 16.
    assert thinking_units(view, "hard") < 46 * (3 * 23 + 16) / 4


@pytest.mark.parametrize(("seed", "blinks"), [(SLOWEST[1], True), (SLOWEST[0], False)])
def test_a_bulb_blinks_over_a_long_thought_in_an_ending_and_over_no_other(rom, core, seed, blinks):
    with Emulator(rom, "ntsc", taxing_battery(seed)) as nes:
        (pilot := Pilot(nes)).boot()
        pilot.point_at("continue")
        pilot.tap(START)
        pilot.until(lambda: pilot.screen == "table")
        seen = []
        while not nes["cursor_shown"]:
            nes.run(6)
            seen.append(bool(Screen(nes).sprite("bulb")))
        assert (any(seen), seen[-1]) == (blinks, False)
