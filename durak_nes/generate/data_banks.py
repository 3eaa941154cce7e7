"""Text, pictures and songs, packed into the 8 KB banks that the cartridge reads them from."""

from durak_nes.errors import DurakError

PRG_BYTES = CHR_BYTES = 256 * 1024
BANK_BYTES = 0x2000
FIRST_BANK, BANKS = 20, 10
WINDOW = 0xA000


class DataBanks:
    def __init__(self) -> None:
        self._banks = [bytearray() for _ in range(BANKS)]
        self._entries: dict[bytes, bytes] = {}

    def __bytes__(self) -> bytes:
        return b"".join(bank.ljust(BANK_BYTES, b"\xff") for bank in self._banks)

    @property
    def free(self) -> list[int]:
        return [BANK_BYTES - len(bank) for bank in self._banks]

    def add(self, data: bytes, place: object) -> bytes:
        """A directory's entry for the data: its address, low byte first, and its bank."""
        if data not in self._entries:
            index = next((index for index, free in enumerate(self.free) if len(data) <= free), None)
            if index is None:
                raise DurakError(f"{place}: takes {len(data)} bytes, and the limit is {max(self.free)}. Shorten it.")
            address = WINDOW + len(self._banks[index])
            self._entries[data] = address.to_bytes(2, "little") + bytes([FIRST_BANK + index])
            self._banks[index] += data
        return self._entries[data]
