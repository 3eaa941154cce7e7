"""What Hard's network sees: each feature of a view or a move picks one row of its tables.

Training compiles these same functions with Numba. So they keep to ints, and write their rows into a buffer.
"""

import zlib
from typing import Final

from durak_nes.ai import features, relative_ranks
from durak_nes.ai.blocks import Rows
from durak_nes.ai.facts import Facts
from durak_nes.game.cards import CARDS, RANKS, Move

ROWS: Final = relative_ranks.ROWS
# The most rows that a view and a move can pick
MOST_VIEW_ROWS, MOST_MOVE_ROWS = 26 + RANKS + 2 * CARDS, 23
_BLOCKS: Final = features.GENERAL, features.STAGED, features.MOVE
# Tables carry this, so that those trained for other features are refused.
LAYOUT_HASH: Final = zlib.crc32(repr((_BLOCKS, relative_ranks.LAYOUT.features)).encode())


def view_rows(facts: Facts, rows: Rows) -> int:
    """Gives how many rows it wrote."""
    return relative_ranks.add_view_rows(facts, rows, features.view_rows(facts, rows))


def move_rows(facts: Facts, move: Move, rows: Rows) -> int:
    return relative_ranks.add_move_rows(facts, move, rows, features.move_rows(facts, move, rows))
