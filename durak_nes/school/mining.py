"""Puzzles, mined from the endings of self-play."""

import random
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Final

from durak_nes.ai.ending import DRAW, Ending, OutOfTimeError
from durak_nes.ai.levels import Thrifty, Weighted
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.position import Position
from durak_nes.game.rules import DEFEND, LEAD
from durak_nes.game.view import View
from durak_nes.school.puzzles import GRADES, MOST_PUZZLE_CARDS, PUZZLE_RULES, Puzzle, open_ending
from durak_nes.school.solver import Solver

# The cartridge must be able to judge all the first moves in this many ticks, which is about two seconds.
MOST_TICKS: Final = 45_000
GAMES_A_SHIFT: Final = 50


def mine(count: int, shifts: Iterable[list[list[Puzzle]]]) -> list[Puzzle]:
    """Finds equally many puzzles of each grade, easiest first. A game gives at most one, the hardest still needed."""
    wanted = {grade: len(range(index, count, len(GRADES))) for index, grade in enumerate(GRADES)}
    found: dict[object, Puzzle] = {}
    for shift in shifts:
        for candidates in shift:
            if puzzle := next((one for one in candidates if wanted[one.grade] and _shape(one) not in found), None):
                wanted[puzzle.grade] -= 1
                found[_shape(puzzle)] = puzzle
        if len(found) == count:
            break
    return sorted(found.values(), key=lambda puzzle: (GRADES.index(puzzle.grade), len(puzzle.position.cards)))


def dig(seed: int, shift: int) -> list[list[Puzzle]]:
    """Plays these games, and gives the list of puzzles found in each."""
    dice = random.Random(f"puzzles/{seed}/{shift}")
    return [[*filter(None, map(_graded, _endings(dice)))] for _ in range(GAMES_A_SHIFT)]


def _endings(dice: random.Random) -> Iterator[Position]:
    players = [Weighted(Weights().profile(who)) for who in dice.sample(CHARACTERS, 2)]
    game, stream = Game(PUZZLE_RULES, deck_of(PUZZLE_RULES, dice.randrange(SEEDS))), Stream(0)
    while not game.over:
        is_small = PUZZLE_RULES.deck - game.discard.bit_count() <= MOST_PUZZLE_CARDS
        if is_small and not game.talon and game.phase in (LEAD, DEFEND) and len(game.legal) > 1:
            hands = game.hands[game.seat], game.hands[1 - game.seat]
            yield open_ending(game.trump, hands, game.attacks, game.covers)
        game.play(players[game.seat].choose(game.view(), stream))


def _graded(position: Position) -> Puzzle | None:
    view = Game.at(position).view()
    solver, cheapest = Solver(view), Thrifty().choose(view, Stream(0))
    if solver.wins(solver.choices(solver.root)[cheapest]) or len(solver.winning_moves()) != 1 or not _is_quick(view):
        return None
    length, only_moves = solver.length(solver.root), solver.only_moves()
    if length >= 6 and only_moves >= 4 and len(view.legal) >= 4:
        return Puzzle("fiendish", position)
    if length >= 5 and only_moves >= 3:
        return Puzzle("hard", position)
    if length >= 4:
        return Puzzle("tricky", position) if only_moves >= 2 else None
    return Puzzle(GRADES[length - 2], position) if length >= 2 else None


def _is_quick(view: View) -> bool:
    ending = Ending(view)
    ending.ticks_left = MOST_TICKS
    with suppress(OutOfTimeError):
        for move in view.legal:
            ending.aim(DRAW)
            ending.reaches(ending.root, move, False, 1)
        return True
    return False


def _shape(puzzle: Puzzle) -> object:
    """Puzzles in which the same cards beat and match one another are the same puzzle."""
    position, ending = puzzle.position, Ending(puzzle.view)
    cards = [card for held in (*position.hands, ending.root.table) for card in ending.order if held >> card & 1]
    meetings = [(ending.beaters[card] >> other & 1, card >> 2 == other >> 2) for card in cards for other in cards]
    return tuple(map(int.bit_count, position.hands)), tuple(meetings)
