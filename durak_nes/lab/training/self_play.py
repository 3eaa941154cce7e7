"""Actor-critic self-play: games in, gradients out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from durak_nes.ai.features import MOST_MOVE_ROWS, ROWS, move_rows, view_rows
from durak_nes.ai.network import UNITS
from durak_nes.game.cards import CARD_BITS, CARDS, RED_JOKER, SHOW
from durak_nes.game.rules import DEFEND, IDLE_LIMIT, LEAD, MAX_SEATS, OVER
from durak_nes.lab.training import fast_game as g
from durak_nes.lab.training.compiled import compiled
from durak_nes.lab.training.fast_facts import CRITIC_ROWS, add_critic_rows, facts_of
from durak_nes.lab.training.fast_game import Ints

Floats = NDArray[np.float32]

CRITIC_UNITS = 32
# A net's output is this times the sum of its first half of units less its second half.
ACTOR_GAIN, CRITIC_GAIN = 0.25, 0.05
TRACE_DECAY = 0.75
ENTROPY_BONUS = 0.01
# A game that circles is nearly a loss for everyone still in it.
CIRCLING_REWARD = 0.15
MOST_DECISIONS, MOST_MOVES, MOST_ROWS = 1024, 8192, 160


class Workspace(NamedTuple):
    """One thread's gradients, and its notes on the game in play: a row a decision, or a row a move."""

    actor_gradient: Floats
    critic_gradient: Floats
    game: Ints
    legal: Ints
    seat: Ints
    chosen: Ints
    first_move: Ints
    rows: Ints
    view_length: Ints
    critic_length: Ints
    critic_units: Floats
    value: Floats
    move_rows: Ints
    move_length: Ints
    move_units: Floats
    chance: Floats
    sums: Floats
    returns: Floats

    @classmethod
    def empty(cls) -> "Workspace":
        def ints(*shape: int) -> Ints:
            return np.zeros(shape, np.int64)

        def floats(*shape: int) -> Floats:
            return np.zeros(shape, np.float32)

        return cls(
            actor_gradient=floats(ROWS, UNITS),
            critic_gradient=floats(CRITIC_ROWS, CRITIC_UNITS),
            game=ints(g.FIELDS),
            legal=ints(64),
            seat=ints(MOST_DECISIONS),
            chosen=ints(MOST_DECISIONS),
            first_move=ints(MOST_DECISIONS + 1),
            rows=ints(MOST_DECISIONS, MOST_ROWS),
            view_length=ints(MOST_DECISIONS),
            critic_length=ints(MOST_DECISIONS),
            critic_units=floats(MOST_DECISIONS, CRITIC_UNITS),
            value=floats(MOST_DECISIONS),
            move_rows=ints(MOST_MOVES, MOST_MOVE_ROWS),
            move_length=ints(MOST_MOVES),
            move_units=floats(MOST_MOVES, UNITS),
            chance=floats(MOST_MOVES),
            sums=floats(2, UNITS),
            returns=floats(MAX_SEATS),
        )


@compiled
def _gather(units: Floats, table: Floats, rows: Ints, length: int) -> None:
    for index in range(0, length - 3, 4):
        a, b, c, d = table[rows[index]], table[rows[index + 1]], table[rows[index + 2]], table[rows[index + 3]]
        for unit in range(len(a)):
            units[unit] += a[unit] + b[unit] + c[unit] + d[unit]
    for index in range(length & ~3, length):
        a = table[rows[index]]
        for unit in range(len(a)):
            units[unit] += a[unit]


@compiled
def _scatter(table: Floats, slope: Floats, rows: Ints, length: int) -> None:
    for index in range(length):
        row = table[rows[index]]
        for unit in range(len(row)):
            row[unit] += slope[unit]


@compiled
def _output(units: Floats) -> float:
    half, total = len(units) // 2, np.float32(0)
    for unit in range(half):
        total += max(units[unit], np.float32(0)) - max(units[half + unit], np.float32(0))
    return float(total)


@compiled
def _slope(slope: Floats, units: Floats, error: float) -> None:
    half, push = len(units) // 2, np.float32(error)
    for unit in range(half):
        slope[unit] = push if units[unit] > 0 else np.float32(0)
        slope[half + unit] = -push if units[half + unit] > 0 else np.float32(0)


@compiled
def thrifty(game: Ints, legal: Ints, moves: int) -> int:
    best, best_cost = legal[moves - 1], 4 * CARDS
    for move in legal[:moves]:
        card = move & CARD_BITS
        cost = card + CARDS * (2 if card >= RED_JOKER else game[g.TRUMPS] >> card & 1)
        if move < SHOW and cost < best_cost:
            best, best_cost = move, cost
    adding = game[g.PHASE] != LEAD and game[g.PHASE] != DEFEND
    return int(legal[moves - 1] if adding and game[g.TALON] and best_cost >= CARDS else best)


@compiled
def _decide(work: Workspace, actor: Floats, critic: Floats, step: int, moves: int, dice: float) -> int:
    game, rows, first, chance = work.game, work.rows[step], work.first_move[step], work.chance
    facts = facts_of(game)
    length = work.view_length[step] = view_rows(facts, rows)
    work.critic_length[step] = add_critic_rows(game, facts, rows, length)
    work.critic_units[step] = 0
    _gather(work.critic_units[step], critic, rows, work.critic_length[step])
    work.value[step] = 0.5 + CRITIC_GAIN * _output(work.critic_units[step])
    base = work.sums[0]
    base[:] = 0
    _gather(base, actor, rows, length)
    top, total = -1e9, 0.0
    for at in range(first, first + moves):
        work.move_length[at] = move_rows(facts, work.legal[at - first], work.move_rows[at])
        units = work.move_units[at]
        for unit in range(UNITS):
            units[unit] = base[unit]
        _gather(units, actor, work.move_rows[at], work.move_length[at])
        chance[at] = ACTOR_GAIN * _output(units)
        top = max(top, chance[at])
    for at in range(first, first + moves):
        chance[at] = np.exp(max(chance[at] - top, -30.0))
        total += chance[at]
    chosen = first
    for at in range(first, first + moves):
        chance[at] /= total
        if dice >= 0:
            chosen = at
        dice -= chance[at]
    work.seat[step], work.chosen[step], work.first_move[step + 1] = game[g.SEAT], chosen, first + moves
    return int(work.legal[chosen - first])


@compiled
def _learn(work: Workspace, step: int, advantage: float) -> None:
    total, slope, chance = work.sums[0], work.sums[1], work.chance
    _slope(slope, work.critic_units[step], advantage)
    _scatter(work.critic_gradient, slope, work.rows[step], work.critic_length[step])
    moves = range(work.first_move[step], work.first_move[step + 1])
    entropy = 0.0
    for at in moves:
        entropy -= chance[at] * np.log(chance[at])
    total[:] = 0
    for at in moves:
        push = advantage * ((at == work.chosen[step]) - chance[at])
        push -= ENTROPY_BONUS * chance[at] * (np.log(chance[at]) + entropy)
        if abs(push) > 1e-5:
            _slope(slope, work.move_units[at], push)
            _scatter(work.actor_gradient, slope, work.move_rows[at], work.move_length[at])
            for unit in range(UNITS):
                total[unit] += slope[unit]
    _scatter(work.actor_gradient, total, work.rows[step], work.view_length[step])


@compiled
def _reward(game: Ints, seat: int) -> float:
    if game[g.DURAK] >= 0:
        return 0.0 if (seat & 1 if game[g.TEAMS] else seat) == game[g.DURAK] else 1.0
    if game[g.PHASE] != OVER or game[g.IDLE] == IDLE_LIMIT:
        return 1.0 if game[g.OUT] >> seat & 1 else CIRCLING_REWARD
    return float(1 - 1 / (2 if game[g.TEAMS] else game[g.PLAYERS]))


@compiled
def play_games(
    work: Workspace, actor: Floats, critic: Floats, options: Ints, decks: Ints, thrifty_seats: Ints, dice: Floats
) -> None:
    """Play a game for each row of options, and add to the workspace's gradients. Decks end in -1s."""
    game, returns = work.game, work.returns
    for number in range(len(options)):
        size = CARDS
        while decks[number, size - 1] < 0:
            size -= 1
        g.deal(game, options[number], decks[number, :size])
        steps = 0
        while game[g.PHASE] != OVER and steps < MOST_DECISIONS and work.first_move[steps] + 64 < MOST_MOVES:
            moves = g.legal_moves(game, work.legal)
            if moves == 1 or game[g.SEAT] == thrifty_seats[number]:
                g.play(game, thrifty(game, work.legal, moves))
            else:
                g.play(game, _decide(work, actor, critic, steps, moves, dice[number, steps]))
                steps += 1
        for seat in range(game[g.PLAYERS]):
            returns[seat] = _reward(game, seat)
        for step in range(steps - 1, -1, -1):
            seat, value = work.seat[step], work.value[step]
            _learn(work, step, returns[seat] - value)
            returns[seat] = value + TRACE_DECAY * (returns[seat] - value)


@compiled
def apply_gradients(weights: Floats, squares: Floats, first: Floats, second: Floats, rate: float, bound: float) -> None:
    """A step of RMSProp on flat arrays, from two workspaces' gradients, which it clears."""
    step, most = np.float32(rate), np.float32(bound)
    for index in range(len(weights)):
        gradient = first[index] + second[index]
        first[index] = second[index] = 0
        square = np.float32(0.995) * squares[index] + np.float32(0.005) * gradient * gradient + np.float32(1e-12)
        squares[index] = square
        moved = weights[index] + step * gradient / (np.sqrt(square) + np.float32(1e-2))
        weights[index] = min(max(moved, -most), most)
