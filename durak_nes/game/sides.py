"""Who sits next, who is on whose side, and who plays for a partner who is out."""

from durak_nes.game.cards import Seat, SeatSet
from durak_nes.game.rules import Rules


def clockwise(seat: Seat, rules: Rules) -> Seat:
    """The neighbouring seat, whether or not it is out."""
    return seat + 1 if seat + 1 < rules.players else 0


def next_seat(seat: Seat, rules: Rules, out: SeatSet) -> Seat:
    """The nearest seat clockwise that is not out."""
    seat = clockwise(seat, rules)
    while out >> seat & 1:
        seat = clockwise(seat, rules)
    return seat


def side_of(seat: Seat, rules: Rules) -> int:
    """With teams, 0 for the even seats and 1 for the odd. Without them, each seat is a side of its own."""
    return seat & 1 if rules.has_teams else seat


def player_of(place: Seat, rules: Rules, out: SeatSet) -> Seat:
    """The seat that plays a place. If the place's own seat is out, it is the nearest partner, or else the next seat."""
    while out >> place & 1:
        place = clockwise(clockwise(place, rules) if rules.has_teams else place, rules)
    return place


def defended_place(place: Seat, defender: Seat, rules: Rules) -> Seat:
    """The place that is defending. With teams, turns go round all the places, even those whose seats are out."""
    return clockwise(place, rules) if rules.has_teams else defender


def next_defender(place: Seat, defender: Seat, rules: Rules, out: SeatSet) -> Seat:
    """The seat that a transfer would go to."""
    return player_of(clockwise(defended_place(place, defender, rules), rules), rules, out)
