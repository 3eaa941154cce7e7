"""All that there is to know of a game at one moment.

The rules are the functions of deal.py, legal.py, play.py and bout.py, which change a State. Python runs them as they
are, and Numba compiles the very same functions for speed (durak_nes/fast). So they use nothing but ints, loops and
these fields. engine.py wraps them for everyday use.
"""

from collections.abc import Sequence
from typing import Annotated, Final

from durak_nes.game.cards import CARDS, Card, CardSet, Seat, SeatSet
from durak_nes.game.events import Report
from durak_nes.game.rules import MAX_ATTACKS, MAX_SEATS, Rules

NO_SIDE: Final = -1


class State:
    """The fields of a game. Each list is annotated with its length and its bytes per item in the compiled engine."""

    rules: Rules
    trump: Card
    trumps: CardSet
    # The talon is the last `talon` cards of the deck. It is drawn from the front, so the trump card is drawn last.
    deck: Annotated[Sequence[Card], CARDS, 1]
    talon: int
    hands: Annotated[list[CardSet], MAX_SEATS, 8]
    # The cards of each hand that everyone has seen
    known: Annotated[list[CardSet], MAX_SEATS, 8]
    counts: Annotated[list[int], MAX_SEATS, 8]
    discard: CardSet
    out: SeatSet
    # How many bouts in a row have ended with no card discarded or drawn
    idle: int

    # The seat that is to move
    seat: Seat
    phase: int
    attacker: Seat
    defender: Seat
    # The place that attacks. It is the attacker's own, unless the attacker stands in for a partner who is out.
    place: Seat
    throwers: SeatSet
    passed: SeatSet
    # The seat that last added an attack card
    last: Seat
    # The most attack cards that this bout may have
    limit: int
    # Only the first attack_count and cover_count of these lie on the table.
    attack_cards: Annotated[list[Card], MAX_ATTACKS, 1]
    cover_cards: Annotated[list[Card], MAX_ATTACKS, 1]
    attack_count: int
    cover_count: int
    table: CardSet
    # The trumps that have been shown in this bout, to transfer with
    shown: CardSet

    # Once the game is over: the side that lost, or NO_SIDE in a draw
    loser: int
    epaulettes: int
    # The compiled engine keeps no report.
    report: Report


def empty_state(rules: Rules) -> State:
    """A State that has its rules and its lists. `start_game` or `clear_game` fills in the rest."""
    game = State()
    game.rules, game.report = rules, []
    game.hands, game.known, game.counts = [0] * rules.players, [0] * rules.players, [0] * rules.players
    game.attack_cards, game.cover_cards = [0] * MAX_ATTACKS, [0] * MAX_ATTACKS
    return game


def report(game: State, event: int, seat: Seat, card: Card) -> None:
    """Notes an event of the deal or the move. The card is 0 where the event has none."""
    game.report.append((event, seat, card))
