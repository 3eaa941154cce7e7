"""The game as a small machine: whose move it is, the legal moves, playing one, the outcome, and a seat's view."""

from collections.abc import Sequence

from durak_nes.errors import DurakError, IllegalMoveError, brief, whole_number
from durak_nes.game.cards import Card, CardSet, Move, Seat, members
from durak_nes.game.deal import LOWEST_TRUMP, start_game
from durak_nes.game.decks import check_deck
from durak_nes.game.events import Event, Report, events_seen
from durak_nes.game.guess import state_of
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.notation import is_move, move_name, names
from durak_nes.game.play import play_move
from durak_nes.game.position import Position
from durak_nes.game.rules import LEAD, OVER, PHASES, Rules
from durak_nes.game.sides import next_seat, side_of
from durak_nes.game.state import NO_SIDE, State, empty_state
from durak_nes.game.view import View, view_of


class Game(State):
    """A State that checks each move before playing it, and keeps the history of the game."""

    legal: tuple[Move, ...]

    def __init__(self, rules: Rules, deck: Sequence[Card], leader: Seat | None = None) -> None:
        check_deck(deck, rules.deck)
        leader = None if leader is None else whole_number("leader", leader, rules.players - 1)
        self._prepare(empty_state(rules), leader)
        self.deck = tuple(deck)
        start_game(self, LOWEST_TRUMP if leader is None else leader)
        self._note_turn()

    @classmethod
    def at(cls, position: Position) -> "Game":
        """A game that starts from a position. Its deck is only the talon, so it can't be written as a record."""
        game = cls.__new__(cls)
        game._prepare(position.state(), position.attacker)
        game._out_before = game.out
        if position.attacks:
            game.bout_places.append(position.place)
        game._note_turn()
        return game

    @classmethod
    def fitting(cls, view: View, unseen: Sequence[Card]) -> "Game":
        """A game that has this view, with the unseen cards dealt in the order given. It has no record either."""
        game = cls.__new__(cls)
        game._prepare(state_of(view, unseen), None)
        game._out_before = game.out
        game.history += view.history
        game._note_turn()
        if (found := game.view(view.seat)) != view:
            unfit = [name for name, one, other in zip(View._fields, found, view, strict=True) if one != other]
            raise DurakError(f"no game has this view: by the rules, it would have another {' and '.join(unfit)}.")
        return game

    def _prepare(self, state: State, leader: Seat | None) -> None:
        vars(self).update(vars(state))
        self.leader = leader
        self.history: list[tuple[Seat, Move]] = []
        # The order in which the seats went out, counted from 1. Seats that go out after the same bout share a number.
        self.out_places = [0] * self.rules.players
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

    def events(self, seat: Seat | None) -> list[Event]:
        """The events of the deal or of the last move, without the cards that this seat may not see.

        None stands for a watcher, who sees no hand.
        """
        return events_seen(self.report, 0 if seat is None else 1 << seat, self.trump)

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
