"""Operations on sets of cards. Each is a few bit operations, so that it is quick both in Python and compiled."""

from typing import Final

from durak_nes.game.cards import JOKERS, OF_SUIT, RED_JOKER, Card, CardSet

ALL_CLUBS: Final = OF_SUIT[0]
# One card of every rank
FIRST_OF_RANKS: Final = ALL_CLUBS | 1 << RED_JOKER
SUITED_CARDS: Final = (1 << RED_JOKER) - 1


def count(members: int) -> int:
    return members.bit_count()


def lowest(members: int) -> int:
    return (members & -members).bit_length() - 1


def rank_of(card: Card) -> CardSet:
    """The cards of this card's rank, itself included."""
    return 15 << (card & ~3)


def suit_of(card: Card) -> CardSet:
    """The cards of this card's suit, itself included. The two jokers count as a suit."""
    return JOKERS if card >= RED_JOKER else ALL_CLUBS << (card & 3)


def above(card: Card) -> CardSet:
    """The higher cards of this card's suit."""
    return suit_of(card) & -(2 << card)


def below(card: Card) -> CardSet:
    """The lower cards of this card's suit."""
    return suit_of(card) & (1 << card) - 1


def of_their_ranks(cards: CardSet) -> CardSet:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & FIRST_OF_RANKS) * 15


def under(cards: CardSet) -> CardSet:
    """Every card that is lower than one of these, and of the same suit."""
    lower = (cards & ~JOKERS) >> 4
    lower |= lower >> 4
    lower |= lower >> 8
    lower |= lower >> 16
    return lower | lower >> 32
