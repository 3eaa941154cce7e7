"""Keeps Mednafen's save across rebuilds.

Mednafen puts the ROM's hash into a new save's name, so every rebuild would start a fresh save. But if a save with no
hash in its name exists, Mednafen uses that one.
"""

import os
import re
import sys
from pathlib import Path

from durak_nes.files import read_bytes, write_bytes
from durak_nes.saves.slots import SAVE_BYTES


def keep_one_save(program: Path, rom: Path) -> None:
    """Creates the save with no hash in its name, by copying the newest that has one. It changes no user setting."""
    folder = _save_folder(program)
    if not (save := folder / f"{rom.stem}.sav").exists():
        newest = max(folder.glob(f"{rom.stem}.{'[0-9a-f]' * 32}.sav"), key=os.path.getmtime, default=None)
        write_bytes(save, read_bytes(newest) if newest else bytes(SAVE_BYTES))


def _save_folder(program: Path) -> Path:
    usual = program.parent if sys.platform == "win32" else Path.home() / ".mednafen"
    base = Path(os.environ.get("MEDNAFEN_HOME") or usual)
    settings = read_bytes(base / "mednafen.cfg") if (base / "mednafen.cfg").exists() else b""
    named = re.search(rb"^filesys\.path_sav +(.+?)\r?$", settings, re.MULTILINE)
    return base / (os.fsdecode(named[1]) if named else "sav")
