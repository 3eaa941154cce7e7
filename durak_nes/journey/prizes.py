"""The prizes that the journey's stars unlock."""

from math import ceil
from typing import Final

# The values of each kind of prize. The first of each is unlocked from the start.
PRIZES: Final = {
    "back": ("classic", "rails", "frost", "khokhloma"),
    "felt": ("classic", "green", "blue", "plum"),
    "tune": ("classic", "train", "tango", "polka"),
}
# Prizes are won in turn: a back, a felt, a tune, and so on. Each needs this share, out of 36, of a journey's stars.
_SHARES: Final = (2, 5, 8, 11, 14, 18, 22, 26, 30)
_OUT_OF: Final = 36


def prize_stars(legs: int) -> list[int]:
    """The stars that each prize needs."""
    return [ceil(share * 3 * legs / _OUT_OF) for share in _SHARES]
