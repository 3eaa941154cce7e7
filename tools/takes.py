"""What Hard's network gains by taking a lone card that it could beat in suit, found by playing on both ways.

It runs on the compiled engine, with the network's first choice in every seat and no search.
"""

from typing import Any, NamedTuple

import numpy as np

from durak_nes.ai.network import Network, score_moves
from durak_nes.fast.compiler import compiled
from durak_nes.fast.engine import Records, undealt
from durak_nes.fast.players import fast_table
from durak_nes.game.beating import beaters_of
from durak_nes.game.cards import DECKS, JOKERS, TAKE
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import OVER, Rules
from durak_nes.game.view import view_of
from durak_nes.lab.statistics import Estimate

_start, _play = compiled(start_game), compiled(play_move)


class Take(NamedTuple):
    plain_covers: int
    # 1 if only the best plain cover led to a loss, and -1 if only the take did
    gain: int


@compiled
def _best(game: Records, table: Any, legal: Any, scores: Any, allowed: int) -> int:
    """`allowed` is a set of cards, or -1 for any move."""
    view = view_of(game, game.seat, legal[: list_legal_moves(game, legal)], ())
    score_moves(table, view, view.legal, scores)
    best, best_score = TAKE, -(1 << 30)
    for index, move in enumerate(view.legal):
        if (allowed < 0 or (move < 64 and allowed >> move & 1)) and scores[index] > best_score:
            best, best_score = move, scores[index]
    return best


@compiled
def _play_on(game: Records, table: Any, legal: Any, scores: Any, stops: bool) -> int:
    """With `stops`, only until the network would take a lone card. Gives the plain cards that would beat it."""
    while game.phase != OVER:
        move = _best(game, table, legal, scores, -1)
        if stops and move == TAKE and game.attack_count == 1:
            beaters = beaters_of(game.attack_cards[0], game.trumps, game.rules)
            plain = game.hands[game.seat] & beaters & ~game.trumps & ~JOKERS
            if plain != 0:
                return int(plain)
        play_move(game, move)
    return 0


def takes(network: Network, rules: Rules, games: int) -> list[Take]:
    work = fast_table(network.moves), np.zeros(MOST_LEGAL_MOVES, np.int64), np.zeros(MOST_LEGAL_MOVES, np.int64)
    random, found = np.random.default_rng(0), []
    for _ in range(games):
        _start(game := undealt(rules, [random.permutation(DECKS[rules.deck]).tolist()])[0], LOWEST_TRUMP)
        while plain := _play_on(game, *work, True):
            lost = []
            for move in (_best(game, *work, plain), TAKE):
                _play(fork := game.copy(), move)
                _play_on(fork, *work, False)
                lost.append(int(fork["loser"] == game["seat"]))
            found.append(Take(plain.bit_count(), lost[0] - lost[1]))
            _play(game, TAKE)
    return found


def mean_gain(some: list[Take]) -> Estimate:
    gains = np.array([take.gain for take in some])
    margin = 1.96 * gains.std(ddof=1) / len(gains) ** 0.5
    return Estimate(gains.mean(), gains.mean() - margin, gains.mean() + margin)
