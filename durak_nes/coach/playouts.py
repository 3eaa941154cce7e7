"""Late in a game, the coach checks its opinion: it guesses the hidden cards, and plays both moves out as Hard would."""

from functools import cache
from typing import Final

from durak_nes.ai.ending import DRAW, WIN, numbered_move, set_up
from durak_nes.ai.levels import ranking
from durak_nes.ai.network import Network
from durak_nes.ai.search import NO, OUT_OF_TICKS, SOLVED_SLOTS, YES, Search, begin, is_searched, reaches
from durak_nes.game.cards import Move, Seat, members
from durak_nes.game.chance import Stream
from durak_nes.game.engine import Game
from durak_nes.game.rules import LEAD
from durak_nes.game.sets import count
from durak_nes.game.sides import side_of
from durak_nes.game.view import View

# The coach makes this many guesses, but gives a move up unless it does better than the played one in one of the first.
GUESSES, FIRST_GUESSES = 6, 3
# A playout that is longer than this is circling, and counts as a draw.
MOST_PLAYOUT_MOVES: Final = 200
# For each try at solving a playout's ending
PLAYOUT_TICKS: Final = 0x0600


def has_one_guess(view: View) -> bool:
    """Whether the hidden cards can lie in only one way."""
    hidden = [view.counts[seat] - count(view.known[seat]) for seat in range(view.rules.players) if seat != view.seat]
    return view.talon <= 1 and sum(map(bool, hidden)) <= 1


def find_better(view: View, played: Move, leads_needed: dict[Move, int], network: Network) -> tuple[Move, int] | None:
    """The first of the other moves that escapes in enough more guesses than the played one, and in how many more."""
    is_certain = has_one_guess(view)

    @cache
    def escapes(move: Move, guess: int) -> bool:
        return escapes(move, 0) if is_certain and guess else escapes_in_guess(view, guess, move, network)

    for move, needed in leads_needed.items():
        if any(not escapes(played, guess) and escapes(move, guess) for guess in range(FIRST_GUESSES)):
            lead = sum(escapes(move, guess) - escapes(played, guess) for guess in range(GUESSES))
            if lead >= needed:
                return move, lead
    return None


def guessed_game(view: View, number: int) -> Game:
    stream, unseen = Stream(number), members(view.unseen)
    for last in range(len(unseen) - 1, 0, -1):
        other = stream.below(last + 1)
        unseen[last], unseen[other] = unseen[other], unseen[last]
    return Game.fitting(view, unseen)


def escapes_in_guess(view: View, number: int, move: Move, network: Network) -> bool:
    game, has_tried = guessed_game(view, number), False
    game.play(move)
    for _ in range(MOST_PLAYOUT_MOVES):
        if game.over or (game.out >> view.seat & 1 and not view.rules.has_teams):
            break
        now = game.view()
        if len(now.legal) > 1 and is_searched(now) and (now.phase == LEAD or not has_tried):
            has_tried = True
            if (escapes := _solved(now, view.seat)) is not None:
                return escapes
        game.play(next(iter(ranking(network, now))) if len(now.legal) > 1 else now.legal[0])
    return not (game.over and game.has_lost(view.seat))


def _solved(now: View, seat: Seat) -> bool | None:
    """Whether the seat escapes this ending, or None if the ticks run out first."""
    is_ours = side_of(now.seat, now.rules) == side_of(seat, now.rules)
    search, solved = Search(), [0] * SOLVED_SLOTS
    begin(search, solved, PLAYOUT_TICKS, 0)
    search.goal, search.doubt, moment = DRAW if is_ours else WIN, NO, set_up(search, now)
    for move in now.legal:
        if (answer := reaches(search, solved, moment, numbered_move(search, move), 0)) != NO:
            return None if answer == OUT_OF_TICKS else is_ours == (answer == YES)
    return not is_ours
