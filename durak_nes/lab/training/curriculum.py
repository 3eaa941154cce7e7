"""Which tables training plays at, and how often."""

from typing import Any, NamedTuple

import numpy as np

from durak_nes.fast.engine import RULES, STATE, rules_record
from durak_nes.game.cards import CARDS, DECKS
from durak_nes.game.chance import SEEDS
from durak_nes.game.rules import PRESETS, Rules, every_table

# The tables that people play most get this share of the games each; the rest is spread over every table.
FAVOURITES = {
    Rules(players=2): 0.23,
    Rules(): 0.26,
    PRESETS["podkidnoy"]: 0.02,
    PRESETS["perevodnoy"]: 0.03,
    PRESETS["plain"]: 0.05,
    Rules(players=4, teams="on"): 0.04,
    Rules(deck=24): 0.02,
    Rules(deck=54): 0.03,
}
# For polishing. A duel rewards precision the most, and is where a narrow network falls furthest behind.
DUELS_FAVOURED = FAVOURITES | {Rules(players=2): 0.55, Rules(): 0.16}
# For settling, which wins back what polishing costs the cartridge's own table of three
USUAL_FAVOURED = {rules: 0.7 * share for rules, share in FAVOURITES.items()} | {Rules(players=2): 0.36, Rules(): 0.42}
THRIFTY_SHARE = 0.1
_DICE_A_GAME = 128


class Deals(NamedTuple):
    # Not yet dealt
    games: Any
    # For each game: the sides that a rival plays, a bit for each, and which rival that is
    rival_sides: Any
    rivals: Any
    # The seed of the rivals' stream
    seed: int
    # A number from 0 to 1 for each decision. They are used in a ring.
    dice: Any


def all_tables(favourites: dict[Rules, float]) -> dict[Rules, float]:
    """Each table's share of the games."""
    weights = {rules: _weight(rules) for rules in every_table() if not rules.redeals}
    scale = (1 - sum(favourites.values())) / sum(weights.values())
    return {rules: weight * scale + favourites.get(rules, 0) for rules, weight in weights.items()}


def _weight(rules: Rules) -> float:
    """Long games at full tables would take most of the time. Few people narrow the throwing in, or set spades apart."""
    rarity = (1 if rules.throwers in ("all", "neighbours") else 0.25) * (0.3 if rules.only_spades_beat_spades else 1)
    return rarity / float(rules.players**1.5)


class Curriculum:
    def __init__(self, shares: dict[Rules, float], rivals: int) -> None:
        """With rivals, one of them plays every side but one. With none, Thrifty plays one side now and then."""
        self._thresholds, self._rivals = np.cumsum([*shares.values()])[:-1], rivals
        self._rules = np.array([*map(rules_record, shares)], RULES)
        self._decks = np.array([[*[-1] * (CARDS - len(cards)), *cards] for cards in DECKS.values()])

    def deal(self, games: int, random: np.random.Generator) -> Deals:
        undealt = np.zeros(games, STATE)
        rules = undealt["rules"] = self._rules[np.searchsorted(self._thresholds, random.random(games))]
        decks = self._decks[rules["deck_index"]]
        undealt["deck"] = np.take_along_axis(decks, np.argsort(random.random(decks.shape) - (decks < 0)), 1)
        one_side = 1 << random.integers(rules["sides"])
        return Deals(
            undealt,
            ~one_side if self._rivals else one_side * (random.random(games) < THRIFTY_SHARE),
            random.integers(self._rivals or 1, size=games),
            int(random.integers(SEEDS)),
            random.random(games * _DICE_A_GAME, np.float32),
        )
