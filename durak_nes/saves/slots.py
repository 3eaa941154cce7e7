"""A slot: a signature, a sequence number, named fields and a CRC."""

from binascii import crc_hqx
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Final

SAVE_BYTES: Final = 8192
MAGIC: Final = b"DURK"
VERSION_AT: Final = len(MAGIC)
SEQUENCE_AT: Final = VERSION_AT + 1
PAYLOAD_AT: Final = SEQUENCE_AT + 1

# Each field's name, which is its variable's name in the assembly, and its bytes
Fields = dict[str, bytes]


def checksum(data: bytes) -> bytes:
    return crc_hqx(data, 0xFFFF).to_bytes(2, "little")


@dataclass(frozen=True)
class SlotFormat:
    version: int
    sizes: Mapping[str, int]

    @property
    def offsets(self) -> dict[str, int]:
        return dict(zip(self.sizes, accumulate(self.sizes.values(), initial=0), strict=False))

    @property
    def check_at(self) -> int:
        return PAYLOAD_AT + sum(self.sizes.values())

    @property
    def size(self) -> int:
        return self.check_at + 2

    def payload(self, values: Mapping[str, int | bytes]) -> bytes:
        """Fields that are left out, or short, are filled with zeros."""
        parts = [(values.get(name, 0), size) for name, size in self.sizes.items()]
        return b"".join(
            value.to_bytes(size, "little") if isinstance(value, int) else value + bytes(size - len(value))
            for value, size in parts
        )

    def pack(self, values: Mapping[str, int | bytes], sequence: int = 0) -> bytes:
        body = bytes([sequence]) + self.payload(values)
        return MAGIC + bytes([self.version]) + body + checksum(body)

    def fields(self, payload: bytes) -> Fields:
        return {name: payload[at : at + self.sizes[name]] for name, at in self.offsets.items()}

    def is_whole(self, ram: bytes, at: int) -> bool:
        slot = ram[at : at + self.size]
        return slot.startswith(MAGIC + bytes([self.version])) and slot[-2:] == checksum(slot[SEQUENCE_AT:-2])

    def split(self, size: int) -> tuple["SlotFormat", "SlotFormat"]:
        """The formats of the fields' first `size` bytes, and of the rest. A field may lie partly in each."""
        first = {name: min(self.sizes[name], size - at) for name, at in self.offsets.items() if at < size}
        rest = {name: whole - first.get(name, 0) for name, whole in self.sizes.items() if first.get(name) != whole}
        return SlotFormat(self.version, first), SlotFormat(self.version, rest)

    def newest_at(self, ram: bytes, places: Iterable[int]) -> int | None:
        """The offset of the newer of up to two slots, ignoring damaged ones.

        Sequence numbers wrap; the first wins a tie.
        """
        whole = [at for at in places if self.is_whole(ram, at)]
        if not whole:
            return None
        return whole[-1] if (ram[whole[0] + SEQUENCE_AT] - ram[whole[-1] + SEQUENCE_AT]) & 0x80 else whole[0]

    def newest(self, ram: bytes, places: Iterable[int]) -> Fields | None:
        at = self.newest_at(ram, places)
        return None if at is None else self.fields(self.payload_at(ram, at))

    def payload_at(self, ram: bytes, at: int) -> bytes:
        return ram[at + PAYLOAD_AT : at + self.check_at]
