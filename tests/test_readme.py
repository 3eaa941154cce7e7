import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from itertools import pairwise
from pathlib import Path

import click
import pytest
from PIL import Image

from durak_nes.cli.main import durak_nes
from tests.generate.test_midi import MELODY, write_midi
from tests.generate.test_midi import line as notes
from tests.photos.test_pictures import drawn_face
from tests.samples import CASES, ROOT, complaints

# The manual's sizes, cut down
SIZES = {"--deals": "2", "--games": "256", "--minutes": "0.15", "--mine": "1"}


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


# Those of rooms.md never end, and tests/rooms has them.
SCRIPTS = [
    pytest.param(script, marks=[pytest.mark.long] if re.search("tune|train|--mine", script) else [])
    for page in ("modding", "journey", "ai")
    for script in blocks(f"docs/{page}.md", "sh")
]


def write_family_files():
    group = Image.new("RGB", (1200, 440))
    for left in (0, 400, 800):
        group.paste(drawn_face(), (left, 0))
    for name in ("grandma", "everyone", "house"):
        group.save(f"{name}.jpg")
    write_midi(notes(MELODY))
    for name in ("song.mid", "our-song.mid"):
        shutil.copy("tune.mid", name)


@pytest.mark.long
@pytest.mark.usefixtures("core", "html")
def test_the_readmes_family_cartridge_is_released(durak):
    write_family_files()
    for command in blocks("README.md", "console")[0].splitlines():
        durak(*shlex.split(command, comments=True)[1:])
    Path("mod/text").mkdir()
    for name, text in zip(("text/en.txt", "mod.txt"), blocks("README.md", "ini"), strict=True):
        Path("mod", name).write_text(text, "utf-8")
    assert complaints("release") == ""
    with zipfile.ZipFile("build/durak.zip") as archive:
        assert b"Eat first, then play." in archive.read("index.html")


@pytest.mark.long
def test_the_readmes_commands_run(rom, cache, tmp_path):
    """Set-up is left out, since it made the environment that runs this. The inner pytest has one small test."""
    shutil.copy(ROOT / "Makefile", tmp_path)
    Path("build").mkdir()
    Path("build/cache").symlink_to(cache)
    Path(".venv").symlink_to(sys.prefix)
    Path("tests/cartridge").mkdir(parents=True)
    Path("conftest.py").write_text("def pytest_addoption(parser): parser.addoption('--quick', action='store_true')")
    Path("tests/cartridge/test_differential.py").write_text(
        "from pathlib import Path\ndef test_rom(): assert Path('build/durak.nes').exists()"
    )
    Path("mesen").write_text('#!/bin/sh\ncp "$1" played.nes\n')
    Path("mesen").chmod(0o755)
    script = "".join(blocks("README.md", "sh"))
    script = script.replace("make serve", "make --dry-run serve")  # it would never end
    environment = {**os.environ, "MAKEFLAGS": "PYTHON=true", "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", script], env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert all(words in done.stdout for words in ("1 passed", "Verdict: ", "No difference", "Mod: ", "--host"))
    assert Path("played.nes").read_bytes() == Path("build/durak.nes").read_bytes() == rom.data


@pytest.mark.long
@pytest.mark.usefixtures("core", "html")
@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.split()[1])
def test_the_manuals_commands_run(durak, script):
    shutil.copy(CASES / "version-1.sav", "durak.sav")
    write_family_files()
    for line in script.splitlines():
        words = shlex.split(line, comments=True)
        words = [SIZES.get(before, word) for before, word in pairwise(words)]
        assert durak(*words, *["--deals", 2] * (words[0] in ("tune", "train")))


def test_every_command_and_option_that_the_manual_names_exists():
    text = "".join(page.read_text("utf-8") for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")))
    lines = re.findall(r"(?:`|^)durak-nes ([^`\n#]+)", text, re.MULTILINE)
    assert len(lines) > 40
    for line in lines:
        command, words = durak_nes, line.split()
        while isinstance(command, click.Group):
            command = command.get_command(click.Context(command), words.pop(0))
        assert {*re.findall(r"--[\w-]+", line)} <= {name for option in command.params for name in option.opts}, line


def test_the_manual_never_installs_into_the_systems_own_python():
    """Debian, Ubuntu, Arch and Homebrew refuse that."""
    text = "".join(page.read_text("utf-8") for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")))
    assert set(re.findall(r"(\S*)pip install", text.replace("`", " "))) <= {".venv/bin/"}
    assert "pipx install" in text


def test_the_manuals_examples_of_a_mod_build():
    text, language, leg = blocks("docs/modding.md", "ini")
    files = {
        "text/en.txt": text,
        "text/de.txt": language,
        "journey.txt": f"[journey]\ntraveller = sasha\nmap = 20 76\nfinale = The end.\n{leg}",
        "music/table5.txt": blocks("docs/modding.md", "text")[0],
    }
    for name, content in files.items():
        (path := Path("mod", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
    assert all("still in English" in line for line in complaints("build").splitlines())


def test_the_manuals_links_and_pictures_exist():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        page.parent / link
        for page in pages
        for link in re.findall(r'(?:\]\(|src=")([^)"#:]+)[)"#]', page.read_text("utf-8"))
    ]
    assert len(links) > 20
    assert [link for link in links if not link.exists()] == []
