"""Hard's network: add the features' rows, clip at zero, add half the units and subtract the rest."""

import struct
import zlib
from functools import cached_property
from pathlib import Path
from typing import Final

from durak_nes.ai import features
from durak_nes.ai.facts import facts_of
from durak_nes.ai.rows import LAYOUT_HASH, MOST_VIEW_ROWS, ROWS, move_rows, view_rows
from durak_nes.errors import DurakError
from durak_nes.files import DATA, read_bytes
from durak_nes.game.cards import CARDS, JOKERS, TAKE
from durak_nes.game.view import View

UNITS: Final = 64
ZERO: Final = 128
# Scoring more moves than this would take the 6502 over a second.
MOST_RANKED: Final = 16
PLENTY_OF_COVERS: Final = 3
TABLES_NAME: Final = "hard.tables"
DEFAULT_TABLES: Final = DATA / TABLES_NAME
_MAGIC: Final = b"DURAKNET"
_VERSION: Final = 2
# The magic, the version, rows, units and the cells' CRC. From format 2, the hash of the features' layout follows.
_HEADER: Final = struct.Struct("<8sHHHI")
_LAYOUT: Final = LAYOUT_HASH.to_bytes(4, "little")
_LANES: Final = struct.Struct(f"<{UNITS}H")


def are_tables(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def _header(version: int, cells: bytes) -> bytes:
    return _HEADER.pack(_MAGIC, version, len(cells) // UNITS % 0x10000, UNITS, zlib.crc32(cells))


def is_take_idle(view: View) -> bool:
    """In a duel such a take gains nothing (docs/figures.md), and the hint would teach it, so it never comes first."""
    if view.legal[-1] != TAKE or len(view.attacks) > 1 or view.seats_left > 2:
        return False
    strong = view.trumps | JOKERS
    return sum(move < CARDS and not strong >> move & 1 for move in view.legal) >= PLENTY_OF_COVERS


class Network:
    def __init__(self, cells: bytes) -> None:
        """The cells are row after row of UNITS weights, each stored plus ZERO."""
        self.cells = cells

    @classmethod
    def load(cls, path: Path = DEFAULT_TABLES) -> "Network":
        data = read_bytes(path)
        cells = data[_HEADER.size :]
        if len(cells) == features.ROWS * UNITS and data.startswith(_header(1, cells)):
            # The rows that format 1 lacks add nothing, so its scores are what they were.
            return cls(cells.ljust(ROWS * UNITS, bytes([ZERO])))
        layout, cells = cells[: len(_LAYOUT)], cells[len(_LAYOUT) :]
        if not data.startswith(_header(_VERSION, cells)):
            raise DurakError("not Hard's tables, version 1 or 2, or damaged. `durak-nes train` makes them.", path)
        if layout != _LAYOUT or len(cells) != ROWS * UNITS:
            raise DurakError("trained for other features than this version's. `durak-nes train` remakes them.", path)
        return cls(cells)

    def __bytes__(self) -> bytes:
        return _header(_VERSION, self.cells) + _LAYOUT + self.cells

    def ranking(self, view: View) -> dict[int, int]:
        """Moves and their scores, best first. Of too many, it takes the first, whose ranks are lowest, and the last."""
        moves = (*view.legal[:-1][: MOST_RANKED - 1], view.legal[-1])
        scores = self.scores(view._replace(legal=moves))
        if is_take_idle(view):
            scores[-1] = min(scores[-1], max(scores[:-1]))
        return dict(sorted(zip(moves, scores, strict=True), key=lambda pair: -pair[1]))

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

    @cached_property
    def _packed_rows(self) -> list[int]:
        """Each row as one int of 16-bit lanes, so that one addition adds every unit."""
        starts = range(0, len(self.cells), UNITS)
        return [int.from_bytes(_LANES.pack(*self.cells[start : start + UNITS]), "little") for start in starts]
