"""Matches between players. Each deal is played once in each rotation of the seats."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from durak_nes.ai.levels import Hard, Middling, Player, Random, Thrifty, Weighted
from durak_nes.ai.master import Master
from durak_nes.extras import has_numba
from durak_nes.game.cards import Card, Move
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import IDLE_LIMIT, Rules
from durak_nes.game.sides import side_of
from durak_nes.game.state import NO_SIDE
from durak_nes.lab.players import Entrant
from durak_nes.lab.style import style_of

Who = TypeVar("Who")

# Bots are started afresh for each batch, so a result doesn't depend on how many processes share the work.
BATCH_DEALS = 20
# Roughly the seconds that one seat adds to a game in plain Python, by its player
PLAIN_SECONDS = {Random: 0.0002, Thrifty: 0.0002, Weighted: 0.0004, Hard: 0.01, Master: 1}
# Loading the compiled engine takes about this long.
LOADING_SECONDS = 1
# The compiled engine notes this many moves of a game. Python plays a longer game again, if its moves are wanted.
MOST_NOTED_MOVES = 1024


class DealResult(NamedTuple):
    """A deal's games. `losses` and `styles` go by entrant; `stuck` counts the draws that came by the 60-bout rule."""

    losses: tuple[int, ...]
    stuck: int
    records: tuple[Record, ...]
    styles: tuple[Counter[str], ...] = ()
    team_size: int = 1

    @property
    def decided(self) -> int:
        return sum(self.losses) // self.team_size


class Fixture(NamedTuple):
    """One game that is to be played."""

    deck: Sequence[Card]
    # For each seat: the number of the entrant who sits there, and the seed of its stream
    seating: Sequence[int]
    seeds: Sequence[int]


class Finish(NamedTuple):
    loser: int
    idle: int
    # Empty unless the match needs them
    moves: Sequence[Move]


@dataclass(frozen=True)
class Match:
    rules: Rules
    entrants: tuple[Entrant, ...]
    seed: int | str
    keeps_records: bool = False
    counts_style: bool = False
    # It changes only the speed, and never a result.
    is_compiled: bool = False

    def ready_for(self, deals: int) -> "Match":
        """This match, compiled if that many deals are worth it. Call it before forking, to compile only once."""
        players = [entrant.player for entrant in self.entrants]
        seconds = deals * len(players) * sum(PLAIN_SECONDS.get(type(player), 0) for player in players)
        match = replace(self, is_compiled=seconds > LOADING_SECONDS and has_numba())
        warm_up(players, match.is_compiled)
        return match

    def play(self, deals: range) -> list[DealResult]:
        fixtures = [fixture for number in deals for fixture in self._fixtures(number)]
        with ExitStack() as stack:
            players = [stack.enter_context(entrant.start()) for entrant in self.entrants]
            games = [*zip(fixtures, self._finishes(players, fixtures), strict=True)]
        return [self._result(games[first : first + len(players)]) for first in range(0, len(games), len(players))]

    def _fixtures(self, number: int) -> Iterator[Fixture]:
        dice, seats = random.Random(f"{self.seed}/{number}"), [*range(len(self.entrants))]
        deck = deck_of(self.rules, dice.randrange(SEEDS))
        for turn in seats:
            yield Fixture(deck, seats[turn:] + seats[:turn], [dice.randrange(SEEDS) for _ in seats])

    def _finishes(self, players: Sequence[Player], fixtures: Sequence[Fixture]) -> Iterator[Finish]:
        if not self.is_compiled:
            yield from (self._play_plainly(players, fixture) for fixture in fixtures)
            return
        from durak_nes.fast.players import KINDS, CompiledPlayer, Crew, play_games

        if not all(type(player) in KINDS for player in players):
            players = [CompiledPlayer(player) if isinstance(player, Hard | Middling) else player for player in players]
            yield from (self._play_plainly(players, fixture) for fixture in fixtures)
            return
        room = MOST_NOTED_MOVES if self.keeps_records or self.counts_style else 0
        decks, seating, seeds = zip(*fixtures, strict=True)
        games, moves, lengths = play_games(Crew.of(players), self.rules, decks, seating, seeds, room)
        ends = zip(games["loser"].tolist(), games["idle"].tolist(), lengths.tolist(), strict=True)
        for number, (loser, idle, length) in enumerate(ends):
            if 0 < room < length:
                yield self._play_plainly(players, fixtures[number])
            else:
                yield Finish(loser, idle, moves[number, :length].tolist() if room else ())

    def _play_plainly(self, players: Sequence[Player], fixture: Fixture) -> Finish:
        game = Game(self.rules, fixture.deck)
        play_out(game, [players[who] for who in fixture.seating], [*map(Stream, fixture.seeds)])
        return Finish(game.loser, game.idle, [move for _, move in game.history])

    def _result(self, games: Sequence[tuple[Fixture, Finish]]) -> DealResult:
        rules, losses, stuck, records = self.rules, [0] * len(games), 0, []
        styles: list[Counter[str]] = [Counter() for _ in games] if self.counts_style else []
        for (deck, seating, _), (loser, idle, moves) in games:
            for seat, who in enumerate(seating):
                losses[who] += side_of(seat, rules) == loser
            stuck += idle == IDLE_LIMIT and loser == NO_SIDE
            if self.keeps_records:
                seated = tuple(self.entrants[who].name for who in seating)
                records.append(Record(rules, tuple(deck), tuple(moves), players=seated))
            if styles:
                game = Game(rules, deck)
                for move in moves:
                    styles[seating[game.seat]] += style_of(game, move)
                    game.play(move)
        return DealResult(tuple(losses), stuck, tuple(records), tuple(styles), rules.players // rules.sides)


def one_side_against(rules: Rules, one: Who, other: Who) -> tuple[Who, ...]:
    """Who sits where, when `one` plays the side of seat 0 and `other` plays every other side."""
    return tuple(other if side_of(seat, rules) else one for seat in range(rules.players))


def warm_up(players: Sequence[Player | None], is_compiled: bool) -> None:
    """Makes one move with the compiled code that will be needed. That loads it, or compiles it if it is new."""
    users: list[Player] = [player for player in players if isinstance(player, Master)]
    if is_compiled:
        from durak_nes.fast.players import CompiledPlayer

        users.append(CompiledPlayer(Thrifty()))
    for player in users:
        player.choose(Game(Rules(), deck_of(Rules(), 0)).view(), Stream(0))


def play_out(game: Game, players: Sequence[Player], streams: Sequence[Stream]) -> None:
    while legal := game.legal:
        game.play(legal[0] if len(legal) == 1 else players[game.seat].choose(game.view(), streams[game.seat]))


def batches(deals: int, size: int = BATCH_DEALS) -> list[range]:
    return [range(start, min(start + size, deals)) for start in range(0, deals, size)]
