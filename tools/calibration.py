"""Is the network's chance of escaping honest? This compares it with what happens in fresh games among Hards."""

import random
from statistics import mean

from durak_nes.ai.chances import chance_of_move
from durak_nes.ai.levels import Hard
from durak_nes.ai.network import Network
from durak_nes.fast.players import CompiledPlayer
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.rules import Rules, every_table


def calibration(network: Network, games: int, seed: str) -> list[tuple[int, float, float]]:
    """For each tenth of the range: the number of moves, their mean chance, and how often their player escaped.

    A third of the games have two seats, a third have three, and a third are at tables drawn from all the options.
    """
    if network.chances is None:
        raise ValueError("older tables give no chances")
    dice, tables, hard = random.Random(seed), list(every_table()), CompiledPlayer(Hard(network))
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for number in range(games):
        rules = (Rules(players=2), Rules(players=3), dice.choice(tables))[number % 3]
        game, stream, given = Game(rules, deck_of(rules, dice.randrange(SEEDS))), Stream(number), []
        while not game.over:
            move = game.legal[0]
            if len(game.legal) > 1:
                move = hard.choose(view := game.view(), stream)
                given.append((game.seat, (chance_of_move(network.chances, view, move) + 0.5) / 256))
            game.play(move)
        for seat, chance in given:
            tenths[int(10 * chance)].append((chance, not game.has_lost(seat)))
    return [(len(moves), mean(one for one, _ in moves), mean(other for _, other in moves)) for moves in tenths]
