"""Easy, Normal, Hard, the rungs and the baselines, compiled from durak_nes/ai, and whole games among them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

import numpy as np

from durak_nes.ai import ending, hard, rungs, scoring, search
from durak_nes.ai.hard import MOST_RANKED, Desk, hards_move
from durak_nes.ai.levels import Hard, Middling, Player, Random, Thrifty, Weighted
from durak_nes.ai.network import UNITS, WeightTable
from durak_nes.ai.rungs import rungs_move
from durak_nes.ai.scoring import weighted_move
from durak_nes.ai.search import SOLVED_SLOTS, Search
from durak_nes.ai.thrift import thrifty_move
from durak_nes.ai.weights import WEIGHTS
from durak_nes.fast.compiler import compile_modules, compile_recursive, compiled, entry_point, instead_of, is_kept
from durak_nes.fast.engine import STREAM, Records, record_of, record_type, undealt
from durak_nes.fast.network import FastTable
from durak_nes.game.cards import Card, Move, members
from durak_nes.game.chance import PLAYER_STREAM, Stream, number_below, seed_stream
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.guess import state_of
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import MAX_SEATS, OVER, Rules
from durak_nes.game.view import View, view_of

KINDS: Final = (Random, Thrifty, Weighted, Hard, Middling)
RANDOM, THRIFTY, WEIGHTED, HARD, MIDDLING = range(len(KINDS))
SEARCH: Final = record_type(Search)
_NO_TABLE: Final = WeightTable(bytes(UNITS), UNITS)

_reaches = compile_recursive(search.reaches)


@instead_of(search.reaches)
def _enter_search(state: Search, solved: Any, before: ending.Moment, move: Move, depth: int) -> int:
    # A literal depth would get a compiled copy of its own, and Numba can't cache a recursion between two copies.
    return int(_reaches(state, solved, before, np.int64(move), np.int64(depth)))


@instead_of(ending.moment_of)
def _moment_of(fields: Any) -> ending.Moment:
    return ending.Moment(*fields)


compile_modules(ending, search, hard, scoring, rungs)


class Crew(NamedTuple):
    """Some players as compiled code takes them, with room for one of them at a time to think in."""

    kinds: Any
    weights: Any
    # For each Middling, its margin and its foresight
    minds: Any
    # A FastTable for each of MAX_SEATS, so that every crew has the same type
    tables: tuple[Any, ...]
    desk: Desk
    legal: Any
    best: Any

    @classmethod
    def of(cls, players: Sequence[Player]) -> "Crew":
        tables = [player.network.moves if isinstance(player, Hard | Middling) else _NO_TABLE for player in players]
        styles = [player.style if isinstance(player, Middling) else player for player in players]
        return cls(
            np.array([KINDS.index(type(player)) for player in players]),
            np.array([style.values if isinstance(style, Weighted) else [0] * len(WEIGHTS) for style in styles]),
            np.array([(one.margin, one.foresight) if isinstance(one, Middling) else (0, 0) for one in players]),
            tuple(map(fast_table, tables + [_NO_TABLE] * (MAX_SEATS - len(players)))),
            fast_desk(SOLVED_SLOTS),
            *np.zeros((2, MOST_LEGAL_MOVES), np.int64),
        )


def fast_table(table: WeightTable) -> FastTable:
    return _converted(table.cells, table.units).with_own_room()


@lru_cache(maxsize=8)
def _converted(cells: bytes, units: int) -> FastTable:
    return FastTable.of(WeightTable(cells, units))


def fast_desk(slots: int) -> Desk:
    arrays: list[Any] = [*np.zeros((2, MOST_RANKED), np.int64), np.zeros(slots, np.int64), np.zeros(1, SEARCH)]
    return Desk(*arrays)


class Played(NamedTuple):
    # Each game as it ended
    games: Records
    # Each game's moves, as far as there was room for them, and how many it had
    moves: Any
    lengths: Any


def play_games(
    crew: Crew, rules: Rules, decks: Sequence[Sequence[Card]], seating: Any, seeds: Any, most_moves: int = 0
) -> Played:
    """For each game, `seating` has each seat's number in the crew, and `seeds` the seed of each seat's stream."""
    played = Played(undealt(rules, decks), np.zeros((len(decks), most_moves), np.uint8), np.zeros(len(decks), np.int64))
    _run(crew, played, np.array(seating), np.array(seeds, np.int64), np.zeros(MAX_SEATS, STREAM), False)
    return played


class CompiledPlayer:
    """One player, for games that Python runs because another seat is not compiled."""

    def __init__(self, player: Player) -> None:
        self._crew, self._seats = Crew.of([player]), np.zeros((1, MAX_SEATS), np.int64)

    def choose(self, view: View, stream: Stream) -> Move:
        streams = np.full(MAX_SEATS, np.array((stream.a, stream.b, stream.c, stream.counter), STREAM))
        played = Played(
            record_of(state_of(view, members(view.unseen))), np.zeros((1, 1), np.uint8), np.zeros(1, np.int64)
        )
        _run(self._crew, played, self._seats, self._seats, streams, True)
        stream.a, stream.b, stream.c, stream.counter = streams[view.seat].item()
        return int(played.moves[0, 0])


@compiled
def crews_move(crew: Crew, who: int, view: View, stream: Stream) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    if crew.kinds[who] == HARD:
        return hards_move(crew.tables[who], crew.desk, view, stream)
    if crew.kinds[who] == WEIGHTED:
        return weighted_move(crew.weights[who], crew.best, view, view.legal, stream)
    if crew.kinds[who] == MIDDLING:
        margin, foresight = crew.minds[who, 0], crew.minds[who, 1]
        return rungs_move(crew.weights[who], margin, foresight, crew.tables[who], crew.desk, crew.best, view, stream)
    if crew.kinds[who] == THRIFTY:
        return thrifty_move(view)
    return view.legal[number_below(stream, len(view.legal))]


def is_ready() -> bool:
    """Whether the players' machine code is on disk, so that using it costs no compiling."""
    return is_kept(_run)


@entry_point("the engine and the players")
def _run(crew: Crew, played: Played, seating: Any, seeds: Any, streams: Records, is_one_move: bool) -> None:
    """Deals each game and plays it out. With `is_one_move`, it makes one move in a game that is under way."""
    for number in range(len(played.games)):
        game, length = played.games[number], 0
        if not is_one_move:
            start_game(game, LOWEST_TRUMP)
            for seat in range(game.rules.players):
                seed_stream(streams[seat], seeds[number, seat], PLAYER_STREAM)
        while game.phase != OVER and not (is_one_move and length):
            view = view_of(game, game.seat, crew.legal[: list_legal_moves(game, crew.legal)], ())
            move = crews_move(crew, seating[number, game.seat], view, streams[game.seat])
            if length < played.moves.shape[1]:
                played.moves[number, length] = move
            length += 1
            play_move(game, move)
        played.lengths[number] = length
