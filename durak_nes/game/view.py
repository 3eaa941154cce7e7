"""What one seat may know. Sets of cards and of seats are ints with a bit for each."""

from typing import NamedTuple

from durak_nes.game.cards import WHOLE_DECK, set_of
from durak_nes.game.rules import Rules


class View(NamedTuple):
    rules: Rules
    seat: int
    phase: int
    legal: tuple[int, ...]
    hand: int
    counts: tuple[int, ...]
    known: tuple[int, ...]
    out: int
    trump: int
    talon: int
    discard: int
    attacks: tuple[int, ...]
    covers: tuple[int, ...]
    shown: int
    attacker: int
    defender: int
    limit: int
    passed: int
    last: int
    idle: int
    history: tuple[tuple[int, int], ...]

    @property
    def table(self) -> int:
        return set_of(self.attacks + self.covers)

    @property
    def unseen(self) -> int:
        """The cards that could be in the talon or in another hand."""
        seen = self.hand | self.discard | self.table | 1 << self.trump
        for cards in self.known:
            seen |= cards
        return WHOLE_DECK[self.rules.deck] & ~seen

    @property
    def seats_left(self) -> int:
        return self.rules.players - self.out.bit_count()


def next_seat(seat: int, players: int, out: int) -> int:
    seat = (seat + 1) % players
    while out >> seat & 1:
        seat = (seat + 1) % players
    return seat
