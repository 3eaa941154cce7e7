"""The codes of cards, moves and seats."""

from collections.abc import Iterable
from typing import Final, TypeAlias

# Rank * 4 + suit, from 0 for the two of clubs to 51 for the ace of spades. The two jokers follow.
Card: TypeAlias = int
# Bit n is set if card n is in the set.
CardSet: TypeAlias = int
# A card; or TRANSFER or SHOW plus a card; or PASS or TAKE. It fits one byte.
Move: TypeAlias = int
# Seats are numbered clockwise from 0.
Seat: TypeAlias = int
# Bit n is set if seat n is in the set.
SeatSet: TypeAlias = int

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
RED_JOKER: Final = 52
BLACK_JOKER: Final = 53
CARDS: Final = 54
JOKER_RANK: Final = 13
RANKS: Final = 14

# The byte that means "no card" or "no seat" on the cartridge
NONE: Final = 0xFF

CARD_BITS: Final = 0x3F
TRANSFER: Final = 0x40
SHOW: Final = 0x80
PASS: Final = 0xC0
TAKE: Final = 0xC1

JOKERS: Final = 1 << RED_JOKER | 1 << BLACK_JOKER
OF_SUIT: Final = tuple(sum(1 << card for card in range(suit, RED_JOKER, 4)) for suit in range(4))
SAME_RANK: Final = tuple(15 << (card & ~3) & (1 << CARDS) - 1 for card in range(CARDS))
DECKS: Final = {24: range(28, 52), 36: range(16, 52), 52: range(52), 54: range(54)}


def members(cards: int) -> list[int]:
    """The numbers in a set, lowest first."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= 1 << card
    return found


WHOLE_DECK: Final = {size: set_of(cards) for size, cards in DECKS.items()}
