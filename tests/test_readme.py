import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.samples import ROOT


def test_the_readmes_commands_run(rom, tmp_path):
    """Set-up is left out, since it made the environment that runs this. The inner pytest has one small test."""
    shutil.copy(ROOT / "Makefile", tmp_path)
    Path(".venv").symlink_to(sys.prefix)
    Path("test_inner.py").write_text(
        "from pathlib import Path\ndef test_rom(): assert Path('build/durak.nes').exists()"
    )
    Path("mesen").write_text('#!/bin/sh\ncp "$1" played.nes\n')
    Path("mesen").chmod(0o755)
    script = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL))
    script = script.replace("make serve", "make --dry-run serve")  # it would never end
    environment = {**os.environ, "MAKEFLAGS": "PYTHON=true", "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", script], env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert all(words in done.stdout for words in ("1 passed", "Verdict: ", "No difference", "Mod: ", "--host"))
    assert Path("played.nes").read_bytes() == Path("build/durak.nes").read_bytes() == rom.data


def test_the_manuals_links_and_pictures_exist():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        page.parent / link
        for page in pages
        for link in re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text("utf-8"))
    ]
    assert len(links) > 20
    assert [link for link in links if not link.exists()] == []
