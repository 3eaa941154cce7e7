"""Games in, gradients out: for the actor, which becomes Hard's table of moves, and for the critic.

In self-play the critic values every legal move, so the actor learns about the moves that it did not make too. What the
game then went on to show corrects the critic's value of the move that was made.

In imitation a teacher's tables choose the moves, and the actor learns to score them as the teacher does. The critic
joins in towards the end, so that it is ready when self-play begins.
"""

from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai.facts import Facts, facts_of
from durak_nes.ai.network import UNITS, score_moves
from durak_nes.ai.rows import MOST_MOVE_ROWS, MOST_VIEW_ROWS, move_rows, view_rows
from durak_nes.ai.thrift import thrifty_move
from durak_nes.fast.compiler import compiled, entry_point
from durak_nes.fast.vectors import gather, output, rows_of, scatter
from durak_nes.game.cards import CARDS, Move, Seat
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import IDLE_LIMIT, MAX_SEATS, OVER
from durak_nes.game.sides import side_of
from durak_nes.game.state import NO_SIDE, State
from durak_nes.game.view import View, view_of
from durak_nes.lab.training.critic import add_critic_move_rows, add_critic_rows
from durak_nes.lab.training.curriculum import Deals
from durak_nes.lab.training.learner import STEP, set_slope

# These turn the actor's output into the logarithm of a move's odds, and the critic's into a chance of escaping.
ACTOR_GAIN, CRITIC_GAIN = 0.5 * STEP, 0.03 * STEP
# Imitation softens both sides' odds by this, so that the moves which the teacher likes less are learnt too.
SOFTNESS = 0.6
# How much of a later decision's surprise is passed back to the one before it
TRACE_DECAY = 0.7
# A game that circles is nearly a loss for everyone still in it.
CIRCLING_REWARD = 0.15
# A push below this is not worth the time that it takes to apply.
LEAST_PUSH = 3e-4
MOST_DECISIONS, MOST_MOVES = 1024, 8192

_DECISION = np.dtype(
    [*[(name, np.int64) for name in ("seat", "first", "end", "chosen", "actor_rows", "critic_rows")], ("value", "f4")],
    align=True,
)
_MOVE = np.dtype(
    [("actor_rows", "i4"), ("critic_rows", "i4"), *[(name, "f4") for name in ("value", "share", "log_share", "taught")]]
)


class Lesson(NamedTuple):
    imitates: bool
    has_critic: bool
    # This rewards the actor for keeping several moves in mind.
    bonus: float


class Pupil(NamedTuple):
    """One thread's hold on the actor or the critic."""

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
    returns: Any

    @classmethod
    def empty(cls) -> "Notes":
        return cls(
            np.zeros(MOST_DECISIONS, _DECISION),
            np.zeros(MOST_MOVES, _MOVE),
            np.zeros((MOST_DECISIONS, MOST_VIEW_ROWS + 2 * CARDS + 6), np.int16),
            np.zeros((MOST_MOVES, MOST_MOVE_ROWS + 1), np.int16),
            np.zeros(MOST_LEGAL_MOVES, np.int64),
            np.zeros(MOST_LEGAL_MOVES, np.int64),
            np.zeros(MAX_SEATS, np.float32),
        )


@entry_point("the trainer")
def play_games(notes: Notes, actor: Pupil, critic: Pupil, teacher: Any, deals: Deals, lesson: Lesson) -> None:
    """Plays the deals, and adds to the gradients."""
    rolls, imitates, has_critic, bonus = 0, lesson.imitates, lesson.has_critic, lesson.bonus
    for number in range(len(deals.games)):
        game, steps, moves = deals.games[number], 0, 0
        start_game(game, LOWEST_TRUMP)
        while game.phase != OVER and steps < MOST_DECISIONS and moves + MOST_LEGAL_MOVES < MOST_MOVES:
            view = view_of(game, game.seat, notes.legal[: list_legal_moves(game, notes.legal)], ())
            if len(view.legal) == 1 or side_of(game.seat, game.rules) == deals.thrifty_sides[number]:
                move = thrifty_move(view)
            else:
                decision = notes.decisions[steps]
                decision.seat, decision.first, decision.end = game.seat, moves, moves + len(view.legal)
                facts = facts_of(view)
                _score_moves(notes, actor, steps, view, facts)
                if has_critic:
                    _value_moves(notes, critic, steps, game, view, facts)
                if imitates:
                    _ask_teacher(notes, teacher, decision, view)
                move = _choose(notes, decision, imitates, deals.dice[rolls % len(deals.dice)])
                steps, moves, rolls = steps + 1, decision.end, rolls + 1
            play_move(game, move)
        for seat in range(game.rules.players):
            notes.returns[seat] = _reward(game, seat)
        for step in range(steps - 1, -1, -1):
            # Partners share their fate, so each learns from what the other's next decision was worth.
            decision = notes.decisions[step]
            side = side_of(decision.seat, game.rules)
            surprise = notes.returns[side] - notes.moves[decision.chosen].value
            if has_critic:
                _teach_critic(notes, critic, step, surprise)
            _teach_actor(notes, actor, step, imitates, surprise, bonus)
            notes.returns[side] = decision.value + TRACE_DECAY * surprise


@compiled
def _score_moves(notes: Notes, actor: Pupil, step: int, view: View, facts: Facts) -> None:
    """Leaves the actor's outputs in log_share."""
    decision, rows = notes.decisions[step], notes.view_rows[step]
    decision.actor_rows = view_rows(facts, rows)
    gather(actor.sums[-2], actor.sums[-1], actor.cells, rows, decision.actor_rows)
    for at in range(decision.first, decision.end):
        noted, rows = notes.moves[at], notes.move_rows[at]
        noted.actor_rows = move_rows(facts, view.legal[at - decision.first], rows)
        gather(actor.sums[at], actor.sums[-2], actor.cells, rows, noted.actor_rows)
        noted.log_share = ACTOR_GAIN * output(actor.sums[at])
        noted.value = 0


@compiled
def _value_moves(notes: Notes, critic: Pupil, step: int, game: State, view: View, facts: Facts) -> None:
    """The critic's rows are the actor's, and then some of its own."""
    decision, rows = notes.decisions[step], notes.view_rows[step]
    decision.critic_rows = add_critic_rows(game, facts, rows, decision.actor_rows)
    gather(critic.sums[-2], critic.sums[-1], critic.cells, rows, decision.critic_rows)
    for at in range(decision.first, decision.end):
        move, noted, rows = view.legal[at - decision.first], notes.moves[at], notes.move_rows[at]
        noted.critic_rows = add_critic_move_rows(game, facts, move, rows, noted.actor_rows)
        gather(critic.sums[at], critic.sums[-2], critic.cells, rows, noted.critic_rows)
        noted.value = 0.5 + CRITIC_GAIN * output(critic.sums[at])


@compiled
def _ask_teacher(notes: Notes, teacher: Any, decision: Any, view: View) -> None:
    """Notes the share that the teacher gives each move."""
    scores, moves, total = notes.teachers_scores[: len(view.legal)], notes.moves[decision.first : decision.end], 0.0
    score_moves(teacher, view, view.legal, scores)
    top = scores[0]
    for score in scores:
        top = max(top, score)
    for index in range(len(moves)):
        moves[index].log_share *= SOFTNESS
        moves[index].taught = np.exp(max(SOFTNESS * ACTOR_GAIN * (scores[index] - top) / len(teacher.bands), -30))
        total += moves[index].taught
    for index in range(len(moves)):
        moves[index].taught /= total


@compiled
def _choose(notes: Notes, decision: Any, imitates: bool, dice: float) -> Move:
    """Turns the actor's outputs into shares that add up to 1, and draws a move by those or by the teacher's."""
    moves = notes.moves[decision.first : decision.end]
    top, total, value = np.float32(-1e9), np.float32(0), np.float32(0)
    for index in range(len(moves)):
        top = max(top, moves[index].log_share)
    for index in range(len(moves)):
        moves[index].log_share = max(moves[index].log_share - top, np.float32(-30))
        moves[index].share = np.exp(moves[index].log_share)
        total += moves[index].share
    log_total = np.log(total)
    for index in range(len(moves)):
        move = moves[index]
        move.share /= total
        move.log_share -= log_total
        played = move.taught if imitates else move.share
        value += played * move.value
        if dice >= 0:
            decision.chosen = decision.first + index
        dice -= played
    decision.value = value
    return int(notes.legal[decision.chosen - decision.first])


@compiled
def _teach_critic(notes: Notes, critic: Pupil, step: int, surprise: float) -> None:
    at, slope = notes.decisions[step].chosen, critic.slopes[0]
    set_slope(slope, critic.sums[at], surprise)
    scatter(critic.gradient, slope, notes.move_rows[at], notes.moves[at].critic_rows)
    scatter(critic.gradient, slope, notes.view_rows[step], notes.decisions[step].critic_rows)


@compiled
def _teach_actor(notes: Notes, actor: Pupil, step: int, imitates: bool, surprise: float, bonus: float) -> None:
    decision, total, slope = notes.decisions[step], actor.slopes[0], actor.slopes[1]
    entropy, has_pushed = 0.0, False
    for at in range(decision.first, decision.end):
        entropy -= notes.moves[at].share * notes.moves[at].log_share
    for unit in range(UNITS):
        total.units[unit] = 0
    for at in range(decision.first, decision.end):
        move = notes.moves[at]
        advantage = move.value - decision.value - bonus * (move.log_share + entropy)
        reinforced = move.share * advantage + surprise * ((at == decision.chosen) - move.share)
        # A tenth, so that the gradients have the size that self-play's will have
        push = (move.taught - move.share) / 10 if imitates else reinforced
        if abs(push) > LEAST_PUSH:
            has_pushed = True
            set_slope(slope, actor.sums[at], push)
            scatter(actor.gradient, slope, notes.move_rows[at], move.actor_rows)
            for unit in range(UNITS):
                total.units[unit] += slope.units[unit]
    if has_pushed:
        scatter(actor.gradient, total, notes.view_rows[step], decision.actor_rows)


@compiled
def _reward(game: State, seat: Seat) -> float:
    if game.loser != NO_SIDE:
        return 0.0 if side_of(seat, game.rules) == game.loser else 1.0
    if game.phase != OVER or game.idle == IDLE_LIMIT:
        return 1.0 if game.out >> seat & 1 else CIRCLING_REWARD
    return 1 - 1 / game.rules.sides
