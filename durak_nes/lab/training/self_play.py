"""Games in, gradients out: for the actor, and for the critic, which sees all the hands.

The critic values every legal move, so the actor learns about the moves that it did not make too. What the game then
went on to show corrects the critic's value of the move that was made.
"""

from typing import Any

from durak_nes.ai.facts import Facts, facts_of
from durak_nes.fast.compiler import compiled, entry_point
from durak_nes.fast.players import Crew, crews_move
from durak_nes.fast.vectors import gather, output, scatter
from durak_nes.game.cards import Move, Seat
from durak_nes.game.chance import PLAYER_STREAM, seed_stream
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import IDLE_LIMIT, OVER
from durak_nes.game.sides import side_of
from durak_nes.game.state import NO_SIDE, State
from durak_nes.game.view import View, view_of
from durak_nes.lab.training.actor import MOST_DECISIONS, MOST_MOVES, Notes, Pupil, push_moves, share_out
from durak_nes.lab.training.critic import add_critic_move_rows, add_critic_rows
from durak_nes.lab.training.curriculum import Deals
from durak_nes.lab.training.learner import STEP, set_slope

# This turns the critic's output into a chance of escaping.
CRITIC_GAIN = 0.03 * STEP
# How much of a later decision's surprise is passed back to the one before it
TRACE_DECAY = 0.7
# A game that circles is nearly a loss for everyone still in it.
CIRCLING_REWARD = 0.15


@entry_point("the trainer")
def play_games(notes: Notes, actor: Pupil, critic: Pupil, rivals: Crew, deals: Deals, bonus: float) -> None:
    """Plays the deals, and adds to the gradients. The bonus rewards the actor for keeping several moves in mind."""
    rolls, stream = 0, notes.streams[0]
    seed_stream(stream, deals.seed, PLAYER_STREAM)
    for number in range(len(deals.games)):
        game, steps, moves = deals.games[number], 0, 0
        start_game(game, LOWEST_TRUMP)
        while game.phase != OVER and steps < MOST_DECISIONS and moves + MOST_LEGAL_MOVES < MOST_MOVES:
            view = view_of(game, game.seat, notes.legal[: list_legal_moves(game, notes.legal)], ())
            if len(view.legal) == 1 or deals.rival_sides[number] >> side_of(game.seat, game.rules) & 1:
                move = crews_move(rivals, deals.rivals[number], view, stream)
            else:
                decision = notes.decisions[steps]
                decision.seat, decision.first, decision.end = game.seat, moves, moves + len(view.legal)
                facts = facts_of(view)
                share_out(notes, actor, steps, view, facts, 1.0)
                _value_moves(notes, critic, steps, game, view, facts)
                move = _choose(notes, decision, deals.dice[rolls % len(deals.dice)])
                steps, moves, rolls = steps + 1, decision.end, rolls + 1
            play_move(game, move)
        for seat in range(game.rules.players):
            notes.returns[seat] = _reward(game, seat)
        for step in range(steps - 1, -1, -1):
            # Partners share their fate, so each learns from what the other's next decision was worth.
            decision = notes.decisions[step]
            side = side_of(decision.seat, game.rules)
            surprise = notes.returns[side] - notes.moves[decision.chosen].value
            _teach_critic(notes, critic, step, surprise)
            _teach_actor(notes, actor, step, surprise, bonus)
            notes.returns[side] = decision.value + TRACE_DECAY * surprise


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
def _choose(notes: Notes, decision: Any, dice: float) -> Move:
    """Draws a move by the actor's shares, and notes what the decision is worth on average."""
    decision.value = 0
    for at in range(decision.first, decision.end):
        decision.value += notes.moves[at].share * notes.moves[at].value
        if dice >= 0:
            decision.chosen = at
        dice -= notes.moves[at].share
    return int(notes.legal[decision.chosen - decision.first])


@compiled
def _teach_critic(notes: Notes, critic: Pupil, step: int, surprise: float) -> None:
    at, slope = notes.decisions[step].chosen, critic.slopes[0]
    set_slope(slope, critic.sums[at], surprise)
    scatter(critic.gradient, slope, notes.move_rows[at], notes.moves[at].critic_rows)
    scatter(critic.gradient, slope, notes.view_rows[step], notes.decisions[step].critic_rows)


@compiled
def _teach_actor(notes: Notes, actor: Pupil, step: int, surprise: float, bonus: float) -> None:
    decision, entropy = notes.decisions[step], 0.0
    for at in range(decision.first, decision.end):
        entropy -= notes.moves[at].share * notes.moves[at].log_share
    for at in range(decision.first, decision.end):
        move = notes.moves[at]
        advantage = move.value - decision.value - bonus * (move.log_share + entropy)
        move.push = move.share * advantage + surprise * ((at == decision.chosen) - move.share)
    push_moves(notes, actor, step)


@compiled
def _reward(game: State, seat: Seat) -> float:
    if game.loser != NO_SIDE:
        return 0.0 if side_of(seat, game.rules) == game.loser else 1.0
    if game.phase != OVER or game.idle == IDLE_LIMIT:
        return 1.0 if game.out >> seat & 1 else CIRCLING_REWARD
    return 1 - 1 / game.rules.sides
