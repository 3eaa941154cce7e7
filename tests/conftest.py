import os
from collections import Counter
from contextlib import ExitStack

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from durak_nes.ai.weights import Weights
from durak_nes.cli.main import durak_nes
from durak_nes.errors import DurakError
from durak_nes.generate.inputs import Inputs
from durak_nes.harness.emulator import Emulator
from durak_nes.harness.machine import Machine
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import battery_of
from durak_nes.rom.build import build_rom
from durak_nes.rom.toolchain import need_core
from durak_nes.web.page import Site, page

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=80, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


class Mortal(Emulator):
    """So that a test which waits for something that never comes fails."""

    def run(self, frames=1):
        assert self.frame < 150_000, "the console has run for far too long"
        super().run(frames)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the long tests in place of the others")
    parser.addoption("--quick", action="store_true", help="run a share of the differential tests, and no others")


def pytest_collection_modifyitems(config, items):
    cases, kinds = Counter(), {True: [], False: []}
    for item in items:
        cases[name := item.nodeid.partition("[")[0]] += 1
        mark = item.get_closest_marker("long")
        kinds[bool(mark) and cases[name] > mark.kwargs.get("after", 0)].append(item)
    if config.getoption("quick"):
        items[:] = [item for item in items if item.get_closest_marker("quick")]
        return
    # A test that is asked for by name is run, whichever kind it is.
    if not any("::" in argument for argument in config.args):
        items[:] = kinds[config.getoption("long")]
        config.hook.pytest_deselected(items=kinds[not config.getoption("long")])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("DURAK_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"DURAK_NO_SKIPS is set, and this test would be skipped: {report.longrepr[-1]}"
    return report


def pytest_terminal_summary(terminalreporter):
    if skipped := terminalreporter.stats.get("skipped"):
        terminalreporter.section(f"{len(skipped)} TESTS WERE SKIPPED FOR WANT OF A TOOL", red=True, bold=True)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch, cache):
    """So that no test meets the user's weights.toml or mod/. They share the builds' cache."""
    monkeypatch.setattr(build_rom, "__defaults__", (cache,))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(scope="session")
def rom(cache):
    return build_rom(Inputs.find(), Weights(), cache)


@pytest.fixture
def machine(rom):
    return Machine(rom)


@pytest.fixture
def durak():
    """Runs the command, which must succeed, or with `fails` must refuse without a traceback."""

    def run(*arguments, fails=False, stdin=None):
        result = CliRunner().invoke(durak_nes, list(map(str, arguments)), input=stdin, catch_exceptions=False)
        assert (result.exit_code != 0) == fails, result.output
        return result.stderr if fails else result.stdout

    return run


@pytest.fixture(scope="session")
def core():
    try:
        return need_core()
    except DurakError as error:
        pytest.skip(str(error))


@pytest.fixture
def power_on(rom, core):
    """Gives a pilot at the title. Each call first switches off the console of the last."""
    with ExitStack() as stack:

        def start(cartridge=rom, **settings):
            stack.close()
            pilot = Pilot(stack.enter_context(Mortal(cartridge, **settings)))
            pilot.boot()
            return pilot

        yield start


@pytest.fixture
def resume(power_on):
    """Gives a pilot at the first prompt after Continue, from a position of find_position."""

    def start(position, kinds=None, **fields):
        kinds = kinds or ["pad_1"] + ["normal"] * (position[1].rules.players - 1)
        pilot = power_on(battery=battery_of(*position, kinds, **fields))
        pilot.choose("continue")
        return pilot

    return start


@pytest.fixture(scope="session")
def html(rom):
    try:
        return page(rom, Site())
    except DurakError as error:
        pytest.skip(str(error))
