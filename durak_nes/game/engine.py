"""The game as a small machine: whose move, the legal moves, play one, the outcome, a view."""

from collections.abc import Sequence
from typing import Final

from durak_nes.errors import DurakError, IllegalMoveError, brief
from durak_nes.game.cards import (
    CARD_BITS,
    JOKERS,
    PASS,
    SAME_RANK,
    SHOW,
    TAKE,
    TRANSFER,
    beaters_under,
    members,
    set_of,
    trumps_under,
)
from durak_nes.game.decks import check_deck
from durak_nes.game.events import (
    ATTACKED,
    BITO,
    COVERED,
    DREW,
    LOWEST,
    PASSED,
    PICKED_UP,
    SHOWED,
    TOOK,
    TRANSFERRED,
    WENT_OUT,
    Event,
    Report,
    events_seen,
)
from durak_nes.game.notation import is_move, move_name, names
from durak_nes.game.position import Position
from durak_nes.game.rules import (
    DEFEND,
    EPAULETTE_RANK,
    EPAULETTE_RANK_24,
    HAND_SIZE,
    IDLE_LIMIT,
    LEAD,
    MAX_ATTACKS,
    MAX_SEATS,
    MORE,
    MOST_EPAULETTES,
    OVER,
    PHASES,
    PILE,
    THROW,
    Rules,
)
from durak_nes.game.view import View, defended_place, next_seat, player_of, transfer_bar

_MOST_THROWERS: Final = {"all": MAX_SEATS, "neighbours": 2, "attacker": 1, "nobody": 0}


class Game:
    seat: int
    phase: int
    attacker: int
    defender: int
    place: int
    last: int
    limit: int

    def __init__(self, rules: Rules, deck: Sequence[int], leader: int | None = None) -> None:
        check_deck(deck, rules.deck)
        if leader is not None and (type(leader) is not int or not 0 <= leader < rules.players):
            raise DurakError(f"leader can't be {brief(leader)}. Use a seat from 0 to {rules.players - 1}, or null.")
        self._clear(rules, deck, deck[-1], leader)
        for dealt in range(HAND_SIZE * rules.players):
            self._draw_card(dealt % rules.players)
        self._start_bout(self._show_lowest_trump() if leader is None else leader)
        self.legal = self._legal_moves()

    @classmethod
    def at(cls, position: Position) -> "Game":
        """Its deck is only the talon, so it has no record."""
        game = cls.__new__(cls)
        game._clear(position.rules, position.talon, position.trump, position.attacker)
        game.hands, game.discard, game.out = list(position.hands), position.discard, position.out
        game.known = (position.known | 1 << position.trump) & sum(position.hands)
        game._start_bout(position.place)
        game.attacks, game.covers, game.limit = list(position.attacks), list(position.covers), position.limit
        game._matching = sum({SAME_RANK[card] for card in game.attacks + game.covers})
        if len(game.covers) < len(game.attacks):
            game.seat, game.phase = game.defender, DEFEND
        elif game.attacks:
            game._ask_thrower(THROW)
        game.legal = game._legal_moves()
        return game

    def _clear(self, rules: Rules, deck: Sequence[int], trump: int, leader: int | None) -> None:
        self.rules = rules
        self.deck = tuple(deck)
        self.leader = leader
        self.trump = trump
        self.talon = len(deck)
        self.hands = [0] * rules.players
        # Counted from 1. Seats that get out after the same bout share a place.
        self.out_places = [0] * rules.players
        self.known = self.discard = self.shown = 0
        self.out = self.passed = self.idle = 0
        self.attacks: list[int] = []
        self.covers: list[int] = []
        self.history: list[tuple[int, int]] = []
        # The side that lost: a seat, or with teams 0 for the even seats and 1 for the odd
        self.durak: int | None = None
        self.epaulettes = 0
        # For each bout so far, the place that led it
        self.bout_places: list[int] = []
        self.report: Report = []
        self._trumps = trumps_under(trump)
        self._beaters = beaters_under(trump)
        self._matching = 0

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def shown_durak(self) -> int | None:
        """The durak, or the losing team's lowest seat that holds cards."""
        return None if self.durak is None else self._next_seat(-1)

    def has_lost(self, seat: int) -> bool:
        return seat % self.rules.sides == self.durak

    def events(self, seat: int) -> list[Event]:
        """What the deal, or the last move, did as far as this seat may know."""
        return events_seen(self.report, 1 << seat, self.trump)

    def view(self, seat: int | None = None) -> View:
        """What a seat may know; by default the one that must move. Only that one has legal moves."""
        known, seat = self.known, self.seat if seat is None else seat
        return View(
            self.rules,
            seat,
            self.phase,
            self.legal if seat == self.seat else (),
            self.hands[seat],
            tuple([hand.bit_count() for hand in self.hands]),
            tuple([hand & known for hand in self.hands]),
            self.out,
            self.trump,
            self.talon,
            self.discard,
            tuple(self.attacks),
            tuple(self.covers),
            self.shown,
            self.attacker,
            self.defender,
            self.limit,
            self.passed if self.phase in (THROW, PILE) else 0,
            self.last,
            self.idle,
            tuple(self.history),
            self.place,
        )

    def play(self, move: int) -> Report:
        if move not in self.legal:
            raise IllegalMoveError(self._refusal(move))
        self.history.append((self.seat, move))
        self.report = []
        if move == PASS:
            self._pass()
        elif move == TAKE:
            self._take()
        elif move & SHOW:
            self._show(move & CARD_BITS)
        elif move & TRANSFER:
            self._transfer(move & CARD_BITS)
        elif self.phase == DEFEND:
            self._cover(move)
        else:
            self._attack(move)
        self.legal = self._legal_moves()
        return self.report

    def _refusal(self, move: object) -> str:
        if not is_move(move):
            return f"{brief(move)} is not a move's code. durak_nes.Game takes moves by their names."
        if self.over:
            return f"{move_name(move)} comes after the end of the game."
        return (
            f"{move_name(move)} is not legal for seat {self.seat} in phase {PHASES[self.phase]}. "
            f"The legal moves are: {', '.join(names(self.legal))}."
        )

    def _legal_moves(self) -> tuple[int, ...]:
        """In rising order of their codes, which is also the order in which players break ties."""
        phase, hand = self.phase, self.hands[self.seat]
        if phase in (THROW, PILE):
            return (*members(hand & (self._matching | JOKERS)), PASS)
        if phase == DEFEND:
            return (*members(hand & self._beaters[self.attacks[len(self.covers)]]), *self._transfers(hand), TAKE)
        if phase == MORE:
            return (*members(hand & self._matching), PASS)
        return tuple(members(hand)) if phase == LEAD else ()

    def _transfers(self, hand: int) -> list[int]:
        if self.rules.transfer == "off":
            return []
        next_holds = self.hands[player_of(self._defended + 1, self.rules, self.out)].bit_count()
        bar = transfer_bar(self.rules, len(self.attacks), len(self.covers), next_holds, self.discard)
        matching = hand & self._matching
        moves = [TRANSFER | card for card in members(matching)] if bar == "none" else []
        if self.rules.transfer == "show" and bar in ("none", "show_only"):
            moves += [SHOW | card for card in members(matching & self._trumps & ~self.shown)]
        return moves

    def _attack(self, card: int) -> None:
        self._lay(ATTACKED, card, self.attacks)
        self.last = self.seat
        may_add = self.rules.lead == "several" and len(self.attacks) < self.limit and self.hands[self.seat]
        if self.phase == PILE:
            self._ask_thrower(PILE)
        elif self.phase != THROW and may_add:
            self.phase = MORE
        else:
            self.seat, self.phase = self.defender, DEFEND

    def _cover(self, card: int) -> None:
        self._lay(COVERED, card, self.covers)
        if len(self.covers) == len(self.attacks):
            self.passed = 0
            self._ask_thrower(THROW)

    def _transfer(self, card: int) -> None:
        self._lay(TRANSFERRED, card, self.attacks)
        self._aim(self._defended)
        self.seat = self.defender

    def _show(self, card: int) -> None:
        self.report.append((SHOWED, self.seat, card))
        self.shown |= 1 << card
        self.known |= 1 << card
        self._aim(self._defended)
        self.seat = self.defender

    def _take(self) -> None:
        self.report.append((TOOK, self.seat, 0))
        self.passed = 0
        self._ask_thrower(PILE)

    def _pass(self) -> None:
        self.report.append((PASSED, self.seat, 0))
        if self.phase == MORE:
            self.seat, self.phase = self.defender, DEFEND
        else:
            self.passed |= 1 << self.seat
            self._ask_thrower(self.phase)

    def _lay(self, event: int, card: int, row: list[int]) -> None:
        self.report.append((event, self.seat, card))
        self.hands[self.seat] ^= 1 << card
        self.known &= ~(1 << card)
        self._matching |= SAME_RANK[card]
        row.append(card)

    def _ask_thrower(self, phase: int) -> None:
        if len(self.attacks) < self.limit and (order := self._throwers):
            if self.rules.throw_order == "alternate" and self.attacker != 0:
                after = order.index(self.last) + 1
                order = order[after:] + order[:after]
            for seat in order:
                if self.hands[seat] and not self.passed >> seat & 1:
                    self.seat, self.phase = seat, phase
                    return
        self._end_bout(took=phase == PILE)

    def _end_bout(self, took: bool) -> None:
        table = set_of(self.attacks + self.covers)
        self.report.append((PICKED_UP if took else BITO, self.defender, 0))
        uncovered = self.attacks[len(self.covers) :]
        if took:
            self.hands[self.defender] |= table
            self.known |= table
            self.idle += 1
        else:
            self.discard |= table
            self.idle = 0
        self.attacks, self.covers = [], []
        self.shown = self.passed = self._matching = 0
        self._refill_hands()
        place = self.out.bit_count() + 1
        for seat, hand in enumerate(self.hands):
            if not hand and not self.out >> seat & 1:
                self.out_places[seat] = place
                self.out |= 1 << seat
                self.report.append((WENT_OUT, seat, 0))
        sides_left = {seat % self.rules.sides for seat, hand in enumerate(self.hands) if hand}
        if len(sides_left) > 1 and self.idle < IDLE_LIMIT:
            self._start_bout(self._defended + took)
            return
        self.phase, self.durak = OVER, sides_left.pop() if len(sides_left) == 1 else None
        if self.has_lost(self.defender):
            rank = EPAULETTE_RANK_24 if self.rules.deck == 24 else EPAULETTE_RANK
            self.epaulettes = min(sum(card >> 2 == rank for card in uncovered), MOST_EPAULETTES)

    def _refill_hands(self) -> None:
        order = [*range(self.attacker, self.rules.players), *range(self.attacker)]
        if self.rules.draw_order == "defender-last":
            order.remove(self.defender)
            order.append(self.defender)
        for seat in order:
            while self.talon and self.hands[seat].bit_count() < HAND_SIZE:
                self._draw_card(seat)

    def _draw_card(self, seat: int) -> None:
        card = self.deck[-self.talon]
        self.talon -= 1
        self.idle = 0
        self.hands[seat] |= 1 << card
        if not self.talon:
            self.known |= 1 << card
        self.report.append((DREW, seat, card))

    def _show_lowest_trump(self) -> int:
        for card in members(self._trumps):
            for seat, hand in enumerate(self.hands):
                if hand >> card & 1:
                    self.known |= 1 << card
                    self.report.append((LOWEST, seat, card))
                    return seat
        return 0

    def _start_bout(self, place: int) -> None:
        self._aim(place)
        self.bout_places.append(self.place)
        self.seat, self.phase = self.attacker, LEAD

    def _aim(self, place: int) -> None:
        rules = self.rules
        self.attacker = self.last = seat = player_of(place, rules, self.out)
        self.place = place % rules.players if rules.has_teams else seat
        self.defender = player_of(self.place + 1, rules, self.out)
        self._defended = defended_place(rules, self.place, self.defender)
        most = MAX_ATTACKS if self.discard else rules.first_limit
        self.limit = min(most, self.hands[self.defender].bit_count())
        self._throwers, sides = [seat], rules.sides
        while (seat := self._next_seat(seat)) != self.attacker:
            if (seat - self.defender) % sides:
                self._throwers.append(seat)
        del self._throwers[_MOST_THROWERS[rules.throwers] :]

    def _next_seat(self, seat: int) -> int:
        return next_seat(seat, self.rules.players, self.out)
