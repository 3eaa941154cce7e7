"""A table in training: its weights as floats, which learn, and as the bytes that they round to, which play."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from durak_nes.ai.network import ZERO, WeightTable
from durak_nes.fast.compiler import compiled
from durak_nes.fast.vectors import rows_of

Floats = NDArray[np.float32]
# Weights stay within this, so that they round to bytes with nothing cut off.
BOUND = 2.0
STEP = BOUND / 127
FIRST_SPREAD = 0.04
# This makes the steps smaller for rows that are seldom picked, since their gradients are mostly noise.
SOFTENING = 0.02


class Learner:
    def __init__(self, rows: int, units: int, random: np.random.Generator) -> None:
        self.cells = rows_of(np.int8, units, rows)
        # One for each of the two threads
        self.gradients = rows_of(np.float32, units, 2, rows)
        self.restore(np.array([random.normal(0, FIRST_SPREAD, (rows, units)), np.ones((rows, units))], np.float32))

    def start_from(self, table: WeightTable) -> None:
        weights = (np.frombuffer(table.cells, np.uint8) ^ ZERO).view(np.int8).reshape(self.state[0].shape)
        self.restore(np.array([weights * STEP, self.state[1]], np.float32))

    def restore(self, state: Floats) -> None:
        """The state is the weights, then RMSProp's mean squares."""
        self.cells["units"] = np.rint(state[0] * np.float32(1 / STEP))
        self.state = state

    def learn(self, rate: float) -> None:
        """Takes a step along the gradients, and clears them."""
        first, second = self.gradients["units"].reshape(2, -1)
        _step(self.state[0].ravel(), self.state[1].ravel(), self.cells["units"].ravel(), first, second, rate)

    def __bytes__(self) -> bytes:
        return bytes(self.cells.view(np.uint8) ^ ZERO)


@compiled
def set_slope(slope: Any, sums: Any, push: float) -> None:
    """How each unit's sum should change to raise the output by `push`. A unit at or below zero has no effect."""
    step, units = np.float32(push), len(sums.units)
    for unit in range(units):
        slope.units[unit] = (step if unit < units // 2 else -step) if sums.units[unit] > 0 else np.float32(0)


@compiled
def _step(weights: Floats, squares: Floats, cells: Any, first: Floats, second: Floats, rate: float) -> None:
    step, most = np.float32(rate), np.float32(BOUND)
    for index in range(len(weights)):
        gradient = first[index] + second[index]
        first[index] = second[index] = 0
        square = np.float32(0.995) * squares[index] + np.float32(0.005) * gradient * gradient + np.float32(1e-12)
        squares[index] = square
        moved = weights[index] + step * gradient / (np.sqrt(square) + np.float32(SOFTENING))
        weights[index] = weight = min(max(moved, -most), most)
        cells[index] = np.int32(np.rint(weight * np.float32(1 / STEP)))
