"""Playing a guessed game to its end, with Hard's network in every seat, and solving the ending where that is quick."""

from typing import Any, Final, NamedTuple

import numpy as np

from durak_nes.ai.ending import DRAW, LOSS, MOST_NUMBERED, WIN, cards_in_play, is_open_duel, numbered_move, set_up
from durak_nes.ai.hard import Desk, rank_moves
from durak_nes.ai.network import WeightTable
from durak_nes.ai.search import MOST_IDLE, NO, OUT_OF_TICKS, YES, reaches
from durak_nes.fast.compiler import compiled
from durak_nes.fast.players import fast_desk, fast_table
from durak_nes.game.cards import Seat
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import LEAD, OVER
from durak_nes.game.sides import side_of
from durak_nes.game.state import NO_SIDE, State
from durak_nes.game.view import View, view_of

UNSOLVED: Final = -1
# A playout that is longer than this is circling, and counts as a draw.
MOST_MOVES: Final = 400
MOST_DEPTH: Final = 60 - MOST_IDLE
SLOTS: Final = 1 << 14
STAMPS: Final = 1 << 11
# One of the network's decisions takes about as long as this many ticks of the search.
DECISION_TICKS: Final = 100


class Playground(NamedTuple):
    table: Any
    desk: Desk
    legal: Any
    # The work done so far in this decision, in ticks
    work: Any

    @classmethod
    def of(cls, table: WeightTable) -> "Playground":
        return cls(fast_table(table), fast_desk(SLOTS), np.zeros(MOST_LEGAL_MOVES, np.int64), np.zeros(1, np.int64))


@compiled
def forget(ground: Playground) -> None:
    """Empties the table of solved positions."""
    ground.desk.searches[0].stamp = 0
    for slot in range(SLOTS):
        ground.desk.solved[slot] = 0


@compiled
def is_solvable(view: View) -> bool:
    return is_open_duel(view) and cards_in_play(view) <= MOST_NUMBERED and view.idle < MOST_IDLE


@compiled
def begin_search(ground: Playground, ticks: int) -> None:
    """A new stamp makes the table's older entries count for nothing."""
    search = ground.desk.searches[0]
    if search.stamp == STAMPS - 1:
        forget(ground)
    search.stamp += 1
    search.ticks_left, search.early_bouts, search.most_depth, search.doubt = ticks, 0, MOST_DEPTH, NO


@compiled
def play_out(ground: Playground, game: State, seat: Seat, ticks: int) -> int:
    """Gives the seat's result. A try at solving the ending gets `ticks`. If it fails, the next bout tries again."""
    has_tried, side = False, side_of(seat, game.rules)
    for _ in range(MOST_MOVES):
        if game.phase == OVER:
            return DRAW if game.loser == NO_SIDE else LOSS if game.loser == side else WIN
        if game.out >> seat & 1 and not game.rules.has_teams:
            return WIN
        view = view_of(game, game.seat, ground.legal[: list_legal_moves(game, ground.legal)], ())
        move = view.legal[0]
        if len(view.legal) > 1:
            length = rank_moves(ground.table, ground.desk, view)
            ground.work[0] += DECISION_TICKS
            move = ground.desk.ranked[0]
            if is_solvable(view) and (view.phase == LEAD or not has_tried):
                has_tried, result = True, _solve(ground, view, length, ticks)
                if result != UNSOLVED:
                    return result if side_of(game.seat, game.rules) == side else WIN - result
        play_move(game, move)
    return DRAW


@compiled
def _solve(ground: Playground, view: View, length: int, ticks: int) -> int:
    """The mover's result, or UNSOLVED. Its moves are ranked on the desk."""
    search, result = ground.desk.searches[0], LOSS
    begin_search(ground, ticks)
    now = set_up(search, view)
    # A move that doesn't even draw can't win, so it is searched only once.
    for move in ground.desk.ranked[:length]:
        answer = YES
        while answer == YES and result < WIN:
            search.goal = result + 1
            answer = reaches(search, ground.desk.solved, now, numbered_move(search, move), 0)
            result += answer == YES
        if answer == OUT_OF_TICKS or result == WIN:
            result = UNSOLVED if answer == OUT_OF_TICKS else WIN
            break
    ground.work[0] += ticks - search.ticks_left
    return result
