"""Opening the ROM in an emulator, or its page in a browser."""

import os
import shutil
import subprocess
import sys
import webbrowser
from pathlib import Path

from durak_nes.commands import split_command
from durak_nes.errors import DurakError, brief
from durak_nes.rom import mednafen

EMULATORS = ("mesen", "Mesen", "fceux", "nestopia", "punes", "ares", "mednafen")
MAC_APPS = ("Mesen", "fceux", "Nestopia", "OpenEmu")


def find_emulator(named: str | None) -> list[str] | None:
    """The command that starts an emulator once a ROM's path is added, or None if no emulator is installed."""
    # Debian keeps emulators in a folder that root's PATH lacks.
    path = os.pathsep.join([*os.get_exec_path(), "/usr/games"])
    if named is None:
        programs = [[found] for name in EMULATORS if (found := shutil.which(name, path=path))]
        apps = [["open", "-a", name] for name in MAC_APPS if Path(f"/Applications/{name}.app").exists()]
        return next(iter(programs + apps), None)
    try:
        program, *arguments = [named] if shutil.which(named, path=path) else split_command(named)
    except ValueError:
        program, arguments = named, []
    if not (found := shutil.which(program, path=path)):
        raise DurakError(f"the emulator {brief(named)} was not found. Give its whole path, or leave --emulator out.")
    return [found, *arguments]


def how_to_get_one() -> str:
    by_system = {
        "darwin": "brew install fceux",
        "win32": "unpack Mesen from https://www.mesen.ca into a folder on PATH",
    }
    return by_system.get(sys.platform, "sudo apt install fceux")


def run_emulator(command: list[str], rom: Path) -> int:
    if Path(command[0]).stem.lower() == "mednafen":
        mednafen.keep_one_save(Path(command[0]), rom)
    return subprocess.run([*command, rom.absolute()], check=False).returncode


def open_in_browser(url: str) -> bool:
    # With no screen, webbrowser would start a text browser, which can't run the page.
    can_show = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return can_show and webbrowser.open(url)
