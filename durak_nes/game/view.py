"""What one seat may know. Every player decides from a view, and from nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from durak_nes.game import beating, legal, sides
from durak_nes.game.cards import Card, CardSet, Move, Seat, SeatSet
from durak_nes.game.rules import DEFEND, PILE, THROW, Rules
from durak_nes.game.sets import count
from durak_nes.game.state import State

History = Sequence[tuple[Seat, Move]]


class View(NamedTuple):
    """Each field means the same as its counterpart in State. `legal` is empty unless this seat is to move."""

    rules: Rules
    seat: Seat
    phase: int
    legal: Sequence[Move]
    hand: CardSet
    counts: Sequence[int]
    known: Sequence[CardSet]
    out: SeatSet
    trump: Card
    talon: int
    discard: CardSet
    attacks: Sequence[Card]
    covers: Sequence[Card]
    shown: CardSet
    attacker: Seat
    defender: Seat
    limit: int
    passed: SeatSet
    last: Seat
    idle: int
    history: History
    place: Seat

    @property
    def trumps(self) -> CardSet:
        return beating.trumps_under(self.trump)

    def beaters_of(self, attack: Card) -> CardSet:
        return beating.beaters_of(attack, beating.trumps_under(self.trump), self.rules)

    @property
    def table(self) -> CardSet:
        cards = 0
        for card in self.attacks:
            cards |= 1 << card
        for card in self.covers:
            cards |= 1 << card
        return cards

    @property
    def unseen(self) -> CardSet:
        """The cards that could be in the talon or in another hand."""
        seen = self.hand | self.discard | self.table | 1 << self.trump
        for cards in self.known:
            seen |= cards
        return self.rules.whole_deck & ~seen

    @property
    def seats_left(self) -> int:
        return self.rules.players - count(self.out)

    @property
    def next_defender(self) -> Seat:
        """The seat that a transfer would go to."""
        return sides.next_defender(self.place, self.defender, self.rules, self.out)

    @property
    def transfer_bar(self) -> int:
        """What bars a transfer, as one of the BAR_ constants in legal.py."""
        if self.phase != DEFEND:
            return legal.BAR_OFF
        next_holds = self.counts[self.next_defender]
        return legal.transfer_bar(self.rules, len(self.attacks), len(self.covers), next_holds, self.discard)


def later_covers(view: View) -> list[CardSet]:
    """For each open card after the oldest, the cards in hand that beat it. Empty unless this seat must defend now."""
    later = view.attacks[len(view.covers) + 1 :] if view.phase == DEFEND and view.legal else ()
    return [view.hand & view.beaters_of(attack) for attack in later]


def first(length: int, values: Sequence[int]) -> Sequence[int]:
    """The first `length` values. Python copies them, but compiled code gives a slice that the next move overwrites."""
    return tuple(values[:length])


def rules_of(game: State) -> Rules:
    """The game's rules. The compiled version copies them out of the game's NumPy record, which a view can't hold."""
    return game.rules


def view_of(game: State, seat: Seat, legal_moves: Sequence[Move], history: History) -> View:
    players = game.rules.players
    return View(
        rules_of(game),
        seat,
        game.phase,
        legal_moves,
        game.hands[seat],
        first(players, game.counts),
        first(players, game.known),
        game.out,
        game.trump,
        game.talon,
        game.discard,
        first(game.attack_count, game.attack_cards),
        first(game.cover_count, game.cover_cards),
        game.shown,
        game.attacker,
        game.defender,
        game.limit,
        game.passed if game.phase == THROW or game.phase == PILE else 0,
        game.last,
        game.idle,
        history,
        game.place,
    )
