"""How much room a ROM has left."""

import re
import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from durak_nes.errors import DurakError
from durak_nes.generate import layout
from durak_nes.generate.layout import BANK_BYTES
from durak_nes.rom.image import Rom
from durak_nes.saves.format import PROFILE


def free_rom(rom: Rom) -> dict[str, int]:
    return {
        "Hard's tables": _left(rom, layout.NETWORK_BANKS * BANK_BYTES, "NETWORK"),
        **{names[0].lower(): _left(rom, layout.CODE_BYTES[bank], *names) for bank, names in layout.CODE_BANKS.items()},
        "fixed": _left(rom, 2 * BANK_BYTES, *layout.FIXED_SEGMENTS),
        "data": _left(rom, sum(layout.DATA_BYTES.values()), *map(layout.data_segment, layout.DATA_BYTES)),
        "CHR": _left(rom, layout.CHR_BYTES, "CHR"),
    }


def free_ram(rom: Rom) -> dict[str, int]:
    """The free bytes of RAM, by area.

    "at the table" is the total that nothing uses during a game. It doesn't include the profile's spare bytes.
    """
    free = {name: _left(rom, area.size, *area.segments) for name, area in layout.RAM.items()}
    least: dict[int, int] = {}
    for name, area in layout.RAM.items():
        if name != "menus":
            least[area.start] = min(free[name], least.get(area.start, area.size))
    shown = {name: free[name] for name in ("zero page", "console", "cartridge", "table", "menus")}
    return {"at the table": sum(least.values()), "in the profile": PROFILE.sizes["profile_room"], **shown}


def check_room(cc65: Path, modules: Sequence[str], folder: Path) -> None:
    """After a failed link, raises an error that says which bank or area of RAM is full, and by how much.

    ld65's own message names only the segment that it was placing, and leaves the later segments out of its count.
    """
    command = [str(cc65 / "od65"), "--dump-segsize", *modules]
    dump = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    sizes: Counter[str] = Counter()
    for name, size in re.findall(r"^\s+(\w+):\s+(\d+)$", dump.stdout, re.MULTILINE):
        sizes[name] += int(size)
    rooms = {
        **{
            f"the code bank `{names[0].lower()}`": (layout.CODE_BYTES[bank], names)
            for bank, names in layout.CODE_BANKS.items()
        },
        "the code bank `fixed`": (layout.RESET_AT - layout.FIXED_WINDOW, layout.FIXED_SEGMENTS[:-2]),
        **{f"the RAM `{name}`": (area.size, area.segments) for name, area in layout.RAM.items()},
    }
    overs = {name: sum(map(sizes.__getitem__, segments)) - room for name, (room, segments) in rooms.items()}
    if full := [f"{name} is full: {over} bytes over." for name, over in overs.items() if over > 0]:
        raise DurakError("\n".join([*full, "durak_nes/generate/layout.py says what lies where."]))


def _left(rom: Rom, room: int, *segments: str) -> int:
    return room - sum(rom.symbols.segments[name].size for name in segments)
