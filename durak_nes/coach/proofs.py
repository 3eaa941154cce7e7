"""Asking the search of an ending about one move."""

from durak_nes.ai.ending import numbered_move, set_up
from durak_nes.ai.search import SOLVED_SLOTS, Search, begin, reaches
from durak_nes.game.cards import Move
from durak_nes.game.view import View


def prove(view: View, move: Move, goal: int, doubt: int, ticks: int) -> tuple[int, int]:
    """Gives the search's answer, and the ticks that it spent. A line that is too deep is given the answer `doubt`."""
    search, solved = Search(), [0] * SOLVED_SLOTS
    begin(search, solved, ticks, 0)
    search.goal, search.doubt, now = goal, doubt, set_up(search, view)
    return reaches(search, solved, now, numbered_move(search, move), 0), ticks - search.ticks_left
