"""A game as a NumPy record with State's fields, on which the rules of durak_nes/game run compiled."""

from collections import namedtuple
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Final, get_args, get_type_hints

import numpy as np
from numba import types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic
from numpy.typing import NDArray

from durak_nes.ai import blocks, facts, features, older_tables, relative_ranks, rows, thrift
from durak_nes.fast.compiler import compile_members, compile_modules, instead_of
from durak_nes.game import beating, bout, chance, deal, legal, play, sets, sides, state, view
from durak_nes.game.cards import CARDS, Card, Seat
from durak_nes.game.rules import Rules
from durak_nes.game.state import State

Ints = NDArray[np.int64]
# An array of STATE or of RULES. Compiled code reads an item's fields as attributes, as it would a State's.
Records = Any

_RULE_NUMBERS: Final = (
    *[name for name, kind in get_type_hints(Rules).items() if kind is int],
    *[name for name, member in vars(Rules).items() if isinstance(member, cached_property)],
)
RuleNumbers = namedtuple("RuleNumbers", _RULE_NUMBERS)  # type: ignore[misc]
RULES: Final = np.dtype([(name, np.int64) for name in _RULE_NUMBERS])


def _field_type(annotation: object) -> Any:
    if annotation is Rules:
        return RULES
    if annotation is int:
        return np.int64
    _, length, item_bytes = get_args(annotation)
    return f"i{item_bytes}", length


def record_type(plain: type) -> Any:
    """The NumPy type with a field for each of the class's annotations."""
    hints = get_type_hints(plain, include_extras=True)
    return np.dtype([(name, _field_type(kind)) for name, kind in hints.items() if name != "report"], align=True)


STATE: Final = record_type(State)
STREAM: Final = record_type(chance.Stream)


def rules_record(rules: Rules) -> tuple[int, ...]:
    return tuple(getattr(rules, name) for name in _RULE_NUMBERS)


def undealt(rules: Rules, decks: Sequence[Sequence[int]]) -> Records:
    """A game for each deck, ready for start_game."""
    games = np.zeros(len(decks), STATE)
    games["rules"] = rules_record(rules)
    games["deck"][:, -rules.deck :] = decks
    return games


def record_of(game: State) -> Records:
    """An array that holds the one game."""
    games = np.zeros(1, STATE)
    for name in STATE.names:
        value = getattr(game, name)
        if name == "rules":
            games[name] = rules_record(value)
        elif name == "deck":
            games[name][0, CARDS - len(value) :] = value
        elif STATE[name].shape:
            games[name][0, : len(value)] = value
        else:
            games[name] = value
    return games


@instead_of(sets.count)
def _count(members: int) -> int:
    members -= members >> 1 & 0x5555555555555555
    members = (members & 0x3333333333333333) + (members >> 2 & 0x3333333333333333)
    return (members + (members >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56


@instead_of(sets.lowest)
def _lowest(members: int) -> int:
    return int(trailing_zeros(members))


@instead_of(state.report)
def _report(game: State, event: int, seat: Seat, card: Card) -> None:
    pass


@instead_of(view.first)
def _first(length: int, values: Sequence[int]) -> Sequence[int]:
    return values[:length]


@intrinsic  # type: ignore[untyped-decorator]
def _as_named_tuple(_: Any, record: Any) -> Any:
    named = types.NamedUniTuple(types.int64, len(_RULE_NUMBERS), RuleNumbers)

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        getters = [(context.get_getattr(record, name), name) for name in _RULE_NUMBERS]
        return context.make_tuple(
            builder, named, [get(context, builder, record, *arguments, name) for get, name in getters]
        )

    return named(record), emit


@instead_of(view.rules_of)
def _rules_of(game: State) -> Any:
    return _as_named_tuple(game.rules)


compile_modules(sets, beating, sides, deal, bout, legal, play, view, chance)
compile_modules(blocks, facts, features, relative_ranks, rows, older_tables, thrift)
compile_members(view.View)
