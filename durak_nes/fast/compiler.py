"""How plain Python functions are handed to Numba, behind signatures that mypy can follow."""

import inspect
import os
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import overload, overload_attribute, overload_method, register_jitable

from durak_nes.files import DATA, PACKAGE
from durak_nes.rom.cache import key_of
from durak_nes.rom.toolchain import cache_folder

Function = TypeVar("Function", bound=Callable[..., object])
# Nothing compiled allocates, so Numba's reference counting is switched off.
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
_INLINED = _OPTIONS | {"forceinline": True}
_COMPILED_FOLDERS = ("game", "ai", "fast", "school", "lab/training")
_KEPT_FOLDERS = 6
_replaced: set[object] = set()
_notices: dict[object, str] = {}


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(nogil=True, **_INLINED)(function))


def entry_point(what: str) -> Callable[[Function], Function]:
    """For a function that Python calls. Its machine code is kept on disk, so it is compiled only the first time."""

    def wrap(function: Function) -> Function:
        numba.config.CACHE_DIR = str(_cache_folder())
        dispatcher = numba.njit(nogil=True, cache=True, **_OPTIONS)(function)
        _notices[dispatcher] = what
        return cast(Function, dispatcher)

    return wrap


def is_kept(entry: Any) -> bool:
    """Whether this entry point has been compiled from today's sources. Numba names each file for its function."""
    return any(_cache_folder().glob(f"*/{entry.__module__.rpartition('.')[2]}.{entry.__name__}-*.nbc"))


class _Announcer(event.Listener):  # type: ignore[misc]
    """Numba tells this only of what it must really compile, and not of what it finds on disk."""

    def on_start(self, started: Any) -> None:
        if what := _notices.pop(started.data["dispatcher"], None):
            print(f"Compiling {what}. This takes up to a minute, and is done only once.", file=sys.stderr, flush=True)

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _Announcer())


@cache
def _cache_folder() -> Path:
    """Numba would notice a change only in an entry point's own file, so each state of the sources gets a folder."""
    sources = sorted(path for name in _COMPILED_FOLDERS for path in (PACKAGE / name).glob("*.py"))
    folder = cache_folder() / "compiled" / key_of(numba.__version__, [*sources, DATA / "weights.toml"])
    folder.mkdir(parents=True, exist_ok=True)
    os.utime(folder)
    for old in sorted(folder.parent.iterdir(), key=os.path.getmtime)[:-_KEPT_FOLDERS]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def compile_recursive(function: Any) -> Any:
    """Gives a compiled copy of a function that calls itself."""
    names = dict(function.__globals__)
    names[function.__name__] = copy = numba.njit(**_OPTIONS)(FunctionType(function.__code__, names))
    return copy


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


def _member_of(named_tuple: type, name: str, function: Any) -> Callable[..., object]:
    """Numba asks this of every named tuple, so another that has a field of the same name must get that field."""

    def implementation(tuple_type: Any, *_: object) -> object:
        if tuple_type.instance_class is named_tuple:
            return function
        if name not in tuple_type.fields:
            return None
        index = tuple_type.fields.index(name)
        return lambda other: other[index]

    # Numba matches a call's arguments against this signature.
    implementation.__signature__ = inspect.signature(function)  # type: ignore[attr-defined]
    return implementation
