"""A build with nothing to do does nothing, and any change at all is noticed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from durak_nes.cli import building
from durak_nes.rom import last_build


@pytest.fixture
def builds(durak, monkeypatch):
    """Runs `build`, and gives whether it had work to do."""
    done, build = [], building._build
    monkeypatch.setattr(last_build, "_SETTLING_NS", 0)
    monkeypatch.setattr(building, "_build", lambda *arguments: done.append(True) or build(*arguments))

    def run(*options):
        done.clear()
        run.said = durak("build", *options)
        return bool(done)

    return run


def test_each_change_is_built_once(builds, durak):
    def add_to_the_mod():
        Path("mod/text").mkdir(parents=True)
        Path("mod/text/notes.doc").touch()

    changes = [
        lambda: None,
        lambda: durak("weights", "set", "normal.lead.trump", 3),
        Path("weights.toml").unlink,
        Path("build/durak.dbg").unlink,
        Path("build/durak.nes").touch,
        add_to_the_mod,
        lambda: last_build._NOTE.write_text("[1"),
    ]
    for change in changes:
        change()
        assert builds()
        said = builds.said
        assert (builds(), builds.said) == (False, said)
    assert (builds("--headerless"), builds("-o", "other.nes")) == (True, True)


def test_a_file_that_was_saved_a_moment_ago_is_not_trusted_to_stay(builds, durak, monkeypatch):
    monkeypatch.setattr(last_build, "_SETTLING_NS", 600 * 10**9)
    durak("weights", "set", "normal.lead.trump", 3)
    assert (builds(), builds()) == (True, True)


def test_help_imports_no_command():
    script = (
        "import sys; from durak_nes.cli.main import *; durak_nes(['-h'], standalone_mode=False); print(*sys.modules)"
    )
    words = subprocess.check_output([sys.executable, "-c", script], text=True, env=os.environ).split()
    assert {word for word in words if word.startswith("durak_nes.cli.")} == {"durak_nes.cli.main"}
