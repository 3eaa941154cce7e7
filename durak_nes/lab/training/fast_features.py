"""ai/features.py for the compiled game, and the extra rows of the critic, which sees every hand."""

import numpy as np

from durak_nes.ai import features
from durak_nes.ai.features import (
    CLASSES,
    FIRST_MOVE_ROW,
    GENERAL,
    LATE_TALON,
    MOVE,
    MOVE_BLOCK,
    STAGED,
    TRANSFER_KIND,
    VIEW_BLOCK,
)
from durak_nes.game.cards import CARD_BITS, JOKERS, PASS, RANKS, SHOW, TRANSFER
from durak_nes.game.rules import DEFEND, HAND_SIZE
from durak_nes.lab.training import fast_game as g
from durak_nes.lab.training.compiled import compiled, count, lowest
from durak_nes.lab.training.fast_game import BEATERS, SAME_RANK, SAME_SUIT, Ints, next_seat

TALON_STEPS = np.array(features.TALON_STEPS)
KIND_OF_PHASE = np.array(features.KIND_OF_PHASE)
# The critic's own rows follow the view's: three kinds of hand at two stages, then the talon's next cards.
CRITIC_ROWS = FIRST_MOVE_ROW + 9 * CLASSES
# rival, third seat, unseen cards, the rival's known cards, the other seats' known cards, ranks held
Sorted = tuple[int, int, int, int, int, int]


@compiled
def sort_cards(game: Ints) -> Sorted:
    seat, hand = game[g.SEAT], game[g.HANDS + game[g.SEAT]]
    rival = next_seat(game, seat) if game[g.PHASE] == DEFEND else game[g.DEFENDER]
    third = next_seat(game, rival)
    if third == seat:
        third = next_seat(game, seat)
    unseen = game[g.WHOLE] & ~(hand | game[g.KNOWN] | game[g.DISCARD] | game[g.TABLE] | 1 << game[g.TRUMP])
    rivals = game[g.KNOWN] & game[g.HANDS + rival]
    others = game[g.KNOWN] & ~rivals & ~hand
    if third == rival and game[g.TALON] <= 1:
        rivals, unseen = rivals | unseen, 0
    held_ranks = 0
    while hand:
        held_ranks |= SAME_RANK[lowest(hand)]
        hand &= hand - 1
    return rival, third, unseen, rivals, others, held_ranks


@compiled
def _class_of(game: Ints, card: int) -> int:
    return (card >> 2) + RANKS * int(game[g.TRUMPS] >> card & 1)


@compiled
def _add_cards(game: Ints, rows: Ints, length: int, offset: int, cards: int) -> int:
    while cards:
        rows[length] = offset + _class_of(game, lowest(cards))
        cards &= cards - 1
        length += 1
    return length


@compiled
def _general_rows(game: Ints, rivals: int, rows: Ints) -> int:
    seat, talon, attacks = game[g.SEAT], game[g.TALON], game[g.ATTACKS]
    hand = rest = game[g.HANDS + seat]
    length, ranks, voids, safe, wanted = 13, 0, 0, 0, 0
    for rank in range(RANKS):
        ranks += hand & SAME_RANK[rank * 4] != 0
        if count(hand & SAME_RANK[rank * 4] & ~game[g.TRUMPS]) > 1:
            rows[length] = GENERAL.pair + rank
            length += 1
    for suit in range(4):
        voids += hand & SAME_SUIT[suit] == 0
    while rest:
        safe += BEATERS[game[g.TRUMP], lowest(rest)] & rivals == 0
        rest &= rest - 1
    for other in range(game[g.PLAYERS]):
        wanted += max(HAND_SIZE - count(game[g.HANDS + other]), 0)
    rows[0] = GENERAL.phase + game[g.PHASE] * 3 + (talon > 0) + (talon > LATE_TALON)
    rows[1] = GENERAL.talon + TALON_STEPS[talon]
    rows[2] = GENERAL.seats + (game[g.PLAYERS] - count(game[g.OUT]) - 2) * 4 + game[g.DECK_CODE]
    rows[3] = GENERAL.attacks + attacks * 3 + min(attacks - game[g.COVERS], 2)
    rows[4] = GENERAL.room + game[g.LIMIT] - attacks
    rows[5] = GENERAL.matching + min(count(hand & game[g.MATCHING]), 4)
    rows[6] = GENERAL.ranks + min(ranks, 8)
    rows[7] = GENERAL.options + game[g.TRANSFERS] * 2 + game[g.SEVERAL]
    rows[8] = GENERAL.idle + min(game[g.IDLE], 7)
    rows[9] = GENERAL.role + (seat == game[g.ATTACKER]) * 4 + game[g.DEFENDER_LAST] * 2 + game[g.NEIGHBOURS]
    rows[10] = GENERAL.voids + voids
    rows[11] = GENERAL.attacker_count + min(count(game[g.HANDS + game[g.ATTACKER]]), 7)
    rows[12] = GENERAL.rival_cant_beat + min(safe, 5)
    if talon:
        rows[length] = GENERAL.trump_card + (game[g.TRUMP] >> 2)
        rows[length + 1] = GENERAL.talon_after + min(max(talon - wanted + 6, 0), 13)
        length += 2
    return length


@compiled
def view_rows(game: Ints, places: Sorted, rows: Ints) -> int:
    rival, third, unseen, rivals, others, _ = places
    hand, strong = game[g.HANDS + game[g.SEAT]], game[g.TRUMPS] | JOKERS
    block = VIEW_BLOCK * (1 if game[g.TALON] else 2)
    length = _general_rows(game, rivals, rows)
    length = _add_cards(game, rows, length, block + STAGED.hand, hand)
    length = _add_cards(game, rows, length, block + STAGED.table, game[g.TABLE])
    length = _add_cards(game, rows, length, block + STAGED.rival_holds, rivals)
    length = _add_cards(game, rows, length, block + STAGED.unseen, unseen & strong)
    length = _add_cards(game, rows, length, block + STAGED.others_hold, others & strong)
    if game[g.PHASE] == DEFEND:
        length = _add_cards(game, rows, length, block + STAGED.to_beat, 1 << game[g.ATTACK_CARDS + game[g.COVERS]])
    rival_count = count(game[g.HANDS + rival])
    rows[length] = block + STAGED.own_count + min(count(hand), 12)
    rows[length + 1] = block + STAGED.rival_count + min(rival_count, 12)
    rows[length + 2] = block + STAGED.third_count + (13 if third == rival else min(count(game[g.HANDS + third]), 12))
    rows[length + 3] = block + STAGED.rival_unknown + min(rival_count - count(rivals), 6)
    rows[length + 4] = block + STAGED.trumps + min(count(hand & strong), 5) * 6 + min(count(unseen & strong), 5)
    return length + 5


@compiled
def add_critic_rows(game: Ints, places: Sorted, rows: Ints, length: int) -> int:
    rival, third = places[0], places[1]
    block = FIRST_MOVE_ROW + (0 if game[g.TALON] else 3 * CLASSES)
    for seat in range(game[g.PLAYERS]):
        cards = game[g.HANDS + seat]
        if seat == rival:
            length = _add_cards(game, rows, length, block, cards & ~places[3])
        elif seat == third:
            length = _add_cards(game, rows, length, block + CLASSES, cards)
        elif seat != game[g.SEAT]:
            length = _add_cards(game, rows, length, block + 2 * CLASSES, cards & game[g.TRUMPS])
    for depth in range(min(game[g.TALON], 3)):
        card = game[g.DECK + game[g.SIZE] - game[g.TALON] + depth]
        length = _add_cards(game, rows, length, FIRST_MOVE_ROW + (6 + depth) * CLASSES, 1 << card)
    return length


@compiled
def move_rows(game: Ints, places: Sorted, move: int, rows: Ints) -> int:
    rival, _, unseen, rivals, others, held_ranks = places
    kind = TRANSFER_KIND if TRANSFER <= move < PASS else KIND_OF_PHASE[game[g.PHASE]]
    block = FIRST_MOVE_ROW + (kind * 2 + (game[g.TALON] == 0)) * MOVE_BLOCK
    if move >= PASS:
        rows[0] = block + MOVE.decline + game[g.ATTACKS]
        return 1
    card, trumps = move & CARD_BITS, game[g.TRUMPS]
    rest = game[g.HANDS + game[g.SEAT]] & ~(1 << card)
    rank, beaters = SAME_RANK[card], BEATERS[game[g.TRUMP], card]
    lower, higher = SAME_SUIT[card] & (1 << card) - 1, SAME_SUIT[card] & -(2 << card)
    copies = count(unseen & rank) * 3 + min(count((rivals | others) & rank), 2)
    rows[0] = block + MOVE.card + _class_of(game, card)
    rows[1] = block + MOVE.same_rank + count(rest & rank & ~trumps) * 2 + (rest & rank & trumps != 0)
    rows[2] = block + MOVE.same_suit + min(count(rest & lower), 2) * 3 + min(count(rest & higher), 2)
    rows[3] = block + MOVE.copies + copies * 2 + (game[g.MATCHING] >> card & 1)
    rows[4] = block + MOVE.known_beaters + min(count(rivals & higher), 2) * 3
    rows[4] += min(count(rivals & beaters & ~higher), 2)
    rows[5] = block + MOVE.unseen_beaters + min(count(unseen & higher), 6) * 2 + (trumps >> card & 1)
    rows[6] = block + MOVE.follow_ups + min(count((unseen | rivals) & higher & held_ranks), 3)
    rows[7] = block + MOVE.own_count + min(count(rest), 7)
    rows[8] = block + MOVE.rival_count + min(count(game[g.HANDS + rival]), 7)
    rows[9] = block + MOVE.rival_copies + min(count(rivals & rank), 2)
    rows[10] = block + MOVE.rival_took + min(count(rivals & lower), 2)
    rows[11] = block + MOVE.show
    return 12 if move & SHOW else 11
