import base64
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from durak_nes.errors import DurakError
from durak_nes.rom import toolchain
from tests.samples import CASES, ROOT
from tools.rooms import serving


@pytest.mark.long
def test_a_wheel_builds_and_serves_the_same_rom_outside_the_checkout(rom, html, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "site", "zip")
    # With -S, the checkout's own install is out of sight, and only the dependencies are borrowed.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])}
    for words in (["build"], ["mod", "init"], ["preview"], ["replay", CASES / "version-1.sav", "--explain"]):
        subprocess.run([sys.executable, "-S", "-m", "durak_nes", *words], env=environment, check=True)
    assert Path("build/durak.nes").read_bytes() == rom.data
    assert (tmp_path / "site/durak_nes/asm/main.s").is_file()
    with (
        serving(tmp_path, flags=["-S"], environment=environment) as (_, url),
        closing(HTTPConnection(url[7:-1])) as line,
    ):
        line.request("GET", "/")
        assert base64.b64encode(rom.data) in line.getresponse().read()
        line.request("POST", "/api/rooms")
        assert line.getresponse().status == 200


@pytest.fixture
def bare_system(tmp_path, monkeypatch):
    """Gives where cc65 really is, on a system that can't find it."""
    real = toolchain.need_cc65()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.delenv("CC65_HOME", raising=False)
    (tmp_path / "bin").mkdir()
    return real


@pytest.mark.parametrize(("platform", "cure"), [("darwin", "brew install cc65"), ("linux", "apt install cc65")])
def test_without_apt_a_missing_cc65_gets_its_cure(bare_system, monkeypatch, platform, cure):
    monkeypatch.setattr(sys, "platform", platform)
    with pytest.raises(DurakError, match=cure):
        toolchain.need_cc65()


def test_cc65_is_found_under_cc65_home(bare_system, monkeypatch):
    monkeypatch.setenv("CC65_HOME", str(bare_system.parent))
    assert toolchain.need_cc65() == bare_system


def test_on_debian_cc65_is_unpacked_into_the_cache(bare_system, tmp_path):
    def tool(name, script):
        (path := tmp_path / "bin" / name).write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
        path.chmod(0o755)

    tool("dpkg", f'mkdir -p "$3/usr/bin" && cp "{bare_system}/ca65" "{bare_system}/ld65" "$3/usr/bin"')
    tool("apt-get", "echo 'E: offline' >&2; exit 100")
    with pytest.raises(DurakError, match="Fetching it failed: E: offline"):
        toolchain.need_cc65()
    tool("apt-get", 'case "$*" in *download*) touch cc65.deb;; esac')
    assert toolchain.need_cc65() == tmp_path / "cache/durak-nes/cc65/usr/bin"
    assert os.listdir(tmp_path / "cache/durak-nes") == ["cc65"]


def test_an_old_python_is_told_what_to_install(tmp_path):
    (tmp_path / "tools").mkdir()
    for name in ("tools/set_up.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path / name)
    pretend = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('tools/set_up.py', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", pretend], capture_output=True, text=True, check=False)
    assert "needs Python 3.11 or later" in done.stderr


def test_a_folder_in_which_venv_cannot_work_is_named_as_the_cause():
    folder = Path(os.fsdecode(b"Jos\xe9"))
    (folder / "tools").mkdir(parents=True)
    for name in ("tools/set_up.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder / name)
    done = subprocess.run([sys.executable, "tools/set_up.py"], cwd=folder, capture_output=True, text=True, check=False)
    assert "not in the system's encoding" in done.stderr
    assert not (folder / ".venv").exists()


def test_make_clean_spares_what_it_cannot_make_again(durak):
    durak("build")
    durak("build", "-o", "build/old.nes")
    Path("build/screens/en").mkdir(parents=True)
    for name in (*(spared := ["durak.sav", "train-1-128.npz", "durak.nes.ram.nl"]), "screens/en/mine.png"):
        Path("build", name).write_text("mine")
    subprocess.run([sys.executable, "-S", "-m", "tools.clean"], env={"PYTHONPATH": str(ROOT)}, check=True)
    assert {path.name for path in Path("build").glob("[!.o]*")} == {*spared, "screens"}
    assert Path("build/screens/en/mine.png").exists()
    assert Path("build/old.nes").exists()


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_it_builds_from_and_in_a_folder_with_a_latin_1_name(rom, tmp_path):
    home = tmp_path / os.fsdecode(b"Jos\xe9")
    for folder in ("durak_nes", "asm", "chr"):
        shutil.copytree(ROOT / folder, home / folder)
    subprocess.run([sys.executable, "-m", "durak_nes", "build"], cwd=home, check=True)
    assert (home / "build/durak.nes").read_bytes() == rom.data
    assert (home / "build/durak.dbg").read_bytes().isascii()


def test_the_package_has_the_version_of_the_changelogs_newest_section():
    newest = re.search(r"^## (\d\S*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[1]
    assert tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"] == newest
