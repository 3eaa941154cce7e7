"""Blocks of the network's rows, shared out among features."""

from collections import namedtuple
from itertools import accumulate
from typing import Any


def laid_out(capacity: int, **sizes: int) -> Any:
    """Each feature's first row within the block, by its name. It is a named tuple, which Numba can read."""
    if sum(sizes.values()) > capacity:
        raise ValueError(f"the features {', '.join(sizes)} take {sum(sizes.values())} rows of a block of {capacity}")
    block: Any = namedtuple("block", sizes)  # type: ignore[misc]
    return block(*accumulate([*sizes.values()][:-1], initial=0))
