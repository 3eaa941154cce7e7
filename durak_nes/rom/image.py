"""A built ROM with its symbols."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from durak_nes.ai.network import Network
from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError
from durak_nes.files import MEGABYTE, read_bytes
from durak_nes.generate.game_tables import network_of_banks
from durak_nes.generate.layout import CHR_BYTES, HEADER_BYTES, PRG_BYTES
from durak_nes.generate.settings import LANGUAGES
from durak_nes.rom.symbols import Symbols


@dataclass(frozen=True)
class Rom:
    data: bytes
    symbols: Symbols
    # What the build had to say about its inputs
    notices: tuple[str, ...] = ()
    # As generate/about.py makes it; empty for a ROM that was loaded from a file
    about: Mapping[str, Any] = field(default_factory=dict, compare=False)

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
    def title(self) -> str:
        return self.about.get("title") or "Durak"

    @property
    def languages(self) -> list[str]:
        return list(self.about.get("languages", LANGUAGES))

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

    def patched(self, label: str, data: bytes, skip: int = 0) -> "Rom":
        """A copy with other bytes at a label, or `skip` bytes after it."""
        start = HEADER_BYTES + (self.symbols[label].offset or 0) + skip
        return replace(self, data=self.data[:start] + data + self.data[start + len(data) :])

    def weights(self) -> Weights:
        return Weights.from_bytes(self.table("weights", len(bytes(Weights()))))

    def network(self) -> Network:
        return network_of_banks(self.table("network", self.symbols.segments["NETWORK"].size))
