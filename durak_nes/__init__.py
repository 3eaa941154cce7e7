"""Durak for the NES. The names in __all__ are the public API, which docs/api.md describes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from durak_nes.api import Game, arena, ask
    from durak_nes.errors import DurakError, IllegalMoveError, NotationError

__all__ = ["DurakError", "Game", "IllegalMoveError", "NotationError", "arena", "ask"]


def __getattr__(name: str) -> Any:
    """The API is loaded when it is first used, which keeps a rebuild quick."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("durak_nes.errors" if name.endswith("Error") else "durak_nes.api"), name)
