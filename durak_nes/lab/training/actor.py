"""The actor, which becomes Hard's table of moves: scoring a decision's moves, and pushing their scores up or down."""

from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai.facts import Facts
from durak_nes.ai.network import UNITS
from durak_nes.ai.rows import MOST_MOVE_ROWS, MOST_VIEW_ROWS, move_rows, view_rows
from durak_nes.fast.compiler import compiled
from durak_nes.fast.engine import STREAM
from durak_nes.fast.vectors import gather, output, rows_of, scatter
from durak_nes.game.cards import CARDS
from durak_nes.game.legal import MOST_LEGAL_MOVES
from durak_nes.game.rules import MAX_SEATS
from durak_nes.game.view import View
from durak_nes.lab.training.learner import STEP, set_slope

# This turns the actor's output into the logarithm of a move's odds.
ACTOR_GAIN = 0.5 * STEP
# A push below this is not worth the time that it takes to apply.
LEAST_PUSH = 3e-4
MOST_DECISIONS, MOST_MOVES = 1024, 8192

_DECISION = np.dtype(
    [*[(name, np.int64) for name in ("seat", "first", "end", "chosen", "actor_rows", "critic_rows")], ("value", "f4")],
    align=True,
)
_MOVE = np.dtype(
    [("actor_rows", "i4"), ("critic_rows", "i4"), *[(name, "f4") for name in ("value", "share", "log_share", "push")]]
)


class Pupil(NamedTuple):
    """One thread's hold on a table that is learning."""

    cells: Any
    gradient: Any
    # The units' sums for each move of the game in play. The last but one are the view's, and the last are zeros.
    sums: Any
    slopes: Any

    @classmethod
    def of(cls, cells: Any, gradient: Any) -> "Pupil":
        units = cells["units"].shape[1]
        return cls(cells, gradient, rows_of(np.int16, units, MOST_MOVES + 2), rows_of(np.float32, units, 2))


class Notes(NamedTuple):
    """One thread's notes on the game in play. A decision's legal moves are those from its `first` to its `end`."""

    decisions: Any
    moves: Any
    view_rows: Any
    move_rows: Any
    legal: Any
    teachers_scores: Any
    teachers_shares: Any
    returns: Any
    # The one stream that the rivals draw from
    streams: Any

    @classmethod
    def empty(cls) -> "Notes":
        return cls(
            np.zeros(MOST_DECISIONS, _DECISION),
            np.zeros(MOST_MOVES, _MOVE),
            np.zeros((MOST_DECISIONS, MOST_VIEW_ROWS + 2 * CARDS + 6), np.int16),
            np.zeros((MOST_MOVES, MOST_MOVE_ROWS + 1), np.int16),
            np.zeros(MOST_LEGAL_MOVES, np.int64),
            np.zeros(MOST_LEGAL_MOVES, np.int64),
            np.zeros(MOST_LEGAL_MOVES, np.float32),
            np.zeros(MAX_SEATS, np.float32),
            np.zeros(1, STREAM),
        )


@compiled
def share_out(notes: Notes, actor: Pupil, step: int, view: View, facts: Facts, softness: float) -> None:
    """Scores the decision's moves, and turns the scores into shares that add up to 1."""
    decision, rows = notes.decisions[step], notes.view_rows[step]
    decision.actor_rows = view_rows(facts, rows)
    gather(actor.sums[-2], actor.sums[-1], actor.cells, rows, decision.actor_rows)
    top, total = np.float32(-1e9), np.float32(0)
    for at in range(decision.first, decision.end):
        move, rows = notes.moves[at], notes.move_rows[at]
        move.actor_rows = move_rows(facts, view.legal[at - decision.first], rows)
        gather(actor.sums[at], actor.sums[-2], actor.cells, rows, move.actor_rows)
        move.log_share = softness * ACTOR_GAIN * output(actor.sums[at])
        top = max(top, move.log_share)
    for at in range(decision.first, decision.end):
        move = notes.moves[at]
        move.log_share = max(move.log_share - top, np.float32(-30))
        move.share = np.exp(move.log_share)
        total += move.share
    log_total = np.log(total)
    for at in range(decision.first, decision.end):
        notes.moves[at].share /= total
        notes.moves[at].log_share -= log_total


@compiled
def push_moves(notes: Notes, actor: Pupil, step: int) -> None:
    """Adds to the gradient what would raise each move's score by its `push`."""
    decision, total, slope, has_pushed = notes.decisions[step], actor.slopes[0], actor.slopes[1], False
    for unit in range(UNITS):
        total.units[unit] = 0
    for at in range(decision.first, decision.end):
        move = notes.moves[at]
        if abs(move.push) > LEAST_PUSH:
            has_pushed = True
            set_slope(slope, actor.sums[at], move.push)
            scatter(actor.gradient, slope, notes.move_rows[at], move.actor_rows)
            for unit in range(UNITS):
                total.units[unit] += slope.units[unit]
    if has_pushed:
        scatter(actor.gradient, total, notes.view_rows[step], decision.actor_rows)
