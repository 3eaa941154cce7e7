"""A network in training: weights as floats, which learn, and as the bytes that they round to, which play."""

from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from durak_nes.ai.network import UNITS
from durak_nes.fast.compiler import compiled

Floats = NDArray[np.float32]
Words = NDArray[np.int16]
Cells = NDArray[np.int8]

# Weights stay within this, so that they round to bytes with nothing cut off.
BOUND = 2.0
STEP = BOUND / 127
FIRST_SPREAD = 0.04
# Rows that are seldom picked take smaller steps by this, since their gradients are mostly noise.
SOFTENING = 0.02
_CACHE_LINE = 64


def aligned(kind: Any, *shape: int) -> Any:
    """Zeros whose rows start on cache lines, which NumPy does not promise."""
    size = prod(shape) * np.dtype(kind).itemsize
    room = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    return room[start : start + size].view(kind).reshape(shape)


class Learner:
    def __init__(self, rows: int, random: np.random.Generator) -> None:
        self.cells: Cells = aligned(np.int8, rows, UNITS)
        self.restore(np.array([random.normal(0, FIRST_SPREAD, (rows, UNITS)), np.ones((rows, UNITS))], np.float32))

    def restore(self, state: Floats) -> None:
        """The state is the weights, then RMSProp's mean squares."""
        self.cells[:] = np.rint(state[0] * np.float32(1 / STEP))
        self.state = state

    def learn(self, first: Floats, second: Floats, rate: float) -> None:
        """A step from two threads' gradients, which it clears."""
        _step(self.state[0].ravel(), self.state[1].ravel(), self.cells.ravel(), first.ravel(), second.ravel(), rate)


@compiled
def _step(weights: Floats, squares: Floats, cells: Cells, first: Floats, second: Floats, rate: float) -> None:
    step, most = np.float32(rate), np.float32(BOUND)
    for index in range(len(weights)):
        gradient = first[index] + second[index]
        first[index] = second[index] = 0
        square = np.float32(0.995) * squares[index] + np.float32(0.005) * gradient * gradient + np.float32(1e-12)
        squares[index] = square
        moved = weights[index] + step * gradient / (np.sqrt(square) + np.float32(SOFTENING))
        weights[index] = weight = min(max(moved, -most), most)
        cells[index] = np.int32(np.rint(weight * np.float32(1 / STEP)))
