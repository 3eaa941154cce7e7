"""A ROM on disk, with what debuggers and programmers of chips need beside it."""

import re
from collections import defaultdict
from glob import escape
from pathlib import Path

from durak_nes.files import write_bytes
from durak_nes.generate.layout import BANK_BYTES, CHR_BYTES, CODE_WINDOW
from durak_nes.outputs import IsOurs, claim, is_foreign, keep_copy
from durak_nes.rom.image import Rom
from durak_nes.saves.slots import MAGIC


def save_rom(rom: Rom, path: Path, headerless: bool = False) -> None:
    """Mesen reads the .dbg file, and FCEUX the .nl files."""
    claim(path, "a Durak ROM", lambda data: data.startswith(b"NES\x1a") and MAGIC in data)
    write_bytes(path, rom.data)
    _write_beside(path.with_suffix(".dbg"), rom.symbols.text.encode(), lambda data: data.startswith(b"version\tmajor"))
    for old in path.parent.glob(f"{escape(path.name)}.*.nl"):
        # FCEUX keeps the user's own comments in them.
        if is_foreign(old, lambda data: not re.sub(rb"\$[0-9A-F]{4}#[\w.]+#\r?\n", b"", data)):
            keep_copy(old)
        old.unlink()
    for part, text in name_lists(rom).items():
        write_bytes(path.with_name(f"{path.name}.{part}.nl"), text.encode())
    if headerless:
        had_pair = path.with_suffix(".prg").is_file() and not is_foreign(path.with_suffix(".prg"), _is_our_prg)
        _write_beside(path.with_suffix(".prg"), rom.prg, _is_our_prg)
        _write_beside(path.with_suffix(".chr"), rom.chr, lambda data: had_pair and len(data) == CHR_BYTES)


def name_lists(rom: Rom) -> dict[str, str]:
    """One for RAM, and one for each 16 KB that holds code. FCEUX takes one label an address, and each name once."""
    lists: dict[str, dict[int, str]] = defaultdict(dict)
    for label in sorted(rom.symbols.labels, key=lambda label: (label.address, not label.is_shared)):
        if label.segment.offset is None or label.segment.start >= CODE_WINDOW:
            part = "ram" if label.segment.offset is None else f"{label.offset // (2 * BANK_BYTES):X}"
            lists[part].setdefault(label.address, rom.symbols.name_of(label))
    return {part: "".join(f"${at:04X}#{name}#\n" for at, name in names.items()) for part, names in lists.items()}


def _is_our_prg(data: bytes) -> bool:
    return len(data) % BANK_BYTES == 0 and MAGIC in data and not data.startswith(b"NES")


def _write_beside(path: Path, data: bytes, is_ours: IsOurs) -> None:
    if is_foreign(path, is_ours):
        keep_copy(path)
    write_bytes(path, data)
