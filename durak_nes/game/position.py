"""A position to start a game from, in place of a deal."""

from dataclasses import dataclass

from durak_nes.errors import DurakError
from durak_nes.game.beating import beaters_of, trumps_under
from durak_nes.game.bout import ask_thrower, start_bout
from durak_nes.game.cards import WHOLE_DECK, Card, CardSet, Seat, SeatSet, members, set_of
from durak_nes.game.deal import clear_game
from durak_nes.game.notation import names
from durak_nes.game.rules import DEFEND, LEAD, MAX_ATTACKS, MORE, PHASES, PILE, THROW, Rules
from durak_nes.game.sets import rank_of
from durak_nes.game.sides import clockwise, player_of
from durak_nes.game.state import State, empty_state


@dataclass(frozen=True)
class Position:
    """A game at any moment of a bout. Any card that it doesn't list counts as discarded.

    The rules work out the seat to move, from the table, the phase and the passes.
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
    # The cartridge can't start from the fields below, so lessons and puzzles leave them at their defaults.
    # With no phase given, the table decides it: lead if it is empty, defend if a card is open, and otherwise throw.
    phase: int | None = None
    passed: SeatSet = 0
    # The seat that last added an attack card. By default it is the attacker.
    last: Seat | None = None
    shown: CardSet = 0
    idle: int = 0
    # The seats that are out. By default, once the talon is empty, every empty hand is out except the attacker's.
    finished: SeatSet | None = None

    def __post_init__(self) -> None:
        self._check_cards()
        self._check_table()
        if self.phase is not None or self.passed or self.shown or self.last is not None:
            self._check_moment()

    def state(self) -> State:
        game = empty_state(self.rules)
        clear_game(game, self.trump)
        game.deck, game.talon = self.talon, len(self.talon)
        game.discard, game.out, game.idle = self.discard, self.out, self.idle
        game.hands, game.counts = list(self.hands), [hand.bit_count() for hand in self.hands]
        game.known = [hand & (self.known | self.shown | 1 << self.trump) for hand in self.hands]
        start_bout(game, self.place)
        game.limit, game.table = self.limit, set_of(self.attacks + self.covers)
        game.attack_count, game.cover_count = len(self.attacks), len(self.covers)
        game.attack_cards[: game.attack_count], game.cover_cards[: game.cover_count] = self.attacks, self.covers
        game.passed, game.shown, game.last = self.passed, self.shown, game.last if self.last is None else self.last
        game.phase = self._possible_phases[0] if self.phase is None else self.phase
        if game.phase == DEFEND:
            game.seat = game.defender
        elif game.phase in (THROW, PILE):
            ask_thrower(game, game.phase)
        return game

    def _check_cards(self) -> None:
        if len(self.hands) != self.rules.players or self.attacker not in range(self.rules.players):
            raise DurakError(f"the position needs {self.rules.players} hands, and an attacker who has one of them.")
        cards = self.cards
        if twice := sorted({card for card in cards if cards.count(card) > 1}):
            raise DurakError(f"the position has {', '.join(names(twice))} in two places.")
        if strays := members(set_of([*cards, self.trump]) & ~WHOLE_DECK[self.rules.deck]):
            raise DurakError(f"a deck of {self.rules.deck} has no {', '.join(names(strays))}.")
        if self.talon and self.talon[-1] != self.trump:
            raise DurakError("the talon must end with the trump card.")

    def _check_table(self) -> None:
        if any(self.talon or self.hands[seat] or seat == self.attacker for seat in members(self.out)):
            raise DurakError(
                "a seat can be out only if it has no cards, the talon is empty, and it isn't the attacker."
            )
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

    def _check_moment(self) -> None:
        if self.phase not in (None, *self._possible_phases):
            fitting = " or ".join(PHASES[phase] for phase in self._possible_phases)
            raise DurakError(f"with this table and these rules, the phase can only be {fitting}.")
        game = self.state()
        if self.attacks and not game.attack_count:
            raise DurakError("nobody is left to throw in, so this bout would be over.")
        if self.passed & ~(game.throwers if game.phase in (THROW, PILE) else 0):
            raise DurakError("only seats that may throw in can have passed, and only in the phases throw and pile.")
        if game.last != game.attacker and not (self.attacks and game.throwers >> game.last & 1):
            raise DurakError("the last seat to add a card must be the attacker, or one that may throw in.")
        showable = game.trumps & rank_of(self.attacks[0]) if self.attacks and self.rules.allows_show else 0
        if self.shown & (~showable | self.discard):
            raise DurakError('only a trump of the attack\'s rank can have been shown, and only with transfer "show".')

    @property
    def _possible_phases(self) -> tuple[int, ...]:
        if len(self.covers) == len(self.attacks):
            return (THROW,) if self.attacks else (LEAD,)
        has_room = len(self.attacks) < self.limit and self.hands[self.attacker]
        return (DEFEND, PILE, MORE) if self.rules.leads_several and has_room and not self.covers else (DEFEND, PILE)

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
        if self.finished is not None:
            return self.finished
        empty = set_of(seat for seat, hand in enumerate(self.hands) if not hand and seat != self.attacker)
        return 0 if self.talon else empty

    @property
    def limit(self) -> int:
        defender = player_of(clockwise(self.place, self.rules), self.rules, self.out)
        most = MAX_ATTACKS if self.discard else self.rules.first_limit
        return min(most, self.hands[defender].bit_count() + len(self.covers))
