"""What a deal or a move reports, and how much of that a seat may know."""

from typing import Final, NamedTuple

from durak_nes.game.cards import Card, Seat, SeatSet
from durak_nes.game.rules import HAND_SIZE, MAX_SEATS

EVENTS: Final = ("draw", "lowest", "attack", "cover", "transfer", "show", "pass", "take", "pickup", "bito", "out")
DREW, LOWEST, ATTACKED, COVERED, TRANSFERRED, SHOWED, PASSED, TOOK, PICKED_UP, BITO, WENT_OUT = range(len(EVENTS))
# The fullest report is a six-seat deal, or a bout after which nearly as many cards are drawn.
MOST_EVENTS: Final = MAX_SEATS * HAND_SIZE + MAX_SEATS + 2

# The dealer's own: each entry is (event, seat, card), with the card 0 where none is meant.
Report = list[tuple[int, int, int]]


class Event(NamedTuple):
    """As a seat is told it. The card is None where there is none, or it is hidden."""

    event: int
    seat: Seat
    card: Card | None


def events_seen(report: Report, open_seats: SeatSet, trump: Card) -> list[Event]:
    """The report, for someone who sees the hands of these seats, a bit for each."""

    def is_seen(event: int, seat: Seat, card: Card) -> bool:
        return event < PASSED and bool(event != DREW or open_seats >> seat & 1 or card == trump)

    return [Event(event, seat, card if is_seen(event, seat, card) else None) for event, seat, card in report]
