"""How a player plays, counted move by move."""

from collections import Counter
from typing import Final

from durak_nes.game.beating import beaters_of
from durak_nes.game.cards import CARD_BITS, JOKERS, SHOW, TAKE, Move
from durak_nes.game.engine import Game
from durak_nes.game.rules import DEFEND, LEAD, PILE, THROW

STYLE: Final = ("takes", "trumps_spent", "throw_ins", "needless_takes", "early_aces")
TEN, ACE = 8, 12


def style_of(game: Game, move: Move) -> Counter[str]:
    """Says which counts this move adds to, before it is played. A trump is "spent" only while the talon lasts."""
    trumps, hand, card = game.trumps, game.hands[game.seat], move & CARD_BITS
    low = (1 << 4 * (TEN + 1)) - 1
    plain = hand & ~trumps & ~JOKERS
    is_lone = game.phase == DEFEND and len(game.attacks) == len(game.covers) + 1
    facts = {
        "takes": move == TAKE,
        "trumps_spent": move < SHOW and game.talon and trumps >> card & 1,
        "throw_ins": move < SHOW and game.phase in (THROW, PILE),
        # Taking a single open card that a plain card, or a trump up to the 10, would have beaten
        "needless_takes": move == TAKE
        and is_lone
        and beaters_of(game.attacks[-1], trumps, game.rules) & (plain | hand & low),
        # Leading an ace while the talon lasts, although the hand has a plain 10 or lower
        "early_aces": game.phase == LEAD and game.talon and card >> 2 == ACE and plain & low,
    }
    return Counter(name for name, fact in facts.items() if fact)
