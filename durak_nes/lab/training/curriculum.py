"""Which tables training plays at, and how often."""

import numpy as np

from durak_nes.fast.engine import RULES, STATE, rules_record
from durak_nes.game.cards import CARDS, DECKS
from durak_nes.game.rules import Rules, every_table
from durak_nes.lab.training.self_play import Deals

# The tables that people play most get this share of the games each; the rest is spread over every table.
FAVOURITES = {
    Rules(players=2): 0.32,
    Rules(): 0.23,
    Rules(players=4, teams="on"): 0.04,
    Rules(deck=24): 0.02,
    Rules(deck=54): 0.03,
}
THRIFTY_SHARE = 0.1
_DICE_A_GAME = 128


def _weight(rules: Rules) -> float:
    """Long games at full tables would take most of the time, and few people narrow the throwing in."""
    return (1 if rules.throwers in ("all", "neighbours") else 0.25) / float(rules.players**1.5)


class Curriculum:
    def __init__(self) -> None:
        tables = [rules for rules in every_table() if not rules.redeals]
        shares = np.array([_weight(rules) for rules in tables])
        shares *= (1 - sum(FAVOURITES.values())) / shares.sum()
        self._thresholds = np.cumsum(shares + [FAVOURITES.get(rules, 0) for rules in tables])[:-1]
        self._rules = np.array([*map(rules_record, tables)], RULES)
        self._decks = np.array([[*[-1] * (CARDS - len(cards)), *cards] for cards in DECKS.values()])

    def deal(self, games: int, random: np.random.Generator) -> Deals:
        undealt = np.zeros(games, STATE)
        rules = undealt["rules"] = self._rules[np.searchsorted(self._thresholds, random.random(games))]
        decks = self._decks[rules["deck_index"]]
        undealt["deck"] = np.take_along_axis(decks, np.argsort(random.random(decks.shape) - (decks < 0)), 1)
        return Deals(
            undealt,
            np.where(random.random(games) < THRIFTY_SHARE, random.integers(rules["sides"]), -1),
            random.random(games * _DICE_A_GAME, np.float32),
        )
