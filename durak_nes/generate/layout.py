"""Where everything lies in the cartridge. The linker's script, the data banks and the space report come from this."""

from typing import Final, NamedTuple

from durak_nes.saves.format import LABEL, PROBE_AT, SAVED_AT

BANK_BYTES: Final = 0x2000
PRG_BYTES: Final = 512 * 1024
CHR_BYTES: Final = 256 * 1024
HEADER_BYTES: Final = 16
CODE_WINDOW, DATA_WINDOW, FIXED_WINDOW = 0x8000, 0xA000, 0xC000

# Hard's tables come first, and the two fixed banks last.
NETWORK_BANKS: Final = 23
FIXED_BANK: Final = PRG_BYTES // BANK_BYTES - 2
# The segments of each bank of code
_CODE: Final = (
    ("AI",),
    ("PROVER",),
    ("DEALER",),
    ("TABLE",),
    ("MENUS",),
    ("SOUND", "SCORING", "WEIGHTS"),
    ("TRAIN", "FLYING"),
    ("TUTOR",),
    ("COACH",),
    ("REVIEW",),
    ("RESULT",),
    ("LADDER",),
)
# Code uses only every second bank. FCEUX takes one list of labels for each 16 KB, and two banks of code in the same
# list would have the same addresses.
CODE_BANKS: Final = dict(zip(range(NETWORK_BANKS + 1, FIXED_BANK, 2), _CODE, strict=False))
# By bank, how many of its first bytes are for code. A bank with little code lends the rest to data.
_SHORT_BANKS: Final = {"SOUND": 0x1400, "RESULT": 0x1000, "LADDER": 0x1400}
CODE_BYTES: Final = {bank: _SHORT_BANKS.get(names[0], BANK_BYTES) for bank, names in CODE_BANKS.items()}
# By bank, how many of its last bytes hold text, pictures and songs. The whole banks come first.
DATA_BYTES: Final = {
    **{bank: BANK_BYTES for bank in range(NETWORK_BANKS, FIXED_BANK) if bank not in CODE_BANKS},
    **{bank: BANK_BYTES - size for bank, size in CODE_BYTES.items() if size < BANK_BYTES},
}
FIXED_SEGMENTS: Final = ("ALIGNED", "RODATA", "CODE", "RESET", "VECTORS")
RESET_AT: Final = 0xFF00
_PLACED: Final = {
    "RESET": f"start = ${RESET_AT:04X}",
    "VECTORS": "start = $FFFA",
}


class RamArea(NamedTuple):
    """Part of RAM, and the segments that follow one another in it."""

    start: int
    size: int
    segments: tuple[str, ...]


CARTRIDGE_RAM: Final = 0x6000
# From the bottom, the stack's page holds variables, the background job's stack, and the screens' stack. The job's stack
# grows down from BACKGROUND_STACK to STACKS_BOTTOM.
STACKS_BOTTOM, BACKGROUND_STACK = 0x0160, 0x01AF
_THINKING, _THINKING_BYTES = 0x6900, 0x0180
_SCREEN, _SCREEN_BYTES = _THINKING + _THINKING_BYTES, 0x0220
_SPARE: Final = _SCREEN + _SCREEN_BYTES

# Areas with the same start overlap on purpose: they are never in use at the same time.
RAM: Final = {
    "zero page": RamArea(0x0000, 0x0080, ("SCRATCH", "MAPPER", "STREAM", "VIEW_ZP", "AI_ZP", "ZEROPAGE")),
    "ranking's zero page": RamArea(0x0080, 0x0080, ("RANKING_ZP",)),
    "ending's zero page": RamArea(0x0080, 0x0080, ("ENDING_ZP",)),
    "stack page": RamArea(0x0100, STACKS_BOTTOM - 0x0100, ("STACK_PAGE",)),
    # The reset code clears this area, so the mailbox starts empty.
    "console": RamArea(0x0200, 0x0600, ("VBLANK", "MAILBOX", "BSS", "SESSION", "PUBLIC", "HIDDEN")),
    "profile": RamArea(CARTRIDGE_RAM + len(LABEL), PROBE_AT - len(LABEL), ("PROFILE",)),
    "canvas": RamArea(0x6100, 0x0400, ("CANVAS",)),
    # Every picture is drawn afresh, so the ending's search may borrow the canvas between pictures.
    "search": RamArea(0x6100, 0x0400, ("SEARCH",)),
    "picture": RamArea(0x6500, 0x0400, ("PICTURE",)),
    # These three are used in turn: a computer ranks its moves, then searches, and then the move is reported.
    "ranking": RamArea(_THINKING, _THINKING_BYTES, ("RANKING",)),
    "ending": RamArea(_THINKING, _THINKING_BYTES, ("ENDING",)),
    "report": RamArea(_THINKING, _THINKING_BYTES, ("REPORT",)),
    "table": RamArea(_SCREEN, _SCREEN_BYTES, ("TABLE_RAM", "COACH_RAM")),
    "menus": RamArea(_SCREEN, _SCREEN_BYTES, ("MENU_RAM",)),
    "cartridge": RamArea(_SPARE, CARTRIDGE_RAM + SAVED_AT - _SPARE, ("VIEW", "AI_RAM", "DEALER_RAM")),
}


def data_segment(bank: int) -> str:
    return f"DATA_{bank}"


def data_address(bank: int) -> int:
    return DATA_WINDOW + BANK_BYTES - DATA_BYTES[bank]


def linker_script() -> str:
    areas, segments = [], []

    def place(names: tuple[str, ...], kind: str, start: int, size: int, more: str) -> None:
        area = f"{names[0]}_AREA"
        areas.append(f"{area}: start = ${start:04X}, size = ${size:04X}, {more};")
        for name in names:
            placed = f", {_PLACED[name]}" if name in _PLACED else ""
            segments.append(f"{name}: load = {area}, type = {kind}{placed};")

    def place_banks(names: tuple[str, ...], first: int, size: int, start: int) -> None:
        place(names, "ro", start, size, f"fill = yes, fillval = $FF, bank = {first}")

    for start, size, names in RAM.values():
        place(names, "bss" if start >= 0x100 else "zp", start, size, 'type = rw, file = ""')
    place(("HEADER",), "ro", 0, HEADER_BYTES, "fill = yes")
    place_banks(("NETWORK",), 0, NETWORK_BANKS * BANK_BYTES, 0)
    for bank in range(NETWORK_BANKS, FIXED_BANK):
        if bank in CODE_BANKS:
            place_banks(CODE_BANKS[bank], bank, CODE_BYTES[bank], CODE_WINDOW)
        if bank in DATA_BYTES:
            place_banks((data_segment(bank),), bank, DATA_BYTES[bank], data_address(bank))
    place_banks(FIXED_SEGMENTS, FIXED_BANK, 2 * BANK_BYTES, FIXED_WINDOW)
    place(("CHR",), "ro", 0, CHR_BYTES, "fill = yes")
    return "\n".join(["MEMORY {", *areas, "}", "SEGMENTS {", *segments, "}", ""])
