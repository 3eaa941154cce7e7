"""Master's guesses at the hidden cards.

A guess is likely in so far as the other seats' latest moves would have made sense with those hands. A rival who passed
on the sevens probably held none, and one who trumped a club probably had no higher club. No such rule is written here.
Hard's network scores each of those moves as if its player had held the guessed hand.

The guesses come from a Metropolis chain. Each step swaps two hidden cards, and keeps the swap with a probability that
follows how much better or worse the moves then fit.
"""

from typing import Any, Final, NamedTuple

import numpy as np

from durak_nes.ai.network import score_moves
from durak_nes.fast.compiler import compiled
from durak_nes.fast.engine import STATE, Records
from durak_nes.game.cards import CARD_BITS, CARDS, PASS, SHOW, TRANSFER, Card, CardSet, Seat
from durak_nes.game.chance import Stream, next_byte, number_below
from durak_nes.game.deal import start_game
from durak_nes.game.legal import MOST_LEGAL_MOVES, list_legal_moves
from durak_nes.game.play import play_move
from durak_nes.game.rules import DEFEND, MAX_ATTACKS, MAX_SEATS, OVER
from durak_nes.game.sets import count, lowest
from durak_nes.game.state import State
from durak_nes.game.view import view_of

# How many of the game's latest moves are weighed
RECENT_MOVES: Final = 24
# A score times this is taken as the logarithm of the odds that a player makes the move.
SHARPNESS: Final = 0.006
# The share of moves that are taken to be made at random, so that no guess is ruled out by a player unlike Hard
WHIM: Final = 0.1
FIRST_STEPS, STEPS_A_GUESS = 60, 6


class Guesser(NamedTuple):
    # The game before each recent move, and after the last. Only the public fields mean anything.
    past: Records
    # Those moves; and how many there are
    moves: Any
    length: Any
    # Each seat's hidden cards: in the guess, and at some moment of the past
    hidden: Any
    hidden_then: Any
    # The logarithm of the guess's likelihood
    fit: Any
    legal: Any
    scores: Any

    @classmethod
    def empty(cls) -> "Guesser":
        return cls(
            np.zeros(RECENT_MOVES + 1, STATE),
            np.zeros(RECENT_MOVES, np.int64),
            np.zeros(1, np.int64),
            np.zeros(MAX_SEATS, np.int64),
            np.zeros(MAX_SEATS, np.int64),
            np.zeros(1),
            np.zeros(MOST_LEGAL_MOVES, np.int64),
            np.zeros(MOST_LEGAL_MOVES, np.int64),
        )


@compiled
def recall(guesser: Guesser, games: Records, history: Any) -> None:
    """Replays the history, as far as everyone saw it. The engine needs no real hands for that, only their sizes.

    If the history doesn't lead to this game, as when it began from a position, no move is weighed.
    """
    past, first = guesser.past, max(len(history) - RECENT_MOVES, 0)
    guesser.length[0] = 0
    if not len(history):
        return
    past[0] = games[0]
    game = past[0]
    game.deck[CARDS - 1] = game.trump
    start_game(game, history[0, 0])
    for number in range(len(history)):
        seat, move = history[number, 0], history[number, 1]
        adds_attack = move < SHOW and (move >= TRANSFER or game.phase != DEFEND)
        if game.phase == OVER or game.seat != seat or (adds_attack and game.attack_count == MAX_ATTACKS):
            return
        if game.phase == DEFEND and game.cover_count == game.attack_count:
            return
        if number >= first:
            guesser.moves[number - first] = move
            past[number - first + 1] = game
            game = past[number - first + 1]
        play_move(game, move)
    now = games[0]
    for seat in range(now.rules.players):
        if game.counts[seat] != now.counts[seat] or game.known[seat] & ~now.known[seat]:
            return
    if game.discard == now.discard and game.table == now.table:
        guesser.length[0] = len(history) - first


@compiled
def guess(guesser: Guesser, table: Any, now: State, guessed: Records, stream: Stream, is_first: bool) -> None:
    """Deals the hidden cards of `guessed`, which is a copy of `now`. Where they lie in `now` makes no difference."""
    unseen, hidden = 0, guesser.hidden
    for seat in range(now.rules.players):
        unseen |= 0 if seat == now.seat else now.hands[seat] & ~now.known[seat]
    for depth in range(2, now.talon + 1):
        unseen |= 1 << now.deck[CARDS - depth]
    if is_first or not guesser.length[0]:
        left = unseen
        for seat in range(now.rules.players):
            hidden[seat] = 0
            for _ in range(0 if seat == now.seat else now.counts[seat] - count(now.known[seat])):
                hidden[seat] |= 1 << _any_of(left, stream)
                left &= ~hidden[seat]
        guesser.fit[0] = -1e9
    if guesser.length[0]:
        for _ in range(FIRST_STEPS if is_first else STEPS_A_GUESS):
            _step(guesser, table, now, unseen, stream)
    for seat in range(now.rules.players):
        if seat != now.seat:
            guessed.hands[seat] = now.known[seat] | hidden[seat]
            unseen &= ~hidden[seat]
    for depth in range(2, now.talon + 1):
        card = guessed.deck[CARDS - depth] = _any_of(unseen, stream)
        unseen ^= 1 << card


@compiled
def _any_of(cards: CardSet, stream: Stream) -> Card:
    for _ in range(number_below(stream, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@compiled
def _step(guesser: Guesser, table: Any, now: State, unseen: CardSet, stream: Stream) -> None:
    held = 0
    for seat in range(now.rules.players):
        held |= guesser.hidden[seat]
    if not held:
        return
    one, others = 1 << _any_of(held, stream), unseen
    for seat in range(now.rules.players):
        if guesser.hidden[seat] & one:
            others &= ~guesser.hidden[seat]
    if not others:
        return
    pair = one | 1 << _any_of(others, stream)
    _swap(guesser, now, pair)
    least = guesser.fit[0] + np.log((next_byte(stream) + 0.5) / 256)
    fit = _fit(guesser, table, now, stream, least)
    if fit >= least:
        guesser.fit[0] = fit
    else:
        _swap(guesser, now, pair)


@compiled
def _swap(guesser: Guesser, now: State, pair: CardSet) -> None:
    for seat in range(now.rules.players):
        if guesser.hidden[seat] & pair:
            guesser.hidden[seat] ^= pair


@compiled
def _fit(guesser: Guesser, table: Any, now: State, stream: Stream, least: float) -> float:
    """Goes back through the recent moves, and stops early once the fit is below `least`.

    Which of a hand's hidden cards came from each draw is not known, so that is chosen at random on the way.
    """
    past, hands, fit = guesser.past, guesser.hidden_then, 0.0
    for seat in range(now.rules.players):
        # The lowest trump, shown at the deal, is known to the view and not to the replay.
        hands[seat] = guesser.hidden[seat] | now.known[seat] & ~past[guesser.length[0]].known[seat]
    for number in range(guesser.length[0] - 1, -1, -1):
        before, move = past[number], guesser.moves[number]
        revealed = 0 if move >= PASS else 1 << (move & CARD_BITS) & ~before.known[before.seat]
        for seat in range(now.rules.players if before.talon > past[number + 1].talon else 0):
            kept = before.counts[seat] - count(before.known[seat]) - (seat == before.seat and revealed != 0)
            while seat != now.seat and count(hands[seat]) > kept and hands[seat] & ~now.known[seat]:
                hands[seat] ^= 1 << _any_of(hands[seat] & ~now.known[seat], stream)
        if before.seat != now.seat:
            hands[before.seat] |= revealed
            fit += _log_share(guesser, table, before, before.seat, move)
            if fit < least:
                break
    return fit


@compiled
def _log_share(guesser: Guesser, table: Any, before: Records, seat: Seat, move: int) -> float:
    """The logarithm of the chance that the seat would make this move, with the hand that it is guessed to have had."""
    before.hands[seat] = before.known[seat] | guesser.hidden_then[seat]
    legal = guesser.legal[: list_legal_moves(before, guesser.legal)]
    if len(legal) < 2:
        return 0.0
    score_moves(table, view_of(before, seat, legal, ()), legal, guesser.scores)
    made, total = 0, 0.0
    for index in range(len(legal)):
        made = guesser.scores[index] if legal[index] == move else made
    for index in range(len(legal)):
        total += np.exp(min(SHARPNESS / len(table.bands) * (guesser.scores[index] - made), 30))
    return float(np.log((1 - WHIM) / total + WHIM / len(legal)))
