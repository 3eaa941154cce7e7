"""A built ROM with its symbols, and the files that it is written to."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from durak_nes.ai.network import Network
from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError
from durak_nes.files import MEGABYTE, read_bytes, write_bytes, write_text
from durak_nes.generate.data_banks import BANK_BYTES, CHR_BYTES, PRG_BYTES
from durak_nes.generate.game_tables import network_of_banks
from durak_nes.rom.symbols import HEADER_BYTES, Symbols


@dataclass(frozen=True)
class Rom:
    data: bytes
    symbols: Symbols

    @classmethod
    def load(cls, path: Path) -> "Rom":
        data, debug = read_bytes(path), path.with_suffix(".dbg")
        if not data.startswith(b"NES\x1a") or len(data) != HEADER_BYTES + PRG_BYTES + CHR_BYTES:
            raise DurakError(f"{path}: not a Durak ROM. `durak-nes build` makes one.")
        try:
            rom = cls(data, Symbols(read_bytes(debug, 64 * MEGABYTE).decode(errors="replace")))
            fits = rom.symbols["reset"].address == int.from_bytes(rom.prg[-4:-2], "little")
        except (FileNotFoundError, KeyError, ValueError):
            fits = False
        if not fits:
            raise DurakError(f"{path}: its symbols, {debug}, are missing or damaged. `durak-nes build -o` writes both.")
        return rom

    @property
    def prg(self) -> bytes:
        return self.data[HEADER_BYTES : HEADER_BYTES + PRG_BYTES]

    @property
    def chr(self) -> bytes:
        return self.data[HEADER_BYTES + PRG_BYTES :]

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    def table(self, name: str, size: int) -> bytes:
        start = HEADER_BYTES + self.symbols[name].offset
        return self.data[start : start + size]

    def weights(self) -> Weights:
        return Weights.from_bytes(self.table("weights", len(bytes(Weights()))))

    def network(self) -> Network:
        return network_of_banks(self.table("network", self.symbols.segments["NETWORK"].size))

    def save(self, path: Path, headerless: bool = False) -> None:
        """Mesen reads the .dbg file, and FCEUX the .nl files."""
        write_bytes(path, self.data)
        write_text(path.with_suffix(".dbg"), self.symbols.text)
        for part, lines in self._name_lists().items():
            write_text(path.with_name(f"{path.name}.{part}.nl"), "".join(lines))
        if headerless:
            write_bytes(path.with_suffix(".prg"), self.prg)
            write_bytes(path.with_suffix(".chr"), self.chr)

    def _name_lists(self) -> dict[str, list[str]]:
        """One for RAM, and one for each 16 KB that holds code."""
        lists = defaultdict(list)
        for label in sorted(self.symbols.labels, key=lambda label: label.address):
            if label.segment.offset is None or label.segment.start >= 0x8000:
                part = "ram" if label.segment.offset is None else f"{label.offset // (2 * BANK_BYTES):X}"
                lists[part].append(f"${label.address:04X}#{label.name}#\n")
        return lists
