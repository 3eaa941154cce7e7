"""Numba, behind signatures that mypy can follow."""

from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload, register_jitable

Function = TypeVar("Function", bound=Callable[..., object])
# Nothing compiled allocates, so Numba's reference counting is switched off.
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(nogil=True, forceinline=True, **_OPTIONS)(function))


def compile_module(module: ModuleType) -> None:
    """Let compiled code call a plain module's functions. Its own `count` and `lowest` give way to ours."""
    for name, function in vars(module).items():
        if not isinstance(function, FunctionType) or function.__module__ != module.__name__:
            continue
        if name in ("count", "lowest"):
            _stand_in(function, globals()[name].py_func)
        else:
            register_jitable(forceinline=True, **_OPTIONS)(function)


def _stand_in(plain: Callable[[int], int], ours: Callable[[int], int]) -> None:
    overload(plain, jit_options=_OPTIONS, strict=False)(lambda members: ours)


@compiled
def count(members: int) -> int:
    members -= members >> 1 & 0x5555555555555555
    members = (members & 0x3333333333333333) + (members >> 2 & 0x3333333333333333)
    return (members + (members >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56


@compiled
def lowest(members: int) -> int:
    return int(trailing_zeros(members))
