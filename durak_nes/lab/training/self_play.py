"""Actor-critic self-play: games in, gradients out.

The critic values every legal move, so the actor learns about those that it did not make too. What the game then went
on to show corrects the critic's view of the one that it did.
"""

from functools import partial
from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai.facts import facts_of
from durak_nes.ai.network import UNITS
from durak_nes.ai.rows import MOST_MOVE_ROWS, MOST_VIEW_ROWS, ROWS, move_rows, view_rows
from durak_nes.ai.thrift import thrifty_move
from durak_nes.fast.compiler import compiled
from durak_nes.fast.engine import Ints, Records
from durak_nes.fast.vectors import gather, scatter
from durak_nes.game.cards import CARDS, Seat
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.legal import list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import IDLE_LIMIT, MAX_SEATS, OVER
from durak_nes.game.sides import side_of
from durak_nes.game.state import NO_SIDE, State
from durak_nes.game.view import View, view_of
from durak_nes.lab.training.critic import CRITIC_ROWS, add_critic_move_rows, add_critic_rows
from durak_nes.lab.training.learner import STEP, Cells, Floats, Words, aligned

# A net's output is this times the sum of its first half of units less its second half.
ACTOR_GAIN, CRITIC_GAIN = 0.25 * STEP, 0.03 * STEP
TRACE_DECAY = 0.7
# A game that circles is nearly a loss for everyone still in it.
CIRCLING_REWARD = 0.15
# A push below this is not worth the time that it takes to apply.
LEAST_PUSH = 3e-4
MOST_DECISIONS, MOST_MOVES = 1024, 8192
HALF = UNITS // 2


class Workspace(NamedTuple):
    """One thread's gradients, and its notes on the game in play: a row a decision, or a row a move."""

    actor_gradient: Floats
    critic_gradient: Floats
    legal: Any
    seat: Ints
    chosen: Ints
    first_move: Ints
    rows: Words
    view_length: Ints
    critic_length: Ints
    value: Floats
    move_rows: Words
    move_length: Ints
    critic_move_length: Ints
    move_units: Words
    critic_units: Words
    move_value: Floats
    chance: Floats
    log_chance: Floats
    zeros: Words
    view_units: Words
    slopes: Floats
    returns: Floats

    @classmethod
    def empty(cls) -> "Workspace":
        ints, words, floats = (partial(aligned, kind) for kind in (np.int64, np.int16, np.float32))
        return cls(
            actor_gradient=floats(ROWS, UNITS),
            critic_gradient=floats(CRITIC_ROWS, UNITS),
            legal=ints(64),
            seat=ints(MOST_DECISIONS),
            chosen=ints(MOST_DECISIONS),
            first_move=ints(MOST_DECISIONS + 1),
            rows=words(MOST_DECISIONS, MOST_VIEW_ROWS + 2 * CARDS + 6),
            view_length=ints(MOST_DECISIONS),
            critic_length=ints(MOST_DECISIONS),
            value=floats(MOST_DECISIONS),
            move_rows=words(MOST_MOVES, MOST_MOVE_ROWS + 1),
            move_length=ints(MOST_MOVES),
            critic_move_length=ints(MOST_MOVES),
            move_units=words(MOST_MOVES, UNITS),
            critic_units=words(MOST_MOVES, UNITS),
            move_value=floats(MOST_MOVES),
            chance=floats(MOST_MOVES),
            log_chance=floats(MOST_MOVES),
            zeros=words(UNITS),
            view_units=words(2, UNITS),
            slopes=floats(2, UNITS),
            returns=floats(MAX_SEATS),
        )


@compiled
def output(units: Words) -> int:
    total = 0
    for unit in range(HALF):
        total += max(units[unit], np.int16(0)) - max(units[HALF + unit], np.int16(0))
    return total


@compiled
def _slope(slope: Floats, units: Words, error: float) -> None:
    push = np.float32(error)
    for unit in range(UNITS):
        slope[unit] = (push if unit < HALF else -push) if units[unit] > 0 else np.float32(0)


@compiled
def _score_moves(work: Workspace, actor: Cells, critic: Cells, step: int, game: State, view: View) -> None:
    """Leaves the actor's outputs in log_chance."""
    rows, first, moves = work.rows[step], work.first_move[step], len(view.legal)
    facts, actor_view, critic_view = facts_of(view), work.view_units[0], work.view_units[1]
    length = work.view_length[step] = view_rows(facts, rows)
    work.critic_length[step] = add_critic_rows(game, facts, rows, length)
    gather(actor_view, work.zeros, actor, rows, length)
    gather(critic_view, work.zeros, critic, rows, work.critic_length[step])
    for at in range(first, first + moves):
        move, rows = work.legal[at - first], work.move_rows[at]
        length = work.move_length[at] = move_rows(facts, move, rows)
        work.critic_move_length[at] = add_critic_move_rows(game, facts, move, rows, length)
        gather(work.move_units[at], actor_view, actor, rows, length)
        gather(work.critic_units[at], critic_view, critic, rows, work.critic_move_length[at])
        work.log_chance[at] = ACTOR_GAIN * output(work.move_units[at])
        work.move_value[at] = 0.5 + CRITIC_GAIN * output(work.critic_units[at])
    work.seat[step], work.first_move[step + 1] = game.seat, first + moves


@compiled
def _choose(work: Workspace, step: int, dice: float) -> int:
    moves, chance, logs = range(work.first_move[step], work.first_move[step + 1]), work.chance, work.log_chance
    top, total, value = np.float32(-1e9), np.float32(0), np.float32(0)
    for at in moves:
        top = max(top, logs[at])
    for at in moves:
        logs[at] = max(logs[at] - top, np.float32(-30))
        chance[at] = np.exp(logs[at])
        total += chance[at]
    log_total = np.log(total)
    for at in moves:
        chance[at] /= total
        logs[at] -= log_total
        value += chance[at] * work.move_value[at]
        if dice >= 0:
            work.chosen[step] = at
        dice -= chance[at]
    work.value[step] = value
    return int(work.legal[work.chosen[step] - work.first_move[step]])


@compiled
def _teach_critic(work: Workspace, step: int, error: float) -> None:
    at = work.chosen[step]
    _slope(work.slopes[0], work.critic_units[at], error)
    scatter(work.critic_gradient, work.slopes[0], work.move_rows[at], work.critic_move_length[at])
    scatter(work.critic_gradient, work.slopes[0], work.rows[step], work.critic_length[step])


@compiled
def _teach_actor(work: Workspace, step: int, correction: float, entropy_bonus: float) -> None:
    total, slope, chance, logs = work.slopes[0], work.slopes[1], work.chance, work.log_chance
    moves = range(work.first_move[step], work.first_move[step + 1])
    entropy, pushed = 0.0, False
    for at in moves:
        entropy -= chance[at] * logs[at]
    for unit in range(UNITS):
        total[unit] = 0
    for at in moves:
        advantage = work.move_value[at] - work.value[step] - entropy_bonus * (logs[at] + entropy)
        push = chance[at] * advantage + correction * ((at == work.chosen[step]) - chance[at])
        if abs(push) > LEAST_PUSH:
            pushed = True
            _slope(slope, work.move_units[at], push)
            scatter(work.actor_gradient, slope, work.move_rows[at], work.move_length[at])
            for unit in range(UNITS):
                total[unit] += slope[unit]
    if pushed:
        scatter(work.actor_gradient, total, work.rows[step], work.view_length[step])


@compiled
def _reward(game: State, seat: Seat) -> float:
    if game.loser != NO_SIDE:
        return 0.0 if side_of(seat, game.rules) == game.loser else 1.0
    if game.phase != OVER or game.idle == IDLE_LIMIT:
        return 1.0 if game.out >> seat & 1 else CIRCLING_REWARD
    return 1 - 1 / game.rules.sides


class Deals(NamedTuple):
    """A row for each game. The games are not yet dealt, and a thrifty side of -1 is nobody."""

    games: Records
    thrifty_sides: Ints
    # One number from 0 to 1 for each decision. They are used in a ring.
    dice: Floats


@compiled
def play_games(work: Workspace, actor: Cells, critic: Cells, deals: Deals, entropy_bonus: float) -> None:
    """Play the deals, and add to the workspace's gradients."""
    returns, rolls = work.returns, 0
    for number in range(len(deals.games)):
        game, steps = deals.games[number], 0
        start_game(game, LOWEST_TRUMP)
        while game.phase != OVER and steps < MOST_DECISIONS and work.first_move[steps] + 64 < MOST_MOVES:
            view = view_of(game, game.seat, work.legal[: list_legal_moves(game, work.legal)], ())
            if len(view.legal) == 1 or side_of(game.seat, game.rules) == deals.thrifty_sides[number]:
                move = thrifty_move(view)
            else:
                _score_moves(work, actor, critic, steps, game, view)
                move = _choose(work, steps, deals.dice[rolls % len(deals.dice)])
                steps, rolls = steps + 1, rolls + 1
            play_move(game, move)
        for seat in range(game.rules.players):
            returns[seat] = _reward(game, seat)
        for step in range(steps - 1, -1, -1):
            # Partners share their fate, so each learns from what the other's next decision was worth.
            side = side_of(work.seat[step], game.rules)
            error = returns[side] - work.move_value[work.chosen[step]]
            _teach_critic(work, step, error)
            _teach_actor(work, step, error, entropy_bonus)
            returns[side] = work.value[step] + TRACE_DECAY * error
