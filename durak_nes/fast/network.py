"""Hard's network for compiled code, which adds a row to all the units at once."""

from collections.abc import MutableSequence, Sequence
from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai import network
from durak_nes.ai.facts import facts_of
from durak_nes.ai.network import UNITS, ZERO, WeightTable
from durak_nes.ai.older_tables import add_retired_rows
from durak_nes.ai.rows import MOST_VIEW_ROWS, ROWS, move_rows, view_rows
from durak_nes.fast.compiler import instead_of
from durak_nes.fast.vectors import gather, output, rows_of
from durak_nes.game.cards import Move
from durak_nes.game.view import View


class FastTable(NamedTuple):
    """A WeightTable, with room to work in, so a thread needs one of its own.

    Older tables are twice as wide. They are cut into two bands whose scores add up, so the same machine code serves.
    Their scores are twice as large too, so code that weighs a gap between scores divides it by `len(bands)`.
    """

    bands: Any
    rows: Any
    # Zeros, a move's sums, and then the view's sums for each band
    sums: Any

    @classmethod
    def of(cls, table: WeightTable) -> "FastTable":
        units = min(table.units, UNITS)
        cells = (np.frombuffer(table.cells, np.uint8) ^ ZERO).view(np.int8)
        halves = cells.reshape(-1, 2, table.units // units, units // 2).transpose(2, 0, 1, 3)
        bands = rows_of(np.int8, units, *halves.shape[:2])
        bands["units"] = halves.reshape(*bands.shape, units)
        return cls(bands, None, None).with_own_room()

    def with_own_room(self) -> "FastTable":
        sums = rows_of(np.int16, self.bands["units"].shape[-1], 2 + len(self.bands))
        return FastTable(self.bands, np.zeros(MOST_VIEW_ROWS, np.int16), sums)


@instead_of(network.score_moves)
def _score_moves(table: FastTable, view: View, moves: Sequence[Move], scores: MutableSequence[int]) -> None:
    bands, rows, sums = table
    facts = facts_of(view)
    length = view_rows(facts, rows)
    if bands.shape[1] > ROWS:
        length = add_retired_rows(facts, rows, length)
    for band in range(len(bands)):
        gather(sums[2 + band], sums[0], bands[band], rows, length)
    for index in range(len(moves)):
        length, score = move_rows(facts, moves[index], rows), 0
        for band in range(len(bands)):
            gather(sums[1], sums[2 + band], bands[band], rows, length)
            score += output(sums[1])
        scores[index] = score
