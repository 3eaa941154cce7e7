"""Teaching the actor to choose as a teacher does. The teacher is another table, or the moves of recorded games."""

from typing import Any

import numpy as np

from durak_nes.ai.facts import facts_of
from durak_nes.ai.network import score_moves
from durak_nes.fast.compiler import compiled, entry_point
from durak_nes.game.cards import Move
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.legal import list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import OVER
from durak_nes.game.view import View, view_of
from durak_nes.lab.training.actor import ACTOR_GAIN, Notes, Pupil, push_moves, share_out
from durak_nes.lab.training.curriculum import Deals
from durak_nes.lab.training.examples import Scripts

# Both sides' odds are softened by this, so that the moves which the teacher likes less are learnt too.
SOFTNESS = 0.6
# A recorded move is taught with this much doubt. Without any, the gaps between scores would grow for ever.
DOUBT = 0.03
# Pushes are scaled by this, so that their size suits the learner.
PUSH = 0.1


@entry_point("the imitation of tables")
def imitate_table(notes: Notes, actor: Pupil, teacher: Any, deals: Deals) -> None:
    """The teacher plays the deals, in every seat."""
    rolls = 0
    for number in range(len(deals.games)):
        game = deals.games[number]
        start_game(game, LOWEST_TRUMP)
        while game.phase != OVER:
            view = view_of(game, game.seat, notes.legal[: list_legal_moves(game, notes.legal)], ())
            move = view.legal[0]
            if len(view.legal) > 1:
                move, rolls = _ask_teacher(notes, teacher, view, deals.dice[rolls % len(deals.dice)]), rolls + 1
                _teach(notes, actor, view)
            play_move(game, move)


@entry_point("the imitation of games")
def imitate_games(notes: Notes, actor: Pupil, scripts: Scripts) -> None:
    for number in range(len(scripts.games)):
        game = scripts.games[number]
        start_game(game, scripts.leaders[number])
        for at in range(scripts.starts[number], scripts.ends[number]):
            move, length = np.int64(scripts.moves[at]), list_legal_moves(game, notes.legal)
            if length > 1 and scripts.teachers[number] >> game.seat & 1:
                for index in range(length):
                    notes.teachers_shares[index] = DOUBT / length + (1 - DOUBT) * (notes.legal[index] == move)
                _teach(notes, actor, view_of(game, game.seat, notes.legal[:length], ()))
            play_move(game, int(move))


@compiled
def _ask_teacher(notes: Notes, teacher: Any, view: View, dice: float) -> Move:
    """Notes the share that the teacher gives each move, and draws a move by those."""
    scores, shares, total = notes.teachers_scores[: len(view.legal)], notes.teachers_shares, 0.0
    score_moves(teacher, view, view.legal, scores)
    top, move = scores[0], view.legal[0]
    for score in scores:
        top = max(top, score)
    for index in range(len(scores)):
        shares[index] = np.exp(max(SOFTNESS * ACTOR_GAIN * (scores[index] - top) / len(teacher.bands), -30))
        total += shares[index]
    for index in range(len(scores)):
        shares[index] /= total
        if dice >= 0:
            move = view.legal[index]
        dice -= shares[index]
    return move


@compiled
def _teach(notes: Notes, actor: Pupil, view: View) -> None:
    notes.decisions[0].first, notes.decisions[0].end = 0, len(view.legal)
    share_out(notes, actor, 0, view, facts_of(view), SOFTNESS)
    for index in range(len(view.legal)):
        notes.moves[index].push = PUSH * (notes.teachers_shares[index] - notes.moves[index].share)
    push_moves(notes, actor, 0)
