"""What stars win."""

from math import ceil
from typing import Final

# Each option's values. The first is there from the start.
PRIZES: Final = {
    "back": ("classic", "rails", "frost", "khokhloma"),
    "felt": ("classic", "green", "blue", "plum"),
    "tune": ("classic", "train", "tango", "polka"),
}
# The kinds take turns. A prize comes at this share of a journey's stars.
_SHARES: Final = (2, 5, 8, 11, 14, 18, 22, 26, 30)
_OUT_OF: Final = 36


def prize_stars(legs: int) -> list[int]:
    """The stars that each prize needs."""
    return [ceil(share * 3 * legs / _OUT_OF) for share in _SHARES]
