"""How much room a ROM has left."""

from durak_nes.generate import layout
from durak_nes.generate.layout import BANK_BYTES
from durak_nes.rom.image import Rom
from durak_nes.saves.format import PROFILE


def free_rom(rom: Rom) -> dict[str, int]:
    return {
        "Hard's tables": _left(rom, layout.NETWORK_BANKS * BANK_BYTES, "NETWORK"),
        **{names[0].lower(): _left(rom, BANK_BYTES, *names) for names in layout.CODE_BANKS.values()},
        "fixed": _left(rom, 2 * BANK_BYTES, *layout.FIXED_SEGMENTS),
        "data": _left(rom, len(layout.DATA_BANKS) * BANK_BYTES, *map(layout.data_segment, layout.DATA_BANKS)),
        "CHR": _left(rom, layout.CHR_BYTES, "CHR"),
    }


def free_ram(rom: Rom) -> dict[str, int]:
    """By area. "at the table" counts every byte that nothing uses there; the profile's room is not among them."""
    free = {name: _left(rom, area.size, *area.segments) for name, area in layout.RAM.items()}
    least: dict[int, int] = {}
    for name, area in layout.RAM.items():
        if name != "menus":
            least[area.start] = min(free[name], least.get(area.start, area.size))
    shown = {name: free[name] for name in ("zero page", "console", "cartridge", "table", "menus")}
    return {"at the table": sum(least.values()), "in the profile": PROFILE.sizes["profile_room"], **shown}


def _left(rom: Rom, room: int, *segments: str) -> int:
    return room - sum(rom.symbols.segments[name].size for name in segments)
