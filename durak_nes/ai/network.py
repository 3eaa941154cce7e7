"""Hard's network, and the file that holds its tables.

A view and a move pick some rows of a table (rows.py). The rows are added up, and each column of the sum is a unit.
A unit below zero counts as zero. The move's score is the first half of the units less the second half. So the 6502
never has to multiply.

A second, narrower table is used in the same way, and gives the chance of escaping the durak after the move.
"""

import struct
import zlib
from collections.abc import MutableSequence, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Final

from durak_nes.ai import older_tables
from durak_nes.ai.facts import facts_of
from durak_nes.ai.rows import LAYOUT_HASH, MOST_VIEW_ROWS, ROWS, move_rows, view_rows
from durak_nes.errors import DurakError
from durak_nes.files import DATA, read_bytes
from durak_nes.game.cards import Move
from durak_nes.game.view import View

UNITS: Final = 32
CHANCE_UNITS: Final = 4
# A weight is a byte from -128 to 127, and is stored plus this.
ZERO: Final = 128
TABLES_NAME: Final = "hard.tables"
DEFAULT_TABLES: Final = DATA / TABLES_NAME

_MAGIC: Final = b"DURAKNET"
_FORMAT: Final = 3
# The magic, the format, rows, units and the cells' CRC. From format 2, the hash of the features' layout follows.
_HEADER: Final = struct.Struct("<8sHHHI")


class WeightTable:
    """Row after row of `units` weights."""

    def __init__(self, cells: bytes, units: int) -> None:
        self.cells, self.units = cells, units

    def __reduce__(self) -> tuple[object, ...]:
        return WeightTable, (self.cells, self.units)

    @property
    def has_retired_rows(self) -> bool:
        return len(self.cells) > ROWS * self.units

    @cached_property
    def lanes(self) -> struct.Struct:
        return struct.Struct(f"<{self.units}H")

    @cached_property
    def packed_rows(self) -> list[int]:
        """Each row as one int with 16 bits for each unit, so that one addition adds every unit."""
        wide, size = bytearray(2 * len(self.cells)), self.lanes.size
        wide[::2] = self.cells
        return [int.from_bytes(wide[start : start + size], "little") for start in range(0, len(wide), size)]


def score_moves(table: WeightTable, view: View, moves: Sequence[Move], scores: MutableSequence[int]) -> None:
    packed, lanes, half = table.packed_rows, table.lanes, table.units // 2
    facts, rows = facts_of(view), [0] * MOST_VIEW_ROWS
    of_view = view_rows(facts, rows)
    if table.has_retired_rows:
        of_view = older_tables.add_retired_rows(facts, rows, of_view)
    base = sum([packed[row] for row in rows[:of_view]])
    for index, move in enumerate(moves):
        of_move = move_rows(facts, move, rows)
        zero = ZERO * (of_view + of_move)
        sums = lanes.unpack(sum([packed[row] for row in rows[:of_move]], base).to_bytes(lanes.size, "little"))
        units = [unit if unit > zero else zero for unit in sums]
        scores[index] = sum(units[:half]) - sum(units[half:])


class Network:
    def __init__(self, moves: WeightTable, chances: WeightTable | None = None) -> None:
        """Older tables have no chances."""
        self.moves, self.chances = moves, chances

    @classmethod
    def of(cls, cells: bytes) -> "Network":
        """From the moves' cells followed by the chances'."""
        return cls(WeightTable(cells[: ROWS * UNITS], UNITS), WeightTable(cells[ROWS * UNITS :], CHANCE_UNITS))

    @classmethod
    def load(cls, path: Path = DEFAULT_TABLES) -> "Network":
        try:
            return _shipped(path.stat().st_ctime_ns) if path == DEFAULT_TABLES else _parsed(read_bytes(path))
        except ValueError as error:
            raise DurakError(f"{error} `durak-nes train` makes tables.", path) from None

    @property
    def is_older(self) -> bool:
        """Tables of formats 1 and 2 play on the desktop, but are too wide for the cartridge."""
        return self.chances is None

    @property
    def cells(self) -> bytes:
        if self.chances is None:
            raise ValueError("older tables have no cells of today's format")
        return self.moves.cells + self.chances.cells

    def __bytes__(self) -> bytes:
        cells = self.cells
        return _HEADER.pack(_MAGIC, _FORMAT, ROWS, UNITS, zlib.crc32(cells)) + LAYOUT_HASH.to_bytes(4, "little") + cells

    def scores(self, view: View) -> list[int]:
        """A score for each legal move."""
        scores = [0] * len(view.legal)
        score_moves(self.moves, view, view.legal, scores)
        return scores


def are_tables(data: bytes) -> bool:
    return data.startswith(_MAGIC)


@lru_cache(maxsize=1)
def _shipped(changed_at: int) -> Network:
    """`ask` wants these on every call, and reading them would take as long as choosing the move."""
    return _parsed(read_bytes(DEFAULT_TABLES))


@lru_cache(maxsize=8)
def _parsed(data: bytes) -> Network:
    magic, version, rows, units, check = _HEADER.unpack_from(data.ljust(_HEADER.size))
    cells_at = _HEADER.size + 4 * (version > 1)
    layout, cells = int.from_bytes(data[_HEADER.size : cells_at], "little"), data[cells_at:]
    if magic != _MAGIC or not 1 <= version <= _FORMAT or check != zlib.crc32(cells):
        raise ValueError(f"not Hard's tables of format 1 to {_FORMAT}, or damaged.")
    if version == _FORMAT:
        is_known = (rows, units, layout, len(cells)) == (ROWS, UNITS, LAYOUT_HASH, ROWS * (UNITS + CHANCE_UNITS))
    else:
        shape = older_tables.OLD_ROWS[version], older_tables.OLD_UNITS
        is_known = (rows, units) == shape and len(cells) == rows * units and layout in (0, older_tables.FORMAT_2_LAYOUT)
    if not is_known:
        raise ValueError("trained for other features than this version's.")
    return Network.of(cells) if version == _FORMAT else Network(_rearranged(cells, units))


def _rearranged(cells: bytes, units: int) -> WeightTable:
    """A row that the older tables lack adds nothing."""
    table = bytearray([ZERO]) * (older_tables.ROWS_WITH_RETIRED * units)
    for row, old in older_tables.old_rows().items():
        if old * units < len(cells):
            table[row * units : (row + 1) * units] = cells[old * units : (old + 1) * units]
    return WeightTable(bytes(table), units)
