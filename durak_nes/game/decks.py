"""Checks that a deck holds each of its cards exactly once."""

from collections import Counter
from collections.abc import Sequence

from durak_nes.errors import DurakError
from durak_nes.game.cards import DECKS, Card
from durak_nes.game.notation import is_move, names


def check_deck(deck: Sequence[Card], size: int) -> None:
    if len(deck) == size and set(deck) == set(DECKS[size]):
        return
    if not all(map(is_move, deck)):
        raise DurakError("a deck is a list of cards' codes. durak_nes.Game takes cards by their names.")
    given, wanted = Counter(deck), Counter(DECKS[size])
    faults = [
        f"{label} {' '.join(names(sorted(cards)))}"
        for label, cards in (("lacks", wanted - given), ("has an extra", given - wanted))
        if cards
    ]
    raise DurakError(f"the deck {' and '.join(faults)}. It must hold each of the {size} cards once.")
