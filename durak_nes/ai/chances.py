"""The network's second output: the chance of escaping the durak, if everyone goes on to play as Hard does."""

from math import exp
from typing import Final

from durak_nes.ai.network import WeightTable, score_moves
from durak_nes.game.cards import Move
from durak_nes.game.view import View

# The table's score times this is the logarithm of the odds.
CHANCE_GAIN: Final = 1 / 256
# The 6502 looks the chance up, in steps of 2 ** CHANCE_SHIFT points of score.
CHANCE_SHIFT: Final = 4
CHANCE_STEPS: Final = 96
CURVE: Final = tuple(
    int(256 / (1 + exp(-CHANCE_GAIN * (step + 0.5) * 2**CHANCE_SHIFT))) for step in range(CHANCE_STEPS)
)


def chance_of_move(table: WeightTable, view: View, move: Move) -> int:
    """In 256ths, from 0 to 255. A draw counts as an escape."""
    score_moves(table, view, [move], scores := [0])
    chance = CURVE[min(abs(scores[0]) >> CHANCE_SHIFT, CHANCE_STEPS - 1)]
    return chance if scores[0] >= 0 else 255 - chance
