"""Puzzles, mined from the endings of self-play."""

import random
from collections.abc import Iterable, Iterator
from typing import Final

from durak_nes.ai.ending import DRAW
from durak_nes.ai.levels import Thrifty, Weighted
from durak_nes.ai.search import NO
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.coach.proofs import prove
from durak_nes.extras import has_numba
from durak_nes.game.cards import members
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.position import Position
from durak_nes.game.rules import DEFEND, LEAD
from durak_nes.game.view import View
from durak_nes.school.puzzles import GRADES, MOST_PUZZLE_CARDS, PUZZLE_RULES, Puzzle, open_ending
from durak_nes.school.solver import Engine, Solver, plain_engine

# The cartridge must be able to judge all the first moves in this many ticks, which is about two seconds.
MOST_TICKS: Final = 14_000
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


def fastest_engine() -> Engine:
    """Call it before forking, so that it compiles only once. Either engine finds the same puzzles."""
    if not has_numba():
        return plain_engine
    from durak_nes.fast.solver import compiled_engine

    Solver(Game.at(next(_endings(random.Random(0)))).view(), engine=compiled_engine).winning_moves()
    return compiled_engine


def dig(engine: Engine, seed: int, shift: int) -> list[list[Puzzle]]:
    """Plays these games, and gives the list of puzzles found in each."""
    dice = random.Random(f"puzzles/{seed}/{shift}")
    return [[*filter(None, (_graded(ending, engine) for ending in _endings(dice)))] for _ in range(GAMES_A_SHIFT)]


def _endings(dice: random.Random) -> Iterator[Position]:
    players = [Weighted(Weights().profile(who)) for who in dice.sample(CHARACTERS, 2)]
    game, stream = Game(PUZZLE_RULES, deck_of(PUZZLE_RULES, dice.randrange(SEEDS))), Stream(0)
    while not game.over:
        is_small = PUZZLE_RULES.deck - game.discard.bit_count() <= MOST_PUZZLE_CARDS
        if is_small and not game.talon and game.phase in (LEAD, DEFEND) and len(game.legal) > 1:
            hands = game.hands[game.seat], game.hands[1 - game.seat]
            yield open_ending(game.trump, hands, game.attacks, game.covers)
        game.play(players[game.seat].choose(game.view(), stream))


def _graded(position: Position, engine: Engine) -> Puzzle | None:
    view = Game.at(position).view()
    solver, cheapest = Solver(view, engine=engine), Thrifty().choose(view, Stream(0))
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
    return sum(prove(view, move, DRAW, NO, MOST_TICKS)[1] for move in view.legal) < MOST_TICKS


def _shape(puzzle: Puzzle) -> object:
    """Puzzles in which the same cards beat and match one another are the same puzzle."""
    solver = Solver(puzzle.view)
    ending, now = solver.ending, solver.root
    ours, theirs = (now.attacker, now.defender) if now.we_attack else (now.defender, now.attacker)
    cards = [card for held in (ours, theirs, now.in_play ^ ours ^ theirs) for card in members(held)]
    meetings = [
        (ending.beaters[one] >> other & 1, ending.same_rank[one] >> other & 1) for one in cards for other in cards
    ]
    return ours.bit_count(), theirs.bit_count(), tuple(meetings)
