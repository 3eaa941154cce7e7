"""Measures the coach: does it find a blunder that was planted in a game? An exact solver is the judge."""

import random
from collections import Counter

from durak_nes.ai.ending import DRAW, LOSS, WIN
from durak_nes.ai.levels import Hard, Weighted
from durak_nes.ai.network import Network
from durak_nes.ai.search import is_searched
from durak_nes.ai.weights import Weights
from durak_nes.coach.review import review
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.game.view import View
from durak_nes.school.solver import Solver, TooLargeError


def plant_and_review(network: Network, most_positions: int, number: int) -> Counter[str]:
    """Seat 0 plays as Hard against Normal, except for one random move that the solver proves to lose."""
    dice, rules = random.Random(f"blunders/{number}"), Rules(players=2 + number % 2)
    game = Game(rules, deck_of(rules, dice.randrange(SEEDS)))
    _play_on(game, network)
    values = _values(game, most_positions)
    blunders = [
        (at, move) for at, of in values.items() for move, value in of.items() if value == LOSS < max(of.values())
    ]
    if not blunders:
        return Counter()
    at, blunder = dice.choice(blunders)
    game = Record(rules, tuple(game.deck), (*Record.of(game).moves[:at], blunder)).played()
    _play_on(game, network)
    marked = {mark.move_number for mark in review(Record.of(game), 0, network).mistakes}
    values = _values(game, most_positions)
    best = {at for at, of in values.items() if of[game.history[at][1]] == max(of.values())}
    return Counter(planted=1, found=int(at in marked), best=len(best), best_marked=len(best & marked))


def _play_on(game: Game, network: Network) -> None:
    hard, normal, stream = Hard(network), Weighted(Weights().profile("normal")), Stream(0)
    while not game.over:
        game.play((normal if game.seat else hard).choose(game.view(), stream))


def _values(played: Game, most_positions: int) -> dict[int, dict[int, int]]:
    """Gives the result of every legal move, at each of seat 0's turns that is small enough to solve."""
    game, values = Record.of(played).dealt(), {}
    for at, (seat, move) in enumerate(played.history):
        if seat == 0 and len(game.legal) > 1 and is_searched(view := game.view()):
            values[at] = _solved(view, most_positions)
        game.play(move)
    return {at: of for at, of in values.items() if of}


def _solved(view: View, most_positions: int) -> dict[int, int]:
    winning, drawing = (Solver(view, goal, most_positions) for goal in (WIN, DRAW))
    try:
        afters = winning.choices(winning.root).items()
        return {move: WIN if winning.wins(after) else DRAW if drawing.wins(after) else LOSS for move, after in afters}
    except TooLargeError:
        return {}
