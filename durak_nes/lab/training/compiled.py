"""Numba, behind signatures that mypy can follow."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba
from numba.cpython.unsafe.numbers import trailing_zeros

Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    # Nothing compiled allocates, so Numba's reference counting is switched off.
    return cast(Function, numba.njit(fastmath=True, nogil=True, error_model="numpy", _nrt=False)(function))


@compiled
def count(members: int) -> int:
    members -= members >> 1 & 0x5555555555555555
    members = (members & 0x3333333333333333) + (members >> 2 & 0x3333333333333333)
    return (members + (members >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56


@compiled
def lowest(members: int) -> int:
    return int(trailing_zeros(members))
