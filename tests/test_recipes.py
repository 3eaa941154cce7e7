"""The recipes that give code are followed as they are written, on a copy of the sources."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from durak_nes.game.rules import OVER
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
PLAY_ON = """
    from durak_nes.harness.emulator import A, RIGHT, START
    for button in [A, RIGHT, A, START] * 40:
        pilot.press(button)
        console.run(20)
        if console["phase"] == 5:
            break
    print(console["phase"])
"""


def edit(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new, 1), "utf-8")


def copy_sources_with_a_line(name, action):
    for folder in ("durak_nes", "asm", "chr"):
        shutil.copytree(ROOT / folder, folder)
    recipes = (ROOT / "docs/recipes.md").read_text("utf-8").replace("show_hello", action).replace("hello", name)
    section, line = (re.search(f"`({start}.*?)`", recipes)[1] for start in (r"\*\*_section", f'"{name}": '))
    edit("durak_nes/generate/text/catalogue.py", "MENU_MESSAGES: TextBoxes = {", f"MENU_MESSAGES = {{{section}")
    edit("durak_nes/generate/menus.py", '"jukebox": MenuLine(("label"', f'{line} "jukebox": MenuLine(("label"')
    edit("durak_nes/data/text/en.txt", "[redeal]", f"[{name}]\nline = Hello\ngreeting = Hello there\n[redeal]")


def build_and_run(script):
    environment = os.environ | {"PYTHONPATH": str(Path.cwd())}
    subprocess.run([sys.executable, "-m", "durak_nes", "build"], env=environment, check=True)
    return subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)


@pytest.mark.long
@pytest.mark.usefixtures("core")
def test_the_new_screen_shows_and_its_line_leaves_the_others_in_sight():
    copy_sources_with_a_line("hello", "show_hello")
    Path("asm/screens/menus/hello.s").write_text(blocks("docs/recipes.md", "asm")[0])
    seen, rows = build_and_run(LOOK).splitlines()
    assert (seen.split()[0], int(seen.split()[1]) > 2) == ("hello", True)
    assert rows == "16 18 20 22 24"


@pytest.mark.usefixtures("core")
def test_the_dealers_script_draws_a_table(rom):
    save_rom(rom, Path("build/durak.nes"))
    subprocess.run([sys.executable, "-c", blocks("docs/recipes.md", "python")[-2]], check=True)
    assert len(Image.open("build/dealt.png").getcolors()) > 6


@pytest.mark.long
@pytest.mark.usefixtures("core")
def test_the_dealer_inside_the_console_plays_its_game_to_the_end():
    copy_sources_with_a_line("drill", "start_drill")
    for name, source in zip(("tutor", "screens/menus"), blocks("docs/recipes.md", "asm")[1:], strict=True):
        Path(f"asm/{name}/drill.s").write_text(source)
    edit("durak_nes/dealer/mailbox.py", '"host", "review"', '"host", "drill", "review"')
    edit("asm/dealer/mailbox.s", "answer_puzzle,", "answer_puzzle, answer_drill,")
    edit("asm/dealer/mailbox.s", "ask_host - 1,", "ask_host - 1, ask_drill - 1,")
    asking = ".proc ask_drill\nfarcall answer_drill\njmp close_request\n.endproc\n"
    edit("asm/dealer/mailbox.s", ".proc ask_puzzle", f"{asking}.proc ask_puzzle")
    phase = build_and_run(blocks("docs/recipes.md", "python")[-1] + PLAY_ON)
    assert (int(phase), len(Image.open("build/drill.png").getcolors()) > 6) == (OVER, True)
