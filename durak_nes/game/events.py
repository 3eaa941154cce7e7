"""What a deal or a move reports, and how much of that a seat may know."""

from typing import Final, NamedTuple

from durak_nes.game.cards import Card, Seat, SeatSet
from durak_nes.game.rules import HAND_SIZE, MAX_SEATS

EVENTS: Final = ("draw", "lowest", "attack", "cover", "transfer", "show", "pass", "take", "pickup", "bito", "out")
DREW, LOWEST, ATTACKED, COVERED, TRANSFERRED, SHOWED, PASSED, TOOK, PICKED_UP, BITO, WENT_OUT = range(len(EVENTS))
# The fullest report is a six-seat deal, or a bout after which nearly as many cards are drawn.
MOST_EVENTS: Final = MAX_SEATS * HAND_SIZE + MAX_SEATS + 2

# The events as the dealer knows them, with nothing hidden. Each is (event, seat, card), with card 0 if it has none.
Report = list[tuple[int, int, int]]


class Event(NamedTuple):
    """An event as one seat is told of it. The card is None if the event has no card, or the card is hidden."""

    event: int
    seat: Seat
    card: Card | None


def events_seen(report: Report, open_seats: SeatSet, trump: Card) -> list[Event]:
    """The report's events, as told to someone who may see the hands of `open_seats` only."""

    def is_seen(event: int, seat: Seat, card: Card) -> bool:
        return event < PASSED and bool(event != DREW or open_seats >> seat & 1 or card == trump)

    return [Event(event, seat, card if is_seen(event, seat, card) else None) for event, seat, card in report]
