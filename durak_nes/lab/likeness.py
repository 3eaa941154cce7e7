"""How often two players would choose differently."""

import random
from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from durak_nes.ai.levels import Player
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules


def differences(players: Mapping[str, Player], rules: Rules, games: int, seed: str) -> dict[tuple[str, str], float]:
    """Gives the share of decisions on which each pair of players differs, in games that they play together.

    Every player gets the same random numbers, so breaking a tie at random never counts as a difference.
    """
    dice, choices = random.Random(seed), 0
    parted: Counter[tuple[str, str]] = Counter()
    pairs = list(combinations(players, 2))
    for _ in range(games):
        game, seated = Game(rules, deck_of(rules, dice.randrange(SEEDS))), dice.sample([*players], rules.players)
        while legal := game.legal:
            move = legal[0]
            if len(legal) > 1:
                view, chance = game.view(), dice.randrange(SEEDS)
                moves = {name: player.choose(view, Stream(chance)) for name, player in players.items()}
                parted.update(pair for pair in pairs if moves[pair[0]] != moves[pair[1]])
                move, choices = moves[seated[game.seat]], choices + 1
            game.play(move)
    return {pair: parted[pair] / choices for pair in pairs}
