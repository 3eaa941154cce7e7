import pytest

from durak_nes.game.chance import Stream
from durak_nes.game.rules import Rules, every_table
from durak_nes.harness.timing import FRAME_CYCLES, thinking_times
from durak_nes.harness.twin import CartridgePlayer
from durak_nes.harness.verify import Verifier
from tests.cartridge.differential import CHECKS, QUICK, rule_instructions, run_check
from tests.cartridge.player_checks import varied_views
from tests.samples import option_pairs, pairwise_tables


@pytest.fixture(scope="module")
def executed():
    """The instructions that each check ran, by its name."""
    return {}


@pytest.mark.parametrize("name", [pytest.param(name, marks=[pytest.mark.quick] * (name in QUICK)) for name in CHECKS])
def test_the_rom_agrees_with_python(rom, executed, name, pytestconfig):
    if pytestconfig.getoption("quick"):
        run_check(name, rom, is_quick=True)
    else:
        run_check(name, rom, executed.setdefault(name, set()))


def test_those_checks_run_every_line_of_the_rules_and_the_players(rom, executed):
    for name in CHECKS.keys() - executed.keys():
        run_check(name, rom, executed.setdefault(name, set()))
    ran, lines = set().union(*executed.values()), rule_instructions(rom)
    assert len(lines) > 1500
    assert [line for line, places in lines.items() if ran.isdisjoint(places)] == []


def test_the_tables_cover_every_pair_of_option_values():
    assert set().union(*map(option_pairs, pairwise_tables())) == set().union(*map(option_pairs, every_table()))


def test_a_share_of_the_long_verification(machine):
    tallies = [Verifier(machine).check_game(0, number) for number in (1, 2)]
    assert sum(tally["moves"] for tally in tallies) > 100


@pytest.mark.parametrize(("level", "median", "worst"), [("easy", 1, 3), ("normal", 1, 3), ("hard", 12, 42)])
def test_thinking_takes_few_frames(machine, level, median, worst):
    times = sorted(thinking_times(machine, level, Rules(), 0))
    CartridgePlayer(machine, level).choose(max(varied_views(), key=lambda view: len(view.legal)), Stream(0))
    assert times[len(times) // 2] <= median * FRAME_CYCLES
    assert max(*times, machine.cycles) <= worst * FRAME_CYCLES
