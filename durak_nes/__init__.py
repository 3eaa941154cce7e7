"""Durak for the NES. The names in __all__ are the public API, which docs/api.md describes."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from durak_nes.api.game import Game, beats, deck
    from durak_nes.api.players import arena, ask, evaluate
    from durak_nes.errors import DurakError, IllegalMoveError, NotationError

__all__ = ["DurakError", "Game", "IllegalMoveError", "NotationError", "arena", "ask", "beats", "deck", "evaluate"]
_HOMES = {"api.game": ("Game", "beats", "deck"), "api.players": ("arena", "ask", "evaluate")}


def __getattr__(name: str) -> Any:
    """The API is loaded when it is first used, which keeps a rebuild quick."""
    if name == "env":
        return import_module("durak_nes.env")
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = next((module for module, names in _HOMES.items() if name in names), "errors")
    globals()[name] = getattr(import_module(f"durak_nes.{home}"), name)
    return globals()[name]
