"""The game as a small machine: whose move it is, the legal moves, playing one, the outcome, and a seat's view."""

from collections.abc import Sequence

from durak_nes.errors import DurakError, IllegalMoveError, brief
from durak_nes.game.bout import ask_thrower, start_bout
from durak_nes.game.cards import Card, CardSet, Move, Seat, members, set_of
from durak_nes.game.deal import LOWEST_TRUMP, clear_game, start_game
from durak_nes.game.decks import check_deck
from durak_nes.game.events import Event, Report, events_seen
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.notation import is_move, move_name, names
from durak_nes.game.play import play_move
from durak_nes.game.position import Position
from durak_nes.game.rules import DEFEND, LEAD, MAX_ATTACKS, OVER, PHASES, THROW, Rules
from durak_nes.game.sides import next_seat, side_of
from durak_nes.game.state import NO_SIDE, State
from durak_nes.game.view import View, view_of


class Game(State):
    """A State that checks each move before playing it, and keeps the history of the game."""

    legal: tuple[Move, ...]

    def __init__(self, rules: Rules, deck: Sequence[Card], leader: Seat | None = None) -> None:
        check_deck(deck, rules.deck)
        if leader is not None and (type(leader) is not int or not 0 <= leader < rules.players):
            raise DurakError(f"leader can't be {brief(leader)}. Use a seat from 0 to {rules.players - 1}, or null.")
        self._prepare(rules, deck, leader)
        start_game(self, LOWEST_TRUMP if leader is None else leader)
        self._note_turn()

    @classmethod
    def at(cls, position: Position) -> "Game":
        """A game that starts from a position. Its deck is only the talon, so it can't be written as a record."""
        game = cls.__new__(cls)
        game._prepare(position.rules, position.talon, position.attacker)
        clear_game(game, position.trump)
        game.talon, game.discard, game.out = len(position.talon), position.discard, position.out
        game.hands, game.counts = list(position.hands), [hand.bit_count() for hand in position.hands]
        game.known = [hand & (position.known | 1 << position.trump) for hand in position.hands]
        game._out_before = game.out
        start_bout(game, position.place)
        game.limit, game.table = position.limit, set_of(position.attacks + position.covers)
        game.attack_count, game.cover_count = len(position.attacks), len(position.covers)
        game.attack_cards[: game.attack_count], game.cover_cards[: game.cover_count] = position.attacks, position.covers
        if position.attacks:
            game.bout_places.append(game.place)
        if game.cover_count < game.attack_count:
            game.seat, game.phase = game.defender, DEFEND
        elif position.attacks:
            ask_thrower(game, THROW)
        game._note_turn()
        return game

    def _prepare(self, rules: Rules, deck: Sequence[Card], leader: Seat | None) -> None:
        self.rules, self.deck, self.leader = rules, tuple(deck), leader
        self.hands, self.known, self.counts = ([0] * rules.players for _ in range(3))
        self.attack_cards, self.cover_cards = [0] * MAX_ATTACKS, [0] * MAX_ATTACKS
        self.report = []
        self.history: list[tuple[Seat, Move]] = []
        # The order in which the seats went out, counted from 1. Seats that go out after the same bout share a number.
        self.out_places = [0] * rules.players
        # For each bout so far, the place that led it
        self.bout_places: list[Seat] = []
        self._out_before = 0

    def copy(self) -> "Game":
        """An independent copy: a move played in one game doesn't affect the other."""
        game = Game.__new__(Game)
        vars(game).update({name: value.copy() if type(value) is list else value for name, value in vars(self).items()})
        return game

    __copy__ = copy

    @property
    def attacks(self) -> list[Card]:
        return self.attack_cards[: self.attack_count]

    @property
    def covers(self) -> list[Card]:
        return self.cover_cards[: self.cover_count]

    @property
    def all_known(self) -> CardSet:
        return sum(self.known)

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def durak(self) -> int | None:
        """The side that lost: a seat, or with teams 0 for the even seats and 1 for the odd."""
        return None if self.loser == NO_SIDE else self.loser

    @property
    def shown_durak(self) -> Seat | None:
        """The durak's seat. With teams, it is the losing team's lowest seat that holds cards."""
        return None if self.durak is None else next_seat(self.rules.players - 1, self.rules, self.out)

    def has_lost(self, seat: Seat) -> bool:
        return side_of(seat, self.rules) == self.loser

    def events(self, seat: Seat) -> list[Event]:
        """The events of the deal or of the last move, without the cards that this seat may not see."""
        return events_seen(self.report, 1 << seat, self.trump)

    def view(self, seat: Seat | None = None) -> View:
        """What a seat may know. By default it is the seat that is to move."""
        seat = self.seat if seat is None else seat
        return view_of(self, seat, self.legal if seat == self.seat else (), tuple(self.history))

    def play(self, move: Move) -> Report:
        if move not in self.legal:
            raise IllegalMoveError(self._refusal(move))
        self.history.append((self.seat, move))
        self.report = []
        play_move(self, move)
        self._note_turn()
        return self.report

    def _note_turn(self) -> None:
        moves = [0] * MOST_LEGAL_MOVES
        length = list_legal_moves(self, moves)
        self.legal = tuple(moves[:length])
        if self.phase == LEAD:
            self.bout_places.append(self.place)
        if went_out := self.out & ~self._out_before:
            for seat in members(went_out):
                self.out_places[seat] = self._out_before.bit_count() + 1
            self._out_before = self.out

    def _refusal(self, move: object) -> str:
        if not is_move(move):
            return f"{brief(move)} is not a move's code. durak_nes.Game takes moves by their names."
        if self.over:
            return f"{move_name(move)} comes after the end of the game."
        return (
            f"{move_name(move)} is not legal for seat {self.seat} in phase {PHASES[self.phase]}. "
            f"The legal moves are: {', '.join(names(self.legal))}."
        )
