"""The deal, and who attacks first."""

from typing import Final

from durak_nes.game.beating import trumps_under
from durak_nes.game.bout import clear_table, draw_card, start_bout
from durak_nes.game.cards import Card, Seat
from durak_nes.game.events import LOWEST
from durak_nes.game.rules import HAND_SIZE
from durak_nes.game.sets import lowest
from durak_nes.game.state import NO_SIDE, State, report

# Passed in place of a leader's seat, this means that whoever holds the lowest trump leads.
LOWEST_TRUMP: Final = -1


def start_game(game: State, leader: Seat) -> None:
    """Deals the hands and starts the first bout. `game.rules` and `game.deck` must already be set."""
    clear_game(game, game.deck[len(game.deck) - 1])
    game.talon = game.rules.deck
    for _ in range(HAND_SIZE):
        for seat in range(game.rules.players):
            draw_card(game, seat)
    start_bout(game, _show_lowest_trump(game) if leader == LOWEST_TRUMP else leader)


def clear_game(game: State, trump: Card) -> None:
    game.trump, game.trumps = trump, trumps_under(trump)
    game.discard = game.out = game.idle = game.epaulettes = 0
    game.loser = NO_SIDE
    for seat in range(game.rules.players):
        game.hands[seat] = game.known[seat] = game.counts[seat] = 0
    clear_table(game)


def _show_lowest_trump(game: State) -> Seat:
    """Reveals the lowest trump in any hand, and gives the seat that holds it, or seat 0 if nobody holds a trump."""
    dealt = 0
    for seat in range(game.rules.players):
        dealt |= game.hands[seat] & game.trumps
    lowest_trump = dealt & -dealt
    for seat in range(game.rules.players):
        if game.hands[seat] & lowest_trump:
            game.known[seat] |= lowest_trump
            report(game, LOWEST, seat, lowest(lowest_trump))
            return seat
    return 0
