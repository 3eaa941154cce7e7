"""A position to start a game from, in place of a deal."""

from dataclasses import dataclass

from durak_nes.errors import DurakError
from durak_nes.game.beating import beaters_of, trumps_under
from durak_nes.game.cards import WHOLE_DECK, Card, CardSet, Seat, members, set_of
from durak_nes.game.notation import names
from durak_nes.game.rules import MAX_ATTACKS, Rules
from durak_nes.game.sides import clockwise, player_of


@dataclass(frozen=True)
class Position:
    """A game in progress. Any card that it doesn't list counts as discarded.

    The seat to move is worked out from the cards on the table, as if nobody had passed yet.
    """

    rules: Rules
    hands: tuple[CardSet, ...]
    trump: Card
    # In the order of drawing, so the trump card is last
    talon: tuple[Card, ...] = ()
    attacker: Seat = 0
    attacks: tuple[Card, ...] = ()
    covers: tuple[Card, ...] = ()
    # The cards in hands that everyone has seen
    known: CardSet = 0
    # With teams, the place of the partner that the attacker stands in for
    stands_in_for: int | None = None

    def __post_init__(self) -> None:
        if len(self.hands) != self.rules.players or self.attacker not in range(self.rules.players):
            raise DurakError(f"the position needs {self.rules.players} hands, and an attacker who has one of them.")
        cards = self.cards
        if twice := sorted({card for card in cards if cards.count(card) > 1}):
            raise DurakError(f"the position has {', '.join(names(twice))} in two places.")
        if strays := members(set_of([*cards, self.trump]) & ~WHOLE_DECK[self.rules.deck]):
            raise DurakError(f"a deck of {self.rules.deck} has no {', '.join(names(strays))}.")
        if self.talon and self.talon[-1] != self.trump:
            raise DurakError("the talon must end with the trump card.")
        if len({seat % self.rules.sides for seat in range(len(self.hands)) if not self.out >> seat & 1}) < 2:
            raise DurakError("the attacker needs someone to attack.")
        if self.stands_in_for is not None and not (
            self.rules.has_teams
            and self.place in range(self.rules.players)
            and player_of(self.place, self.rules, self.out) == self.attacker
        ):
            raise DurakError("the attacker can stand in only for a partner who is out, and whose nearest it is.")
        if not len(self.covers) <= len(self.attacks) <= self.limit or not self.limit:
            raise DurakError("the table has more covers than attacks, or more attacks than the defender can face.")
        trumps, pairs = trumps_under(self.trump), zip(self.attacks, self.covers, strict=False)
        if not all(beaters_of(attack, trumps, self.rules) >> cover & 1 for attack, cover in pairs):
            raise DurakError("a cover doesn't beat the card that it lies on.")
        if not self.attacks and not self.hands[self.attacker]:
            raise DurakError("the attacker has no card to lead.")

    @property
    def place(self) -> int:
        return self.attacker if self.stands_in_for is None else self.stands_in_for

    @property
    def cards(self) -> list[int]:
        return [*[card for hand in self.hands for card in members(hand)], *self.talon, *self.attacks, *self.covers]

    @property
    def discard(self) -> int:
        return WHOLE_DECK[self.rules.deck] & ~set_of(self.cards)

    @property
    def out(self) -> int:
        """The seats that are out. A seat with no cards is out, unless it is the attacker or the talon has cards."""
        empty = set_of(seat for seat, hand in enumerate(self.hands) if not hand and seat != self.attacker)
        return 0 if self.talon else empty

    @property
    def limit(self) -> int:
        defender = player_of(clockwise(self.place, self.rules), self.rules, self.out)
        most = MAX_ATTACKS if self.discard else self.rules.first_limit
        return min(most, self.hands[defender].bit_count() + len(self.covers))
