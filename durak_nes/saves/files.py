"""Battery RAM as emulators keep it on disk: plain, padded or compressed. The page reads the same forms."""

import struct
import zlib
from typing import Final

from durak_nes.errors import DurakError
from durak_nes.saves.battery import SLOTS
from durak_nes.saves.slots import MAGIC, SAVE_BYTES

SAVE_SUFFIXES: Final = (".sav", ".srm", ".ram", ".prb")
_GZIP, _RZIP = b"\x1f\x8b", b"#RZIPv\x01#"
# RetroArch's header: its magic, the size of a chunk, and the total size. Each chunk is preceded by its length.
_RZIP_HEADER: Final = struct.Struct("<8sIQ")


def is_save(head: bytes) -> bool:
    """Whether a file that starts with these bytes is a battery save, and not text."""
    return head.startswith((_GZIP, _RZIP)) or any(head.startswith(MAGIC, at) for at in SLOTS)


def battery_ram(data: bytes, name: object) -> bytes:
    try:
        if data.startswith(_GZIP):
            data = _inflated(data)
        elif data.startswith(_RZIP):
            data = _from_rzip(data)
    except zlib.error:
        raise DurakError(f"{name}: is compressed, and damaged. Use a backup of the file, if you have one.") from None
    if len(data) < SAVE_BYTES:
        raise DurakError(f"{name}: shorter than {SAVE_BYTES} bytes. Give the emulator's whole battery save.")
    return data[:SAVE_BYTES]


def _inflated(data: bytes) -> bytes:
    return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, SAVE_BYTES)


def _from_rzip(data: bytes) -> bytes:
    ram, at = b"", _RZIP_HEADER.size
    while at < len(data) and len(ram) < SAVE_BYTES:
        end = at + 4 + int.from_bytes(data[at : at + 4], "little")
        ram, at = ram + _inflated(data[at + 4 : end]), end
    return ram
