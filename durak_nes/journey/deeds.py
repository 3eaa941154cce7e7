"""What a person does in a game. A deed can be a leg's feat, and most are trophies too."""

from typing import Final

from durak_nes.game import events
from durak_nes.game.cards import RED_JOKER, Seat
from durak_nes.game.engine import Game
from durak_nes.game.records import Record
from durak_nes.game.rules import MAX_SEATS

_WON_IN_A_GAME: Final = (
    *("safe", "first_out", "no_take", "wall", "comeback", "transfer", "joker", "trump_finish"),
    *("heap", "epaulettes", "decorated", "teams", "crowd", "giant"),
)
# A save holds each list as bits, in this order.
DEEDS: Final = (*_WON_IN_A_GAME, "no_hint", "sweep")
TROPHIES: Final = (*_WON_IN_A_GAME, "streak", "regular", "graduate", "solver", "journey", "all_stars")
FEATS: Final = tuple(deed for deed in DEEDS if deed not in ("safe", "decorated", "teams", "crowd", "giant"))
GAME_TROPHIES: Final = len(_WON_IN_A_GAME)
# The number of cards, games or puzzles that each of these deeds and trophies needs
MEASURES: Final = {"wall": 4, "comeback": 10, "heap": 8, "streak": 5, "regular": 25, "solver": 25}


def deeds_so_far(played: Game, seat: Seat) -> set[str]:
    """The deeds that this seat's moves have earned so far, whatever the game's result."""
    game, deeds = Record.of(played).dealt(), {"no_take"}
    for _, move in played.history:
        covers = len(game.covers)
        for event, actor, card in game.play(move):
            covers += event == events.COVERED
            if actor != seat:
                continue
            is_laid = event in (events.ATTACKED, events.COVERED, events.TRANSFERRED)
            deeds -= _true(no_take=event == events.TOOK, trump_finish=is_laid)
            deeds |= _true(
                trump_finish=is_laid and game.trumps >> card & 1,
                transfer=event in (events.TRANSFERRED, events.SHOWED),
                joker=event == events.COVERED and card >= RED_JOKER,
                wall=event == events.BITO and covers >= MEASURES["wall"],
            )
        deeds |= _true(comeback=game.hands[seat].bit_count() >= MEASURES["comeback"])
    return deeds


def deeds_of(game: Game, seat: Seat) -> set[str]:
    """This seat's deeds in a finished game, except those that depend on hints, the match or an opponent's level."""
    if game.has_lost(seat) or game.hands[seat]:
        return _true(decorated=game.epaulettes)
    durak, first = game.shown_durak, game.out_places[seat] == 1
    return deeds_so_far(game, seat) | _true(
        safe=True,
        first_out=first,
        heap=durak is not None and game.hands[durak].bit_count() >= MEASURES["heap"],
        epaulettes=game.epaulettes,
        teams=game.rules.has_teams and durak is not None,
        crowd=first and game.rules.players == MAX_SEATS,
    )


def _true(**facts: object) -> set[str]:
    return {name for name, fact in facts.items() if fact}
