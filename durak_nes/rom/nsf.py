"""The soundtrack as an NSF file: the ROM's own bank of sound code, and the banks that hold its songs."""

import struct
import unicodedata
from itertools import filterfalse

from durak_nes.generate.data_banks import ENTRY_BYTES
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.layout import BANK_BYTES, CODE_WINDOW
from durak_nes.generate.music.scores import Score
from durak_nes.generate.music.songs import REGIONS, REPEAT, SONGS, song_numbers
from durak_nes.rom.image import Rom

MAGIC = b"NESM\x1a"
# The file's banks are half the size of the cartridge's.
_HALF = BANK_BYTES // 2
_HEADER = struct.Struct("<5s3B3H32s32s32sH8sHBB4x")
_BOTH_REGIONS = 2
_LICENCE = b"Durak for the NES, MIT licence"


def is_ours(data: bytes) -> bool:
    return data.startswith(MAGIC) and _LICENCE in data[: _HEADER.size]


def nsf(rom: Rom, inputs: Inputs) -> bytes:
    """The NSF file's bytes. The tunes come first, then the effects. Table tunes and looping scores repeat for ever."""
    directory = rom.table("song_directory", ENTRY_BYTES * (len(SONGS) + 1))
    numbers = song_numbers(inputs)
    bank_of = {name: directory[ENTRY_BYTES * number + 2] for name, number in numbers.items()}
    banks = [rom.symbols["nsf_start"].bank, *dict.fromkeys(bank_of.values())]
    tracks = b""
    for name, number in numbers.items():
        repeats = name.startswith("table") or Score(inputs[f"music/{name}.txt"]).loops
        tracks += bytes([number, number | REPEAT if repeats else 0, 2 * banks.index(bank_of[name])])
    plain = "".join(filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", inputs.settings.title)))
    title = plain.encode()[:31] if plain.isascii() and plain else b"Durak"
    ntsc, pal = (round(1e6 * REGIONS[name].frame_cycles / REGIONS[name].cpu_hertz) for name in ("ntsc", "pal"))
    routines = (rom.symbols[name].address for name in ("nsf_start", "nsf_play"))
    first_banks = bytes([0, 1, 2, 3, *[2 * len(banks)] * 4])
    header = _HEADER.pack(
        MAGIC,
        1,
        len(numbers),
        1,
        CODE_WINDOW,
        *routines,
        title,
        b"<?>",
        _LICENCE,
        ntsc,
        first_banks,
        pal,
        _BOTH_REGIONS,
        0,
    )
    data = b"".join(rom.prg[bank * BANK_BYTES :][:BANK_BYTES] for bank in banks)
    return header + data + tracks.ljust(_HALF, b"\0")
