"""What Hard's network gains by taking a lone card that it could beat in suit, found by playing on both ways.

It runs on the trainer's compiled engine, with the network's first choice in every seat and no search.
"""

from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai.network import UNITS, ZERO, Network
from durak_nes.ai.rows import move_rows, view_rows
from durak_nes.game.cards import DECKS, JOKERS, TAKE
from durak_nes.game.rules import OVER, Rules
from durak_nes.lab.statistics import Estimate
from durak_nes.lab.training import fast_game as g
from durak_nes.lab.training.compiled import compiled, count
from durak_nes.lab.training.fast_facts import facts_of
from durak_nes.lab.training.fast_game import Ints
from durak_nes.lab.training.learner import Cells, Words
from durak_nes.lab.training.self_play import output
from durak_nes.lab.training.vectors import gather


class Take(NamedTuple):
    plain_covers: int
    # 1 if only the best plain cover led to a loss, and -1 if only the take did
    gain: int


@compiled
def _best(game: Ints, cells: Cells, legal: Ints, rows: Any, units: Words, allowed: int) -> int:
    """`allowed` is a set of cards, or -1 for any move."""
    facts, best, best_score = facts_of(game), TAKE, -(1 << 30)
    gather(units[1], units[0], cells, rows, view_rows(facts, rows))
    for move in legal[: g.legal_moves(game, legal)]:
        gather(units[2], units[1], cells, rows, move_rows(facts, move, rows))
        if (allowed < 0 or (move < 64 and allowed >> move & 1)) and output(units[2]) > best_score:
            best, best_score = move, output(units[2])
    return best


@compiled
def _play_on(game: Ints, cells: Cells, legal: Ints, rows: Words, units: Words, stops: bool) -> int:
    """With `stops`, only until the network would take a lone card. Gives the plain cards that would beat it."""
    while game[g.PHASE] != OVER:
        move = _best(game, cells, legal, rows, units, -1)
        if stops and move == TAKE and game[g.ATTACKS] == 1:
            beaters = g.BEATERS[game[g.TRUMP], game[g.ATTACK_CARDS]]
            plain = game[g.HANDS + game[g.SEAT]] & beaters & ~game[g.TRUMPS] & ~JOKERS
            if plain != 0:
                return int(plain)
        g.play(game, move)
    return 0


def takes(network: Network, rules: Rules, games: int) -> list[Take]:
    cells = (np.frombuffer(network.cells, np.uint8) ^ ZERO).view(np.int8).reshape(-1, UNITS)
    work = cells, np.zeros(64, np.int64), np.zeros(256, np.int16), np.zeros((3, UNITS), np.int16)
    random, game, options, found = np.random.default_rng(0), np.zeros(g.FIELDS, np.int64), np.array([*bytes(rules)]), []
    for _ in range(games):
        g.deal(game, options, random.permutation(DECKS[rules.deck]))
        while plain := _play_on(game, *work, True):
            lost = []
            for move in (_best(game, *work, plain), TAKE):
                g.play(fork := game.copy(), move)
                _play_on(fork, *work, False)
                lost.append(int(fork[g.DURAK] == game[g.SEAT]))
            found.append(Take(count(plain), lost[0] - lost[1]))
            g.play(game, TAKE)
    return found


def mean_gain(some: list[Take]) -> Estimate:
    gains = np.array([take.gain for take in some])
    margin = 1.96 * gains.std(ddof=1) / len(gains) ** 0.5
    return Estimate(gains.mean(), gains.mean() - margin, gains.mean() + margin)
