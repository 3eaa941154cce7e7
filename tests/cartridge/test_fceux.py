"""A second opinion."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from durak_nes.ai.weights import CHARACTERS
from durak_nes.game.rules import Rules
from durak_nes.harness.emulator import START, A
from durak_nes.rom.files import save_rom
from durak_nes.saves.battery import Battery, last_game


@pytest.mark.long
def test_fceux_loads_our_labels_and_plays_the_same_game_as_nestopia(rom, power_on, tmp_path):
    fceux = shutil.which("fceux", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not (fceux and shutil.which("xvfb-run")):
        pytest.skip("FCEUX and Xvfb are needed: sudo apt install fceux xvfb xauth")
    save_rom(rom, tmp_path / "durak.nes")
    script = shutil.copy(Path(__file__).with_name("play.lua"), tmp_path)
    command = ["xvfb-run", "-a", "timeout", "200", fceux, "--sound", "0", "--loadlua", script, tmp_path / "durak.nes"]
    environment = {**os.environ, "HOME": str(tmp_path), "QT_QPA_PLATFORM": "xcb", "SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(command, env=environment, capture_output=True, check=False)
    assert not re.search(rb"Error: (Failed to add|symbol|Invalid)", done.stdout + done.stderr)
    battery = (tmp_path / "result").read_bytes()
    saved = Battery.read(battery).games["free"].fields
    game = last_game(battery, "FCEUX").played()
    assert game.over

    pilot = power_on()
    pilot.set_options(speed=2)
    deal_number = int.from_bytes(saved["deal_number"], "little")
    pilot.set_rules(Rules(deck=24), deal_number=deal_number)
    pilot.set_seats(["pad_1", "normal", "normal"], [CHARACTERS[who] for who in saved["characters"]])
    pilot.press(START)
    for _ in pilot.turns():
        pilot.press(A)
    assert (pilot.game().history, pilot.nes["durak"]) == (game.history, saved["durak"][0])
