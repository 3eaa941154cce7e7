"""Master's decisions, compiled. ai/master.py is the player.

1. Hard's network ranks the moves. Early in the game, Master simply plays the best.
2. Later, the best few moves race. Each is played out in the same guesses at the hidden cards, round after round.
3. A move drops out once it is clearly behind. The network's opinion counts as some playouts made beforehand.
4. A real ending is solved. If it is lost, Master plays the move that is hardest to answer.

Every limit is a count, and never a time, so the same view and seed always give the same move.
"""

from typing import Any, Final, NamedTuple

import numpy as np

from durak_nes.ai.ending import DRAW, LOSS, numbered_move, set_up
from durak_nes.ai.hard import CIRCLE_BREAKING, rank_moves
from durak_nes.ai.network import WeightTable
from durak_nes.ai.search import MOST_IDLE, NO, best_move, reaches
from durak_nes.fast.compiler import compiled, entry_point
from durak_nes.fast.engine import STATE, STREAM, Records, record_of
from durak_nes.fast.guesses import Guesser, guess, recall
from durak_nes.fast.playouts import Playground, begin_search, forget, is_solvable, play_out
from durak_nes.game.cards import Move, members
from durak_nes.game.chance import PLAYER_STREAM, Stream, next_byte, seed_stream
from durak_nes.game.guess import state_of
from durak_nes.game.legal import MOST_LEGAL_MOVES
from durak_nes.game.play import play_move
from durak_nes.game.sets import count
from durak_nes.game.view import View, view_of


class Effort(NamedTuple):
    # With a larger talon than this, playouts tell too little to be worth their time.
    latest_talon: int = 12
    # The moves that race, and how far below the best the network may score them
    most_moves: int = 4
    widest_gap: int = 1300
    # The network's opinion counts as this many playouts, in which each point of its score is worth this share of a win
    opinion: int = 60
    point_worth: float = 6e-5
    guesses_a_round: int = 16
    most_guesses: int = 1000
    # A move drops out when it is this many standard errors behind.
    confidence: float = 1.7
    # In ticks of the search: for solving a playout's ending, for a real ending, and for a whole race
    playout_ticks: int = 800
    ending_ticks: int = 12_000_000
    most_work: int = 20_000_000


USUAL_EFFORT: Final = Effort()
# The standard deviation of the difference between two moves' results in one guess
SPREAD: Final = 0.45
# For the chance of each move
RATING_GUESSES: Final = 400


class Thinker(NamedTuple):
    ground: Playground
    guesser: Guesser
    # The real game, a guess, and a playout of that guess
    games: Records
    streams: Records
    # The moves that are considered. For each: its total, which is how often it escaped when moves are rated.
    moves: Any
    totals: Any

    @classmethod
    def of(cls, table: WeightTable) -> "Thinker":
        moves, totals = np.zeros(MOST_LEGAL_MOVES, np.int64), np.zeros(MOST_LEGAL_MOVES)
        return cls(Playground.of(table), Guesser.empty(), np.zeros(3, STATE), np.zeros(1, STREAM), moves, totals)

    def choose(self, view: View, seed: int, effort: Effort = USUAL_EFFORT) -> Move:
        return self._think(view, seed, effort, False)

    def chances(self, view: View, seed: int, effort: Effort = USUAL_EFFORT) -> dict[Move, float]:
        self._think(view, seed, effort, True)
        return dict(zip(view.legal, self.totals.tolist(), strict=False))

    def _think(self, view: View, seed: int, effort: Effort, rates_all: bool) -> int:
        self.games[0] = record_of(state_of(view, members(view.unseen)))[0]
        self.moves[: len(view.legal)] = view.legal
        history = np.array(view.history, np.int64).reshape(-1, 2)
        return int(_think(self, effort, len(view.legal), history, seed, rates_all))


@entry_point("Master")
def _think(thinker: Thinker, effort: Effort, length: int, history: Any, seed: int, rates_all: bool) -> int:
    """Chooses among the first `length` of `moves`. With `rates_all`, it leaves each one's chance in `totals`."""
    ground, now, stream, moves = thinker.ground, thinker.games[0], thinker.streams[0], thinker.moves
    seed_stream(stream, seed, PLAYER_STREAM)
    forget(ground)
    ground.work[0] = 0
    view = view_of(now, now.seat, moves[:length], ())
    for index in range(length):
        thinker.totals[index] = 0
    if not rates_all:
        length = rank_moves(ground.table, ground.desk, view)
        ranked, scores, bands = ground.desk.ranked, ground.desk.scores, len(ground.table.bands)
        if view.idle >= MOST_IDLE and length > 1 and next_byte(stream) < CIRCLE_BREAKING:
            return int(ranked[1])
        if is_solvable(view):
            return _end_well(ground, view, length, effort.ending_ticks)
        while length > effort.most_moves or scores[0] - scores[length - 1] > effort.widest_gap * bands:
            length -= 1
        if length == 1 or view.talon > effort.latest_talon:
            return int(ranked[0])
        for index in range(length):
            moves[index] = ranked[index]
            thinker.totals[index] = effort.opinion * effort.point_worth * (scores[index] - scores[0]) / bands
    recall(thinker.guesser, thinker.games, history)
    guesses = _race(thinker, effort, _ways_to_hide(view), length, rates_all, stream)
    for index in range(length if rates_all else 0):
        thinker.totals[index] /= guesses
    return int(moves[0])


@compiled
def _ways_to_hide(view: View) -> int:
    """The number of different games that the view could stand for, or 1,000 if there are more."""
    ways, left = 1, count(view.unseen)
    for seat in range(view.rules.players):
        for taken in range(0 if seat == view.seat else view.counts[seat] - count(view.known[seat])):
            ways, left = min(ways * left // (taken + 1), 1 << 40), left - 1
    for cards in range(2, min(left, 8) + 1):
        ways *= cards
    return min(ways, 1000)


@compiled
def _race(thinker: Thinker, effort: Effort, ways: int, length: int, rates_all: bool, stream: Stream) -> int:
    """Plays the moves out, and gives the number of guesses. Unless it rates them all, it leaves the winner first."""
    ground, games, moves, totals = thinker.ground, thinker.games, thinker.moves, thinker.totals
    seat, draws_worth = games[0].seat, 1.0 if rates_all else 1 - 1 / games[0].rules.sides
    most = RATING_GUESSES if rates_all else effort.most_guesses
    # Where there is little to guess, the time goes into solving each guess instead.
    guesses = min(most, 1 if ways == 1 else 8 * ways)
    ticks, weight = effort.playout_ticks * most // guesses, 1 if rates_all else most / guesses
    for number in range(1, guesses + 1):
        games[1] = games[0]
        guess(thinker.guesser, ground.table, games[0], games[1], stream, number == 1)
        for index in range(length):
            games[2] = games[1]
            play_move(games[2], moves[index])
            result = play_out(ground, games[2], seat, ticks)
            totals[index] += weight * (0 if result == LOSS else draws_worth if result == DRAW else 1)
        is_spent = ground.work[0] > effort.most_work * (3 if rates_all else 1)
        if not rates_all and (number % effort.guesses_a_round == 0 or number == guesses or is_spent):
            length = _keep_leaders(moves, totals, length, effort.confidence * SPREAD * weight * np.sqrt(number))
        if is_spent or (length == 1 and not rates_all):
            return number
    return guesses


@compiled
def _keep_leaders(moves: Any, totals: Any, length: int, margin: float) -> int:
    """Sorts the moves by their totals, and gives how many are within the margin of the best."""
    for index in range(1, length):
        place = index
        while place and totals[place - 1] < totals[place]:
            moves[place], moves[place - 1] = moves[place - 1], moves[place]
            totals[place], totals[place - 1] = totals[place - 1], totals[place]
            place -= 1
    while totals[0] - totals[length - 1] > margin:
        length -= 1
    return length


@compiled
def _end_well(ground: Playground, view: View, length: int, ticks: int) -> Move:
    search, solved, moves = ground.desk.searches[0], ground.desk.solved, ground.desk.ranked[:length]
    begin_search(ground, ticks)
    now = set_up(search, view)
    best, most_spent = best_move(search, solved, now, moves), 0
    search.goal, search.ticks_left = DRAW, ticks // 4
    if reaches(search, solved, now, numbered_move(search, best), 0) != NO:
        return best
    for move in moves:
        begin_search(ground, ticks // length)
        reaches(search, solved, now, numbered_move(search, move), 0)
        if ticks // length - search.ticks_left > most_spent:
            best, most_spent = move, ticks // length - search.ticks_left
    return best
