"""Teaching the table of chances, from the results of games that the finished table of moves plays against itself."""

from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai.chances import CHANCE_GAIN
from durak_nes.ai.facts import facts_of
from durak_nes.ai.hard import rank_moves
from durak_nes.ai.rows import move_rows, view_rows
from durak_nes.fast.compiler import entry_point
from durak_nes.fast.vectors import gather, output, scatter
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.legal import list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import OVER
from durak_nes.game.sides import side_of
from durak_nes.game.view import view_of
from durak_nes.lab.training.actor import MOST_DECISIONS, Notes, Pupil
from durak_nes.lab.training.curriculum import Deals
from durak_nes.lab.training.learner import set_slope

# The share of moves that are made at random, so that the table learns what a poor move costs
ASTRAY = 0.02
# How much of a move's target comes from the game's later results, rather than from the chance after the next move
TRACE_DECAY = 0.8
# Pushes are scaled by this, so that their size suits the learner.
PUSH = 0.1


class Mover(NamedTuple):
    """The table of moves, and room for it to think in."""

    table: Any
    desk: Any


@entry_point("the fitting of chances")
def fit_chances(notes: Notes, pupil: Pupil, mover: Mover, deals: Deals) -> None:
    """Plays the deals, and adds to the gradient."""
    rolls = 0
    for number in range(len(deals.games)):
        game, steps = deals.games[number], 0
        start_game(game, LOWEST_TRUMP)
        while game.phase != OVER and steps < MOST_DECISIONS:
            view = view_of(game, game.seat, notes.legal[: list_legal_moves(game, notes.legal)], ())
            move, decision, dice = view.legal[0], notes.decisions[steps], deals.dice[rolls % len(deals.dice)]
            decision.chosen = len(view.legal) > 1 and dice < ASTRAY
            if decision.chosen:
                move = view.legal[int(dice / ASTRAY * len(view.legal)) % len(view.legal)]
            elif len(view.legal) > 1:
                rank_moves(mover.table, mover.desk, view)
                move = mover.desk.ranked[0]
            facts, rows = facts_of(view), notes.view_rows[steps]
            length = view_rows(facts, rows)
            decision.seat, decision.actor_rows = game.seat, length + move_rows(facts, move, rows[length:])
            gather(pupil.sums[steps], pupil.sums[-1], pupil.cells, rows, decision.actor_rows)
            decision.value = 1 / (1 + np.exp(-CHANCE_GAIN * output(pupil.sums[steps])))
            steps, rolls = steps + 1, rolls + 1
            play_move(game, move)
        for seat in range(game.rules.players):
            notes.returns[seat] = side_of(seat, game.rules) != game.loser
        for step in range(steps - 1, -1, -1):
            decision = notes.decisions[step]
            surprise = notes.returns[decision.seat] - decision.value
            set_slope(pupil.slopes[0], pupil.sums[step], PUSH * surprise)
            scatter(pupil.gradient, pupil.slopes[0], notes.view_rows[step], decision.actor_rows)
            notes.returns[decision.seat] = decision.value + TRACE_DECAY * surprise
            # What follows a random move says nothing about the moves before it.
            if decision.chosen:
                break
