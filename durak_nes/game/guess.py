"""A whole game that fits a view, with the hidden cards put wherever the caller says."""

from collections.abc import Sequence

from durak_nes.errors import DurakError
from durak_nes.game.bout import aim, ask_thrower
from durak_nes.game.cards import Card, members, set_of
from durak_nes.game.deal import clear_game, start_game
from durak_nes.game.play import play_move
from durak_nes.game.rules import DEFEND, OVER, PILE, THROW
from durak_nes.game.sides import side_of
from durak_nes.game.state import NO_SIDE, State, empty_state
from durak_nes.game.view import View


def state_of(view: View, unseen: Sequence[Card]) -> State:
    """The unseen cards fill the other hands in the order given, from seat 0 on, and then the talon."""
    game = empty_state(view.rules)
    _deal(game, view, unseen)
    game.discard, game.out, game.idle = view.discard, view.out, view.idle
    if view.phase == OVER:
        _end(game, view)
    else:
        aim(game, view.place)
    game.phase, game.limit, game.last = view.phase, view.limit, view.last
    game.attack_count, game.cover_count, game.table = len(view.attacks), len(view.covers), view.table
    game.attack_cards[: game.attack_count], game.cover_cards[: game.cover_count] = view.attacks, view.covers
    game.passed, game.shown = view.passed, view.shown
    # Only the mover's view has legal moves. From any other view, the mover is worked out by the rules.
    if view.legal or view.phase == OVER:
        game.seat = view.seat
    else:
        game.seat = game.defender if view.phase == DEFEND else game.attacker
        if view.phase in (THROW, PILE):
            ask_thrower(game, view.phase)
    return game


def _deal(game: State, view: View, unseen: Sequence[Card]) -> None:
    clear_game(game, view.trump)
    game.known, game.counts, dealt = list(view.known), list(view.counts), 0
    for seat, count in enumerate(view.counts):
        held = view.hand if seat == view.seat else view.known[seat]
        hidden = count - held.bit_count()
        game.hands[seat], dealt = held | set_of(unseen[dealt : dealt + hidden]), dealt + hidden
    game.deck, game.talon = (*unseen[dealt:], view.trump) if view.talon else (), view.talon
    if dealt + max(view.talon - 1, 0) != len(unseen):
        raise DurakError("no game has this view: the unseen cards don't fit the hands and the talon.")


def _end(game: State, view: View) -> None:
    game.attacker, game.defender, game.place, game.throwers = view.attacker, view.defender, view.place, 0
    sides_left = {side_of(seat, view.rules) for seat, count in enumerate(view.counts) if count}
    game.loser = sides_left.pop() if len(sides_left) == 1 else NO_SIDE
    game.epaulettes = _epaulettes(view)


def _epaulettes(view: View) -> int:
    """The last table is gone from the view, so the history is played again. The engine needs no real hands for that."""
    if not view.history:
        return 0
    game = empty_state(view.rules)
    game.deck = members(view.rules.whole_deck)
    start_game(game, view.history[0][0])
    for seat, move in view.history:
        # A history that began from a position is no whole game, and can go astray in any way.
        if game.phase == OVER or game.seat != seat:
            return 0
        try:
            play_move(game, move)
        except IndexError:
            return 0
    return game.epaulettes
