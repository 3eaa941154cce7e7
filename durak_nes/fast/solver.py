"""The puzzles' solver, compiled from durak_nes/school/solver.py."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from durak_nes.ai.ending import Moment
from durak_nes.ai.search import Search
from durak_nes.fast.compiler import compile_modules, compile_recursive, entry_point
from durak_nes.fast.engine import Records
from durak_nes.fast.players import SEARCH
from durak_nes.school import solver

compile_modules(solver)
_wins_within = compile_recursive(solver.wins_within)


def compiled_engine(search: Search) -> Callable[[Moment, int], int]:
    searches = np.zeros(1, SEARCH)
    for name, value in vars(search).items():
        searches[name] = value
    return partial(_solve, searches, np.zeros(solver.SLOTS, np.int64))


@entry_point("the puzzles' solver")
def _solve(searches: Records, solved: Any, now: Moment, moves_left: int) -> int:
    return int(_wins_within(searches[0], solved, now, moves_left))
