"""How plain Python functions are handed to Numba, behind signatures that mypy can follow."""

from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.extending import overload, overload_attribute, overload_method, register_jitable

Function = TypeVar("Function", bound=Callable[..., object])
# Nothing compiled allocates, so Numba's reference counting is switched off.
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
_INLINED = _OPTIONS | {"forceinline": True}
_replaced: set[object] = set()


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(nogil=True, **_INLINED)(function))


def instead_of(plain: Callable[..., object]) -> Callable[[Function], Function]:
    """Where compiled code calls `plain`, it gets the decorated function."""

    def register(function: Function) -> Function:
        _replaced.add(plain)
        # Without reference counting, Numba would refuse a function that returns a slice.
        overload(plain, jit_options=_INLINED | {"_nrt": True}, strict=False)(lambda *arguments: function)
        return function

    return register


def compile_modules(*modules: ModuleType) -> None:
    """Lets compiled code call these modules' functions. Each is compiled when it is first needed."""
    for module in modules:
        for function in vars(module).values():
            is_own = isinstance(function, FunctionType) and function.__module__ == module.__name__
            if is_own and function not in _replaced:
                register_jitable(**_INLINED)(function)


def compile_members(named_tuple: type) -> None:
    """Lets compiled code use a named tuple's properties and methods."""
    for name, member in vars(named_tuple).items():
        if isinstance(member, property):
            register = overload_attribute(numba.types.NamedTuple, name, jit_options=_INLINED, strict=False)
            register(_member_of(named_tuple, name, member.fget))
        elif isinstance(member, FunctionType) and not name.startswith("_"):
            register = overload_method(numba.types.NamedTuple, name, jit_options=_INLINED, strict=False)
            register(_member_of(named_tuple, name, member))


def _member_of(named_tuple: type, name: str, function: object) -> Callable[..., object]:
    """Numba asks this of every named tuple, so another that has a field of the same name must get that field."""

    def implementation(tuple_type: Any, *_: object) -> object:
        if tuple_type.instance_class is named_tuple:
            return function
        if name not in tuple_type.fields:
            return None
        index = tuple_type.fields.index(name)
        return lambda other: other[index]

    return implementation
