"""Hard's network: add the features' rows, clip at zero, add half the units and subtract the rest."""

import struct
import zlib
from functools import cached_property
from pathlib import Path
from typing import Final

from durak_nes.ai.facts import facts_of
from durak_nes.ai.features import MOST_VIEW_ROWS, ROWS, move_rows, view_rows
from durak_nes.errors import DurakError
from durak_nes.files import DATA, read_bytes
from durak_nes.game.view import View

UNITS: Final = 64
ZERO: Final = 128
TABLES_NAME: Final = "hard.tables"
DEFAULT_TABLES: Final = DATA / TABLES_NAME
_MAGIC: Final = b"DURAKNET"
_VERSION: Final = 1
_HEADER: Final = struct.Struct("<8sHHHI")
_LANES: Final = struct.Struct(f"<{UNITS}H")


def are_tables(data: bytes) -> bool:
    return data.startswith(_MAGIC)


class Network:
    def __init__(self, cells: bytes) -> None:
        """The cells are row after row of UNITS weights, each stored plus ZERO."""
        self.cells = cells

    @classmethod
    def load(cls, path: Path = DEFAULT_TABLES) -> "Network":
        data = read_bytes(path)
        network = cls(data[_HEADER.size :])
        if len(network.cells) != ROWS * UNITS or not data.startswith(network._header()):
            raise DurakError(
                f"{path}: not Hard's tables, version {_VERSION}, or damaged. `durak-nes train` makes them."
            )
        return network

    def __bytes__(self) -> bytes:
        return self._header() + self.cells

    def scores(self, view: View) -> list[int]:
        """A score for each legal move."""
        packed, facts, rows = self._packed_rows, facts_of(view), [0] * MOST_VIEW_ROWS
        of_view = view_rows(facts, rows)
        base = sum([packed[row] for row in rows[:of_view]])
        scores = []
        for move in view.legal:
            of_move = move_rows(facts, move, rows)
            zero = ZERO * (of_view + of_move)
            lanes = _LANES.unpack(sum([packed[row] for row in rows[:of_move]], base).to_bytes(_LANES.size, "little"))
            units = [lane if lane > zero else zero for lane in lanes]
            scores.append(sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :]))
        return scores

    def _header(self) -> bytes:
        return _HEADER.pack(_MAGIC, _VERSION, ROWS, UNITS, zlib.crc32(self.cells))

    @cached_property
    def _packed_rows(self) -> list[int]:
        """Each row as one int of 16-bit lanes, so that one addition adds every unit."""
        starts = range(0, len(self.cells), UNITS)
        return [int.from_bytes(_LANES.pack(*self.cells[start : start + UNITS]), "little") for start in starts]
