"""The baseline that the levels are measured against."""

from durak_nes.game.beating import cheapest
from durak_nes.game.cards import CARD_BITS, JOKERS, SHOW, Move
from durak_nes.game.rules import DEFEND, LEAD
from durak_nes.game.view import View


def thrifty_move(view: View) -> Move:
    """The cheapest card, but no trump or joker is added to an attack while the talon lasts."""
    playable = 0
    for move in view.legal:
        if move < SHOW:
            playable |= 1 << (move & CARD_BITS)
    if view.talon and view.phase != LEAD and view.phase != DEFEND:
        playable &= ~(view.trumps | JOKERS)
    if playable:
        card = cheapest(playable, view.trumps)
        for move in view.legal:
            if move & CARD_BITS == card:
                return move
    return view.legal[-1]
