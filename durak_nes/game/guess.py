"""A whole game that fits a view, with the hidden cards put wherever the caller says."""

from collections.abc import Sequence

from durak_nes.errors import DurakError
from durak_nes.game.bout import aim
from durak_nes.game.cards import Card, set_of
from durak_nes.game.deal import clear_game
from durak_nes.game.rules import MAX_ATTACKS
from durak_nes.game.state import State
from durak_nes.game.view import View


def state_of(view: View, unseen: Sequence[Card]) -> State:
    """The unseen cards fill the other hands in the order given, from seat 0 on, and then the talon."""
    game, players = State(), view.rules.players
    game.rules, game.report = view.rules, []
    game.hands, game.known, game.counts = ([0] * players for _ in range(3))
    clear_game(game, view.trump)
    game.known, game.counts, left = list(view.known), list(view.counts), list(unseen)
    for seat in range(players):
        held = view.hand if seat == view.seat else view.known[seat]
        hidden = view.counts[seat] - held.bit_count()
        game.hands[seat], left = held | set_of(left[:hidden]), left[hidden:]
    game.deck, game.talon = [*left, view.trump] if view.talon else left, view.talon
    if len(game.deck) != view.talon or [hand.bit_count() for hand in game.hands] != game.counts:
        raise DurakError("no game has this view: the unseen cards don't fit the hands and the talon.")
    game.discard, game.out, game.idle = view.discard, view.out, view.idle
    aim(game, view.place)
    game.seat, game.phase, game.limit, game.last = view.seat, view.phase, view.limit, view.last
    game.attack_count, game.cover_count, game.table = len(view.attacks), len(view.covers), view.table
    game.attack_cards, game.cover_cards = (
        [*row, *[0] * (MAX_ATTACKS - len(row))] for row in (view.attacks, view.covers)
    )
    game.passed, game.shown = view.passed, view.shown
    return game
