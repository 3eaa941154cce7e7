"""Card and move codes, and what beats what.

A card is rank * 4 + suit, a set of cards is an int with a bit for each, and a move is one byte.
"""

from collections.abc import Iterable
from functools import cache
from typing import Final

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
RED_JOKER: Final = 52
BLACK_JOKER: Final = 53
CARDS: Final = 54
JOKER_RANK: Final = 13
RANKS: Final = 14

# On the cartridge, the byte for no card and no seat
NONE: Final = 0xFF

CARD_BITS: Final = 0x3F
TRANSFER: Final = 0x40
SHOW: Final = 0x80
PASS: Final = 0xC0
TAKE: Final = 0xC1

JOKERS: Final = 1 << RED_JOKER | 1 << BLACK_JOKER
OF_SUIT: Final = tuple(sum(1 << card for card in range(suit, RED_JOKER, 4)) for suit in range(4))
SAME_RANK: Final = tuple(15 << (card & ~3) & (1 << CARDS) - 1 for card in range(CARDS))
SAME_SUIT: Final = (*(OF_SUIT[card & 3] for card in range(RED_JOKER)), JOKERS, JOKERS)
DECKS: Final = {24: range(28, 52), 36: range(16, 52), 52: range(52), 54: range(54)}


def members(cards: int) -> list[int]:
    """The numbers in a set, lowest first."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found


def set_of(cards: Iterable[int]) -> int:
    found = 0
    for card in cards:
        found |= 1 << card
    return found


WHOLE_DECK: Final = {size: set_of(cards) for size, cards in DECKS.items()}


def joker_of_colour(card: int) -> int:
    if card >= RED_JOKER:
        return card
    return RED_JOKER if card & 3 in (DIAMONDS, HEARTS) else BLACK_JOKER


@cache
def trumps_under(trump_card: int) -> int:
    if trump_card < RED_JOKER:
        return SAME_SUIT[trump_card]
    return set_of([card for card in range(CARDS) if joker_of_colour(card) == trump_card])


def beats(cover: int, attack: int, trump_card: int) -> bool:
    trumps = trumps_under(trump_card)
    if attack >= RED_JOKER:
        return cover >= RED_JOKER and cover != attack
    if cover == joker_of_colour(attack):
        return True
    higher = cover >> 2 > attack >> 2
    if trumps >> attack & 1:
        return bool(trumps >> cover & 1) and higher
    return bool(trumps >> cover & 1) or (higher and SAME_SUIT[cover] == SAME_SUIT[attack])


@cache
def beaters_under(trump_card: int) -> tuple[int, ...]:
    """For each card, the set that beats it."""
    return tuple(
        set_of([cover for cover in range(CARDS) if beats(cover, attack, trump_card)]) for attack in range(CARDS)
    )


@cache
def cheapest_first(trump_card: int) -> tuple[int, ...]:
    """Plain cards by rank, then trumps by rank, then jokers."""
    trumps = trumps_under(trump_card)
    return tuple(sorted(range(CARDS), key=lambda card: 2 if card >= RED_JOKER else trumps >> card & 1))
