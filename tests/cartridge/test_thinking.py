"""Hard's budget bounds its cycles, and so its time."""

import pytest

from durak_nes.ai.ending import BUDGETS, TICK_CYCLES
from durak_nes.ai.network import MOST_RANKED
from durak_nes.ai.thinking import thinking_units
from durak_nes.game.engine import Game
from durak_nes.generate.music.songs import REGIONS
from durak_nes.harness.staging import taxing_battery, taxing_position
from durak_nes.harness.twin import load_view
from durak_nes.harness.watching import thinking_seconds
from tests.samples import CASES, position

# The slowest that `python -m tools.figures slowest` found
SLOWEST = (576, 67)


@pytest.mark.parametrize("region", REGIONS)
def test_the_slowest_known_positions_take_under_a_second(rom, core, region):
    for battery in [(CASES / "hard-slowest.sav").read_bytes(), *map(taxing_battery, SLOWEST)]:
        assert 0.2 < thinking_seconds(rom, battery, region) < 1


def test_the_search_never_takes_more_cycles_than_it_pays_for(machine):
    views = [view for seed in range(1, 24, 2) if len((view := Game.at(taxing_position(seed)).view()).legal) > 1]
    for view in views:
        load_view(machine, view)
        for routine in ("rank_moves", "is_ending", "best_in_ending"):
            machine.call(routine)
        left = int.from_bytes(machine.read("ticks_left", 2), "little", signed=True)
        # Setting the position up, once for each move, is paid for with the ranking.
        assert machine.cycles < (BUDGETS[min(len(view.legal), MOST_RANKED)] - left) * TICK_CYCLES + 4000 * len(
            view.legal
        )
    assert len(views) > 6


def test_the_longest_wait_that_any_view_is_given_fits_a_second_of_fifty_frames():
    view = position("2C")._replace(counts=(53, 1, 0))
    # Three frames in four leave a job 23 units, and the fourth 16.
    assert thinking_units(view, "hard") < 46 * (3 * 23 + 16) / 4
