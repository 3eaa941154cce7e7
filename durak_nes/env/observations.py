"""A seat's view as arrays of numbers, and the moves as numbered actions."""

from itertools import accumulate
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from durak_nes.game.cards import CARDS, SeatSet, set_of
from durak_nes.game.notation import MOVE_NAMES
from durak_nes.game.protocol import any_view_from_json
from durak_nes.game.rules import IDLE_LIMIT, MAX_ATTACKS, MAX_SEATS, PHASES
from durak_nes.game.view import View

Observation = dict[str, NDArray[np.int8]]

# An action is an index into these.
MOVES: Final = tuple(MOVE_NAMES)
ACTIONS: Final = tuple(MOVE_NAMES.values())
_ACTION_OF: Final = {move: action for action, move in enumerate(MOVES)}

_CARD_PARTS: Final = ("hand", "trumps", "trump", "to_beat", "open", "beaten", "covers", "shown", "discard", "unseen")
_SEAT_PARTS: Final = ("attacker", "defender", "last", "passed", "out", "partners")
# Each part's length and its largest value, in the order of the array. The flags come first, and then the counts.
_SHAPES: Final = {
    **dict.fromkeys(_CARD_PARTS, (CARDS, 1)),
    "known": (MAX_SEATS * CARDS, 1),
    **dict.fromkeys(_SEAT_PARTS, (MAX_SEATS, 1)),
    "phase": (len(PHASES), 1),
    "counts": (MAX_SEATS, CARDS),
    "players": (1, MAX_SEATS),
    "talon": (1, CARDS),
    "limit": (1, MAX_ATTACKS),
    "idle": (1, IDLE_LIMIT),
}
_STARTS: Final = [0, *accumulate(length for length, _ in _SHAPES.values())]
PARTS: Final = {name: slice(*_STARTS[index : index + 2]) for index, name in enumerate(_SHAPES)}
LARGEST: Final = np.array([most for length, most in _SHAPES.values() for _ in range(length)], np.int8)
_SIZE: Final = len(LARGEST)


def observe(view: dict[str, Any]) -> Observation:
    """The observation for a view in the bot protocol's form. With this, a trained agent can play as a bot."""
    return observation_of(any_view_from_json(view))


def observation_of(view: View) -> Observation:
    players, seat, covered = view.rules.players, view.seat, len(view.covers)
    open_cards = view.attacks[covered:]
    cards = (
        view.hand,
        view.trumps & view.rules.whole_deck,
        1 << view.trump,
        set_of(open_cards[:1]),
        set_of(open_cards),
        set_of(view.attacks[:covered]),
        set_of(view.covers),
        view.shown,
        view.discard,
        view.unseen,
        *view.known[seat:],
        *view.known[:seat],
    )
    partners = (0b010101 << seat % 2 & (1 << players) - 1) ^ 1 << seat if view.rules.has_teams else 0
    seats = 1 << view.attacker, 1 << view.defender, 1 << view.last, view.passed, view.out, partners
    # All the flags are gathered into one long number, which NumPy then spreads out in a single step.
    flags = 1 << PARTS["phase"].start + view.phase
    for index, members in enumerate(cards):
        flags |= members << index * CARDS
    for index, members in enumerate(seats):
        flags |= _counted_from(seat, members, players) << PARTS["attacker"].start + index * MAX_SEATS
    packed = np.frombuffer(flags.to_bytes(_SIZE // 8 + 1, "little"), np.uint8)
    numbers = np.unpackbits(packed, count=_SIZE, bitorder="little").view(np.int8)
    counts = *view.counts[seat:], *view.counts[:seat], *[0] * (MAX_SEATS - players)
    numbers[PARTS["counts"].start :] = *counts, players, view.talon, view.limit, view.idle
    mask = np.zeros(len(MOVES), np.int8)
    for move in view.legal:
        mask[_ACTION_OF[move]] = 1
    return {"observation": numbers, "action_mask": mask}


def _counted_from(seat: int, seats: SeatSet, players: int) -> SeatSet:
    """The same seats, numbered clockwise so that `seat` is 0."""
    return (seats >> seat | seats << players - seat) & (1 << players) - 1
