"""What one seat may know. Sets of cards and of seats are ints with a bit for each."""

from typing import NamedTuple

from durak_nes.game.cards import WHOLE_DECK, beaters_under, set_of
from durak_nes.game.rules import DEFEND, Rules

# What stands in the way of a transfer. With "show_only" there is room for a show, and not for another card.
TRANSFER_BARS = ("none", "show_only", "no_room", "too_late", "too_soon", "off")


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
    # The place that is attacking. It is the attacker's own, unless that stands in for a partner.
    place: int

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

    @property
    def next_defender(self) -> int:
        """The seat that a transfer would go to."""
        return player_of(defended_place(self.rules, self.place, self.defender) + 1, self.rules, self.out)

    @property
    def later_covers(self) -> tuple[int, ...]:
        """For a defender who is to move: the cards in hand that would beat each open card after the oldest."""
        later = self.attacks[len(self.covers) + 1 :] if self.phase == DEFEND and self.legal else ()
        return tuple(self.hand & beaters_under(self.trump)[attack] for attack in later)

    @property
    def transfer_bar(self) -> str:
        if self.phase != DEFEND:
            return "off"
        next_holds = self.counts[self.next_defender]
        return transfer_bar(self.rules, len(self.attacks), len(self.covers), next_holds, self.discard)


def transfer_bar(rules: Rules, attacks: int, covers: int, next_holds: int, discard: int) -> str:
    if rules.transfer == "off":
        return "off"
    if rules.first_transfer == "no" and not discard:
        return "too_soon"
    if covers:
        return "too_late"
    return "none" if next_holds > attacks else "show_only" if next_holds == attacks else "no_room"


def next_seat(seat: int, players: int, out: int) -> int:
    seat = (seat + 1) % players
    while out >> seat & 1:
        seat = (seat + 1) % players
    return seat


def player_of(place: int, rules: Rules, out: int) -> int:
    """Its own seat; or if that is out, the nearest partner, or without teams the next seat."""
    while out >> (seat := place % rules.players) & 1:
        place += 2 if rules.has_teams else 1
    return seat


def defended_place(rules: Rules, place: int, defender: int) -> int:
    """Only with teams do the turns go round places whose seats are out."""
    return (place + 1) % rules.players if rules.has_teams else defender
