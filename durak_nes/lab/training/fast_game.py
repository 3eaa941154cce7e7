"""The rules once more, on a flat array that Numba can compile. Tests hold it to the reference engine."""

import numpy as np
from numpy.typing import NDArray

from durak_nes.game import cards
from durak_nes.game.cards import CARD_BITS, CARDS, JOKERS, PASS, SHOW, TAKE, TRANSFER
from durak_nes.game.rules import DEFEND, HAND_SIZE, IDLE_LIMIT, LEAD, MAX_ATTACKS, MORE, OVER, PILE, THROW
from durak_nes.lab.training.compiled import compiled, count, lowest

Ints = NDArray[np.int64]

# A game's fields. The first ten are the option codes of bytes(Rules).
DECK_CODE, PLAYERS_CODE, TRANSFERS, THROWERS, SEVERAL, PRIORITY, DEFENDER_LAST, FIVE_FIRST = range(8)
BITO_FIRST, TEAMS = 8, 9
PLAYERS, SIZE, WHOLE, TRUMP, TRUMPS, TALON, KNOWN, DISCARD, TABLE, MATCHING, SHOWN, OUT, PASSED = range(10, 23)
SEAT, PHASE, ATTACKER, DEFENDER, DEFENDED, LAST, LIMIT, ATTACKS, COVERS, IDLE, DURAK = range(23, 34)
HANDS, ATTACK_CARDS, DECK = 34, 40, 46
EVERYONE, NEIGHBOURS, ONLY_ATTACKER, NOBODY = range(4)
EVEN_SEATS = 0b010101
FIELDS = DECK + CARDS

SAME_RANK = np.array(cards.SAME_RANK)
SAME_SUIT = np.array(cards.SAME_SUIT)
TRUMPS_UNDER = np.array([cards.trumps_under(card) for card in range(CARDS)])
BEATERS = np.array([cards.beaters_under(card) for card in range(CARDS)])


@compiled
def next_seat(game: Ints, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < game[PLAYERS] else 0
        if not game[OUT] >> seat & 1:
            return seat


@compiled
def player_of(game: Ints, place: int) -> int:
    while game[OUT] >> place % game[PLAYERS] & 1:
        place += 1 + game[TEAMS]
    return int(place % game[PLAYERS])


@compiled
def _aim(game: Ints, place: int) -> None:
    game[ATTACKER] = game[LAST] = player_of(game, place)
    game[DEFENDED] = (place + 1) % game[PLAYERS] if game[TEAMS] else next_seat(game, game[ATTACKER])
    game[DEFENDER] = player_of(game, game[DEFENDED])
    most = MAX_ATTACKS - (0 if game[DISCARD] else game[FIVE_FIRST])
    game[LIMIT] = min(most, count(game[HANDS + game[DEFENDER]]))


@compiled
def _draw(game: Ints, seat: int, up_to: int) -> None:
    while game[TALON] and count(game[HANDS + seat]) < up_to:
        card = 1 << game[DECK + game[SIZE] - game[TALON]]
        game[HANDS + seat] |= card
        game[TALON] -= 1
        game[IDLE] = 0
        if not game[TALON]:
            game[KNOWN] |= card


@compiled
def deal(game: Ints, options: Ints, deck: Ints) -> None:
    game[:] = 0
    for option in range(len(options)):
        game[option] = options[option]
    game[PLAYERS] = options[PLAYERS_CODE] + 2
    game[SIZE] = game[TALON] = len(deck)
    for place, card in enumerate(deck):
        game[DECK + place] = card
        game[WHOLE] |= 1 << card
    game[TRUMP], game[TRUMPS], game[DURAK] = deck[-1], TRUMPS_UNDER[deck[-1]], -1
    for size in range(1, HAND_SIZE + 1):
        for seat in range(game[PLAYERS]):
            _draw(game, seat, size)
    lowest_trump = CARDS
    for seat in range(game[PLAYERS]):
        trumps = game[HANDS + seat] & game[TRUMPS]
        if trumps and lowest(trumps) < lowest_trump:
            lowest_trump, game[SEAT] = lowest(trumps), seat
    if lowest_trump < CARDS:
        game[KNOWN] |= 1 << lowest_trump
    _aim(game, game[SEAT])


@compiled
def _append(moves: Ints, length: int, playable: int, kind: int) -> int:
    while playable:
        moves[length] = lowest(playable) | kind
        playable &= playable - 1
        length += 1
    return length


@compiled
def legal_moves(game: Ints, moves: Ints) -> int:
    hand, phase = game[HANDS + game[SEAT]], game[PHASE]
    if phase == LEAD:
        return _append(moves, 0, hand, 0)
    matching = hand & game[MATCHING]
    if phase != DEFEND:
        length = _append(moves, 0, matching if phase == MORE else matching | hand & JOKERS, 0)
        moves[length] = PASS
        return length + 1
    length = _append(moves, 0, hand & BEATERS[game[TRUMP], game[ATTACK_CARDS + game[COVERS]]], 0)
    if game[TRANSFERS] and not game[COVERS] and (game[DISCARD] or not game[BITO_FIRST]):
        spare = count(game[HANDS + player_of(game, game[DEFENDED] + 1)]) - game[ATTACKS]
        if spare > 0:
            length = _append(moves, length, matching, TRANSFER)
        if spare >= 0 and game[TRANSFERS] == 2:
            length = _append(moves, length, matching & game[TRUMPS] & ~game[SHOWN], SHOW)
    moves[length] = TAKE
    return length + 1


@compiled
def _end_bout(game: Ints, took: bool) -> None:
    defender, players = game[DEFENDER], game[PLAYERS]
    if took:
        game[HANDS + defender] |= game[TABLE]
        game[KNOWN] |= game[TABLE]
        game[IDLE] += 1
    else:
        game[DISCARD] |= game[TABLE]
        game[IDLE] = 0
    game[TABLE] = game[MATCHING] = game[SHOWN] = game[PASSED] = game[ATTACKS] = game[COVERS] = 0
    for step in range(players):
        seat = (game[ATTACKER] + step) % players
        if seat != defender or not game[DEFENDER_LAST]:
            _draw(game, seat, HAND_SIZE)
    _draw(game, defender, HAND_SIZE)
    for seat in range(players):
        if not game[HANDS + seat]:
            game[OUT] |= 1 << seat
    sides = ~game[OUT] & (1 << players) - 1
    if game[TEAMS]:
        sides = (sides & EVEN_SEATS != 0) + 2 * (sides & ~EVEN_SEATS != 0)
    if count(sides) < 2 or game[IDLE] == IDLE_LIMIT:
        game[PHASE], game[DURAK] = OVER, lowest(sides) if count(sides) == 1 else -1
    else:
        _aim(game, game[DEFENDED] + took)
        game[SEAT], game[PHASE] = game[ATTACKER], LEAD


@compiled
def _next_thrower(game: Ints, seat: int) -> int:
    if game[THROWERS] == ONLY_ATTACKER or (game[THROWERS] == NEIGHBOURS and seat != game[ATTACKER]):
        return int(game[ATTACKER])
    if game[TEAMS]:
        return player_of(game, seat + 2)
    return next_seat(game, game[DEFENDER] if seat == game[ATTACKER] else seat)


@compiled
def _ask_thrower(game: Ints, phase: int) -> None:
    seat = game[ATTACKER]
    if seat and not game[PRIORITY]:
        seat = _next_thrower(game, game[LAST])
    if game[ATTACKS] < game[LIMIT] and game[THROWERS] != NOBODY:
        for _ in range(game[PLAYERS]):
            if game[HANDS + seat] and not game[PASSED] >> seat & 1:
                game[SEAT], game[PHASE] = seat, phase
                return
            seat = _next_thrower(game, seat)
    _end_bout(game, phase == PILE)


@compiled
def _add_card(game: Ints, move: int) -> None:
    seat, phase, card = game[SEAT], game[PHASE], move & CARD_BITS
    game[HANDS + seat] ^= 1 << card
    game[KNOWN] &= ~(1 << card)
    game[TABLE] |= 1 << card
    game[MATCHING] |= SAME_RANK[card]
    if phase == DEFEND and not move & TRANSFER:
        game[COVERS] += 1
        if game[COVERS] == game[ATTACKS]:
            game[PASSED] = 0
            _ask_thrower(game, THROW)
        return
    game[ATTACK_CARDS + game[ATTACKS]] = card
    game[ATTACKS] += 1
    game[LAST] = seat
    if move & TRANSFER:
        _aim(game, game[DEFENDED])
    if phase == PILE:
        _ask_thrower(game, PILE)
    elif phase <= MORE and game[SEVERAL] and game[ATTACKS] < game[LIMIT] and game[HANDS + seat]:
        game[PHASE] = MORE
    else:
        game[SEAT], game[PHASE] = game[DEFENDER], DEFEND


@compiled
def play(game: Ints, move: int) -> None:
    if move < SHOW:
        _add_card(game, move)
    elif move < PASS:
        game[SHOWN] |= 1 << (move & CARD_BITS)
        game[KNOWN] |= 1 << (move & CARD_BITS)
        _aim(game, game[DEFENDED])
        game[SEAT] = game[DEFENDER]
    elif move == TAKE:
        game[PASSED] = 0
        _ask_thrower(game, PILE)
    elif game[PHASE] == MORE:
        game[SEAT], game[PHASE] = game[DEFENDER], DEFEND
    else:
        game[PASSED] |= 1 << game[SEAT]
        _ask_thrower(game, game[PHASE])
