"""Writes a ROM to disk, along with symbol files for debuggers and, if asked, headerless images for burning chips."""

from collections import defaultdict
from glob import escape
from pathlib import Path

from durak_nes.generate.layout import BANK_BYTES, CODE_WINDOW
from durak_nes.outputs import refuse_other_kind, remove_output, write_output
from durak_nes.rom.image import Rom
from durak_nes.saves.slots import MAGIC


def save_rom(rom: Rom, path: Path, headerless: bool = False) -> None:
    """Writes the ROM, a .dbg file of symbols for Mesen, and .nl files for FCEUX."""
    refuse_other_kind(path, "a Durak ROM", lambda data: data.startswith(b"NES\x1a") and MAGIC in data)
    files = {
        path: rom.data,
        path.with_suffix(".dbg"): rom.symbols.text.encode(),
        **{path.with_name(f"{path.name}.{part}.nl"): text.encode() for part, text in name_lists(rom).items()},
        **({path.with_suffix(".prg"): rom.prg, path.with_suffix(".chr"): rom.chr} if headerless else {}),
    }
    for name, data in files.items():
        write_output(name, data)
    for stale in set(path.parent.glob(f"{escape(path.name)}.*.nl")) - files.keys():
        remove_output(stale)


def name_lists(rom: Rom) -> dict[str, str]:
    """FCEUX's lists of labels: one for RAM, and one for each 16 KB that holds code.

    FCEUX allows only one label at an address, and each name only once.
    """
    lists: dict[str, dict[int, str]] = defaultdict(dict)
    for label in sorted(rom.symbols.labels, key=lambda label: (label.address, not label.is_shared)):
        if label.segment.offset is None or label.segment.start >= CODE_WINDOW:
            part = "ram" if label.segment.offset is None else f"{label.offset // (2 * BANK_BYTES):X}"
            lists[part].setdefault(label.address, rom.symbols.name_of(label))
    return {part: "".join(f"${at:04X}#{name}#\n" for at, name in names.items()) for part, names in lists.items()}
