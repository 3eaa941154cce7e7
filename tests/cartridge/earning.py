"""Games that are a few presses from earning something, and what the profile then holds."""

from functools import cache

from durak_nes.ai.weights import Weights
from durak_nes.game.cards import PASS
from durak_nes.game.chance import Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.harness.staging import saving_sixes, thrifty
from durak_nes.journey.deeds import DEEDS, TROPHIES, deeds_of, deeds_so_far
from durak_nes.lab.players import Roster


def bits_of(names, order):
    return sum(1 << order.index(name) for name in names)


def trophies_of(nes):
    return {name for bit, name in enumerate(TROPHIES) if int.from_bytes(nes.read("trophies", 3), "little") >> bit & 1}


@cache
def player(name):
    return Roster(Weights()).entrant(name).player


def _eager(game):
    """Seat 0 transfers whenever it can."""
    handing_on = [move for move in game.legal if move >> 6 == 1]
    return handing_on[0] if handing_on and game.seat == 0 else thrifty(game)


def nearly_earned(rules, seated, wanted):
    """A deal number, its game at seat 0's last prompt, that move, and the session's deeds so far.

    `seated` names the computers, which play on from there as the cartridge will. `wanted` gets the finished game.
    """
    for deal_number in range(10_000):
        game = Game(rules, deck_of(rules, deal_number))
        while not game.over:
            if game.seat == 0 and game.legal != (PASS,):
                at = len(game.history)
            game.play((_eager, saving_sixes)[deal_number % 2](game))
        if not wanted(game):
            continue
        moves = Record.of(game).moves
        before, game = (Record(rules, game.deck, moves[:kept]).played() for kept in (at, at + 1))
        stream = Stream(deal_number)
        while not game.over and (game.seat or game.legal == (PASS,)):
            game.play(player(["easy", *seated][game.seat]).choose(game.view(), stream))
        if game.over and wanted(game):
            return deal_number, before, moves[at], bits_of({*deeds_so_far(before, 0), "no_hint"}, DEEDS)
    raise LookupError("no deal earns that")


def shows(deed):
    return lambda game: deed in deeds_of(game, 0) | {"no_hint", "sweep", "giant"}
