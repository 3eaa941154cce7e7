"""Hard: the network ranks the moves, and in an ending the search has the last word."""

from collections.abc import MutableSequence
from typing import Final, NamedTuple

from durak_nes.ai.ending import set_up
from durak_nes.ai.network import WeightTable, score_moves
from durak_nes.ai.search import (
    EARLY_BOUTS,
    MOST_IDLE,
    SOLVED_SLOTS,
    Search,
    begin,
    best_move,
    hards_ticks,
    is_searched,
)
from durak_nes.game.cards import CARDS, JOKERS, TAKE, Move
from durak_nes.game.chance import Stream, next_byte
from durak_nes.game.view import View

# Scoring more moves than this would take the 6502 too long.
MOST_RANKED: Final = 16
PLENTY_OF_COVERS: Final = 3
# How often, in 256, Hard makes its second choice once the cards have begun to circle
CIRCLE_BREAKING: Final = 80


class Desk(NamedTuple):
    """The room that Hard needs to think in."""

    ranked: MutableSequence[Move]
    scores: MutableSequence[int]
    solved: MutableSequence[int]
    # It holds one. Compiled code can keep a record only in an array.
    searches: MutableSequence[Search]

    @classmethod
    def empty(cls) -> "Desk":
        return cls([0] * MOST_RANKED, [0] * MOST_RANKED, [0] * SOLVED_SLOTS, [Search()])


def hards_move(table: WeightTable, desk: Desk, view: View, stream: Stream) -> Move:
    """There must be more than one legal move."""
    length = rank_moves(table, desk, view)
    if view.idle >= MOST_IDLE and next_byte(stream) < CIRCLE_BREAKING:
        return desk.ranked[1]
    return searched_move(desk, view, length) if is_searched(view) else desk.ranked[0]


def searched_move(desk: Desk, view: View, length: int) -> Move:
    """Searches the ending, for the best of the `length` moves that are ranked on the desk."""
    search = desk.searches[0]
    begin(search, desk.solved, hards_ticks(length, view.rules.allows_transfer), EARLY_BOUTS)
    return best_move(search, desk.solved, set_up(search, view), desk.ranked[:length])


def rank_moves(table: WeightTable, desk: Desk, view: View) -> int:
    """Puts the moves and their scores on the desk, best first, and gives how many there are.

    If there are too many moves, it ranks the first ones, whose cards are the lowest, and the last.
    """
    ranked, scores, length = desk.ranked, desk.scores, min(len(view.legal), MOST_RANKED)
    for index in range(length):
        ranked[index] = view.legal[index if index < length - 1 else -1]
    score_moves(table, view, ranked[:length], scores)
    for index in range(1, length):
        move, score, place = ranked[index], scores[index], index
        if move == TAKE and _is_take_idle(view):
            score = min(score, scores[0])
        while place and scores[place - 1] < score:
            ranked[place], scores[place], place = ranked[place - 1], scores[place - 1], place - 1
        ranked[place], scores[place] = move, score
    return length


def _is_take_idle(view: View) -> bool:
    """In a duel, taking a lone card that several plain cards would beat gains nothing. A hint must not teach it."""
    if len(view.attacks) > 1 or view.seats_left > 2:
        return False
    plain_covers, strong = 0, view.trumps | JOKERS
    for move in view.legal:
        plain_covers += move < CARDS and not strong >> move & 1
    return plain_covers >= PLENTY_OF_COVERS
