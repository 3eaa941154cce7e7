"""How much room a ROM has left."""

import struct

from durak_nes.generate.data_banks import BANK_BYTES, BANKS, FIRST_BANK
from durak_nes.rom.image import Rom

_CODE_BANKS = {"16 ai": ("AI", "WEIGHTS"), "17 table": ("TABLE",), "18 menus": ("MENUS",), "19 sound": ("SOUND",)}
_RAM = {"zero page": (0, 0x100), "console": (0x200, 0x800), "cartridge": (0x6000, 0x8000)}


def free_rom(rom: Rom) -> dict[str, int]:
    """By bank. Banks 0 to 15 are Hard's tables, and are full."""
    segments = rom.symbols.segments

    def left(room: int, *names: str) -> int:
        return room - sum(segments[name].size for name in names)

    free = {bank: left(BANK_BYTES, *names) for bank, names in _CODE_BANKS.items()}
    for bank, (room,) in enumerate(struct.iter_unpack("<H", rom.table("data_room", 2 * BANKS)), FIRST_BANK):
        free[f"{bank} data"] = room
    free["30-31 fixed"] = left(2 * BANK_BYTES, "RODATA", "CODE", "RESET", "VECTORS")
    free["CHR"] = left(len(rom.chr), "CHR")
    return free


def free_ram(rom: Rom) -> dict[str, int]:
    used = {
        address
        for segment in rom.symbols.segments.values()
        if segment.offset is None
        for address in range(segment.start, segment.start + segment.size)
    }
    return {name: len(set(range(*bounds)) - used) for name, bounds in _RAM.items()}
