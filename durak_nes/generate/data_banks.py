"""Text, pictures and songs, packed into the 8 KB banks that the cartridge reads them from."""

from durak_nes.errors import DurakError
from durak_nes.generate.layout import BANK_BYTES, DATA_BANKS, DATA_WINDOW

ENTRY_BYTES = 3


class DataBanks:
    def __init__(self) -> None:
        self.contents = {bank: bytearray() for bank in DATA_BANKS}
        self._entries: dict[bytes, bytes] = {}

    def add(self, data: bytes, place: object) -> bytes:
        """A directory's entry for the data: its address, low byte first, and its bank."""
        if data not in self._entries:
            free = {bank: BANK_BYTES - len(content) for bank, content in self.contents.items()}
            bank = next((bank for bank, room in free.items() if len(data) <= room), None)
            if bank is None:
                raise DurakError(
                    f"{place}: takes {len(data)} bytes, and the limit is {max(free.values())}. Shorten it."
                )
            self._entries[data] = (DATA_WINDOW + len(self.contents[bank])).to_bytes(2, "little") + bytes([bank])
            self.contents[bank] += data
        return self._entries[data]
