"""The recipes that give code are followed as they are written, on a copy of the sources."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from durak_nes.rom.files import save_rom
from tests.samples import ROOT
from tests.test_readme import blocks

LOOK = """
from pathlib import Path
from durak_nes.harness.emulator import A, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.rom.image import Rom
with Emulator(Rom.load(Path("build/durak.nes"))) as nes:
    (pilot := Pilot(nes)).boot()
    pilot.choose("hello")
    print(pilot.screen, len(nes.picture().getcolors()))
    pilot.press(A)
    pilot.settle()
    print(*nes.read("line_rows", nes["shown_count"]))
"""


def edit(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new, 1), "utf-8")


@pytest.mark.usefixtures("core")
def test_the_new_screen_shows_and_its_sixth_line_leaves_the_others_in_sight():
    for folder in ("durak_nes", "asm", "chr"):
        shutil.copytree(ROOT / folder, folder)
    recipes = (ROOT / "docs/recipes.md").read_text("utf-8")
    section, line = (re.search(f"`({start}.*?)`", recipes)[1] for start in (r"\*\*_section", '"hello": '))
    edit("durak_nes/generate/text/catalogue.py", "MENU_MESSAGES: TextBoxes = {", f"MENU_MESSAGES = {{{section},")
    edit("durak_nes/generate/menus.py", '"puzzles": Menu', f'{line}, "puzzles": Menu')
    edit("durak_nes/data/text/en.txt", "[redeal]", "[hello]\nline = Hello\ngreeting = Hello there\n[redeal]")
    Path("asm/screens/menus/hello.s").write_text(blocks("docs/recipes.md", "asm")[0])
    environment = os.environ | {"PYTHONPATH": str(Path.cwd())}
    subprocess.run([sys.executable, "-m", "durak_nes", "build"], env=environment, check=True)
    seen, rows = subprocess.check_output([sys.executable, "-c", LOOK], env=environment, text=True).splitlines()
    assert (seen.split()[0], int(seen.split()[1]) > 2) == ("hello", True)
    assert rows == "16 17 18 19 20 21"


@pytest.mark.usefixtures("core")
def test_the_dealers_script_draws_a_table(rom):
    save_rom(rom, Path("build/durak.nes"))
    subprocess.run([sys.executable, "-c", blocks("docs/recipes.md", "python")[-1]], check=True)
    assert len(Image.open("dealt.png").getcolors()) > 6
