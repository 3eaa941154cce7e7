"""Random streams, and the deck that a deal number gives."""

import struct
from collections.abc import Callable
from typing import Final

from durak_nes.game.cards import DECKS, OF_SUIT, Card, set_of
from durak_nes.game.rules import HAND_SIZE, VOIDING_SUIT, Rules

DECK_STREAM: Final = 0x4B
PLAYER_STREAM: Final = 0xA7
WARM_UP: Final = 12
SEEDS: Final = 1 << 32
_STATE: Final = struct.Struct("<4H")


class Stream:
    """Chris Doty-Humphrey's SFC16 generator. It has 64 bits of state, and is cheap on a 6502.

    The functions below do the work, so that Numba can compile them.
    """

    a: int
    b: int
    c: int
    counter: int

    def __init__(self, seed: int, kind: int = PLAYER_STREAM) -> None:
        seed_stream(self, seed, kind)

    def byte(self) -> int:
        return next_byte(self)

    def below(self, bound: int) -> int:
        return number_below(self, bound)

    def __bytes__(self) -> bytes:
        return _STATE.pack(self.a, self.b, self.c, self.counter)

    def restore(self, state: bytes) -> None:
        self.a, self.b, self.c, self.counter = _STATE.unpack(state)


def seed_stream(stream: Stream, seed: int, kind: int) -> None:
    stream.a, stream.b, stream.c, stream.counter = seed & 0xFFFF, seed >> 16 & 0xFFFF, kind * 0x101, 0
    for _ in range(WARM_UP):
        next_byte(stream)


def next_byte(stream: Stream) -> int:
    b, c = stream.b, stream.c
    stream.counter = stream.counter + 1 & 0xFFFF
    total = stream.a + b + stream.counter & 0xFFFF
    stream.a = b ^ b >> 5
    stream.b = c * 9 & 0xFFFF
    stream.c = (c << 6 | c >> 10) + total & 0xFFFF
    return total >> 8


def number_below(stream: Stream, bound: int) -> int:
    """A number from 0 to bound - 1, each as likely. Larger ones are thrown away, as a remainder would be biased."""
    mask = 0
    while mask < bound - 1:
        mask += mask + 1
    value = next_byte(stream) & mask
    while value >= bound:
        value = next_byte(stream) & mask
    return value


def deck_of(rules: Rules, deal_number: int) -> list[Card]:
    """The deck that a deal number gives at this table."""
    return shuffled_by(rules, Stream(deal_number, DECK_STREAM).below)


def shuffled(deck_size: int, deal_number: int) -> list[Card]:
    """The deck that a deal number gives at any table without `redeal`. This function is part of the public API."""
    return deck_of(Rules(deck=deck_size), deal_number)


def shuffled_by(rules: Rules, below: Callable[[int], int]) -> list[Card]:
    """A Fisher-Yates shuffle. `below` gives a random number from 0 up to, but not including, its argument."""
    while True:
        deck = list(DECKS[rules.deck])
        for last in range(rules.deck - 1, 0, -1):
            other = below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        if not (rules.redeals and _is_void(deck, rules.players)):
            return deck


def _is_void(deck: list[Card], players: int) -> bool:
    hands = [set_of(deck[seat : HAND_SIZE * players : players]) for seat in range(players)]
    return any((hand & suit).bit_count() >= VOIDING_SUIT for hand in hands for suit in OF_SUIT)
