"""Sets of cards as ints, in the few steps that Hard's features need. Training compiles them with Numba."""

from typing import Final

from durak_nes.game.cards import JOKERS, OF_SUIT, RED_JOKER

CLUBS: Final = OF_SUIT[0]
FIRST_OF_RANKS: Final = CLUBS | 1 << RED_JOKER


def count(members: int) -> int:
    return members.bit_count()


def lowest(members: int) -> int:
    return (members & -members).bit_length() - 1


def rank_of(card: int) -> int:
    return 15 << (card & ~3)


def above(card: int) -> int:
    """The higher cards of its suit. The jokers count as a suit."""
    return _suit_of(card) & -(2 << card)


def below(card: int) -> int:
    return _suit_of(card) & (1 << card) - 1


def of_their_ranks(cards: int) -> int:
    """Every card that shares a rank with one of these."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & FIRST_OF_RANKS) * 15


def under(cards: int) -> int:
    """Every card that one of these beats in its own suit."""
    lower = (cards & ~JOKERS) >> 4
    lower |= lower >> 4
    lower |= lower >> 8
    lower |= lower >> 16
    return lower | lower >> 32


def _suit_of(card: int) -> int:
    return JOKERS if card >= RED_JOKER else CLUBS << (card & 3)
