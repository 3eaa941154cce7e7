"""Helpers that give each feature its own range of the network's rows."""

from collections import namedtuple
from collections.abc import MutableSequence
from itertools import accumulate
from math import prod
from typing import Any

Rows = MutableSequence[int]
# A feature that combines several facts, its digits: its first row, and how many values each digit can take
Crossing = tuple[int, tuple[int, ...]]


def laid_out(capacity: int, **sizes: int) -> Any:
    """Each feature's first row within the block, by its name. It is a named tuple, which Numba can read."""
    if sum(sizes.values()) > capacity:
        raise ValueError(f"the features {', '.join(sizes)} take {sum(sizes.values())} rows of a block of {capacity}")
    block: Any = namedtuple("block", sizes)  # type: ignore[misc]
    return block(*accumulate([*sizes.values()][:-1], initial=0))


class Crossings:
    """Features with a row for every combination of their digits, laid end to end."""

    def __init__(self, first: int, end: int) -> None:
        self.next_row, self._end = first, end
        self.features: dict[str, tuple[int, dict[str, int]]] = {}

    def add(self, name: str, **digits: int) -> Crossing:
        first = self.next_row
        self.next_row += prod(digits.values())
        if self.next_row > self._end:
            raise ValueError(f"the feature {name} ends {self.next_row - self._end} rows past its room")
        self.features[name] = first, digits
        return first, tuple(digits.values())


def pick(rows: Rows, length: int, feature: Crossing, digits: tuple[int, ...]) -> int:
    """Writes a feature's row, and gives the new length. A digit that is too large counts as its last value."""
    first, sizes = feature
    row = index = 0
    for size in sizes:
        digit, index = digits[index], index + 1
        row = row * size + (digit if digit < size else size - 1)
    rows[length] = first + row
    return length + 1
