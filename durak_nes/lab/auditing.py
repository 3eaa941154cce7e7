"""Measures the coach's marks against Master, on games of a pupil who always plays the obvious move."""

import random
from collections import Counter

from durak_nes.ai.levels import Thrifty, Weighted
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.ai.weights import Weights
from durak_nes.coach.hints import hint_for
from durak_nes.coach.reasons import GENERAL_REASONS
from durak_nes.coach.review import review
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.lab.judging import compare_moves, judge

# In shares of the chance of escaping
GAIN, LOSS, BLUNDER = 0.01, 0.02, 0.15


def pupils_game(number: int) -> tuple[int, Game]:
    """Gives the deal number too. Seat 0 is the pupil. It meets one Normal in even games, and two in odd ones."""
    rules, normal, stream = Rules(players=2 + number % 2), Weighted(Weights().profile("normal")), Stream(number)
    deal_number = random.Random(f"pupil/{number}").randrange(SEEDS)
    game = Game(rules, deck_of(rules, deal_number))
    while not game.over:
        game.play((normal if game.seat else Thrifty()).choose(game.view(), stream))
    return deal_number, game


def audit(network: Network, number: int) -> Counter[str]:
    record, master = Record.of(pupils_game(number)[1]), Master(network)
    game, marks = record.dealt(), {mark.move_number: mark for mark in review(record, 0, network).mistakes}
    tally: Counter[str] = Counter()
    for at, move in enumerate(record.moves):
        if game.seat == 0 and len(game.legal) > 1:
            view = game.view()
            is_blunder = judge(master, view, move).cost >= BLUNDER
            tally.update(blunders=is_blunder, blunders_marked=is_blunder and at in marks)
            tally.update(hints=1, general_hints=hint_for(view, network).reason.name in GENERAL_REASONS)
            if mark := marks.get(at):
                played, better = compare_moves(master, view, move, mark.verdict.better)
                tally.update(marks=1, gaining=better - played >= GAIN, losing=played - better > LOSS)
                tally.update(general_marks=mark.reason.name in GENERAL_REASONS)
        game.play(move)
    return tally
