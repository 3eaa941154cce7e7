"""Text, pictures and songs, packed into the 8 KB banks that the cartridge reads them from."""

from pathlib import Path

from durak_nes.errors import DurakError, FullError, Place
from durak_nes.generate.layout import BANK_BYTES, DATA_BYTES, data_address

ENTRY_BYTES = 3


class DataBanks:
    def __init__(self) -> None:
        self.contents = {bank: bytearray() for bank in DATA_BYTES}
        self._entries: dict[bytes, bytes] = {}
        self._left_over = 0

    def add(self, data: bytes, place: Place | Path) -> bytes:
        """Stores the data, and gives its entry for a directory: its address, low byte first, and then its bank."""
        if data not in self._entries:
            if len(data) > BANK_BYTES:
                raise DurakError(f"takes {len(data)} bytes, and the limit is {BANK_BYTES}. Shorten it.", place)
            bank = next(
                (bank for bank, held in self.contents.items() if len(held) + len(data) <= DATA_BYTES[bank]), None
            )
            if bank is None:
                self._left_over += len(data)
                return bytes(ENTRY_BYTES)
            self._entries[data] = (data_address(bank) + len(self.contents[bank])).to_bytes(2, "little") + bytes([bank])
            self.contents[bank] += data
        return self._entries[data]

    def check_room(self) -> None:
        if self._left_over:
            raise FullError(
                f"the banks of text, pictures and songs are full: {self._left_over} bytes over. "
                "Shorten some text or music, or name fewer languages in mod.txt."
            )
