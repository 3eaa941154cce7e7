"""The compiled game as the facts that Hard's features take, and the extra rows of the critic, which sees every hand."""

from typing import Any

from durak_nes.ai import features
from durak_nes.ai.facts import Facts
from durak_nes.ai.features import CLASSES, FIRST_MOVE_ROW, add_cards
from durak_nes.game.rules import DEFEND, HAND_SIZE
from durak_nes.lab.training import fast_game as g
from durak_nes.lab.training.compiled import compile_module, compiled, count
from durak_nes.lab.training.fast_game import BEATERS, Ints, next_seat, player_of

compile_module(features)

# The critic's own rows follow the view's: three kinds of hand at two stages, then the talon's next cards.
CRITIC_ROWS = FIRST_MOVE_ROW + 9 * CLASSES


@compiled
def _rival_and_third(game: Ints) -> tuple[int, int]:
    seat = game[g.SEAT]
    rival = player_of(game, game[g.DEFENDED] + 1) if game[g.PHASE] == DEFEND else game[g.DEFENDER]
    third = next_seat(game, rival)
    return rival, next_seat(game, seat) if third == seat else third


@compiled
def facts_of(game: Ints) -> Facts:
    seat, hand = game[g.SEAT], game[g.HANDS + game[g.SEAT]]
    rival, third = _rival_and_third(game)
    unseen = game[g.WHOLE] & ~(hand | game[g.KNOWN] | game[g.DISCARD] | game[g.TABLE] | 1 << game[g.TRUMP])
    rivals = game[g.KNOWN] & game[g.HANDS + rival]
    others = game[g.KNOWN] & ~rivals & ~hand
    if third == rival and game[g.TALON] <= 1:
        rivals, unseen = rivals | unseen, 0
    wanted = 0
    for other in range(game[g.PLAYERS]):
        wanted += max(HAND_SIZE - count(game[g.HANDS + other]), 0)
    to_beat = 1 << game[g.ATTACK_CARDS + game[g.COVERS]] if game[g.PHASE] == DEFEND else 0
    third_count = -1 if third == rival else count(game[g.HANDS + third])
    return Facts(
        deck=game[g.DECK_CODE],
        transfer=game[g.TRANSFERS],
        lead=game[g.SEVERAL],
        draw_order=game[g.DEFENDER_LAST],
        throwers=game[g.THROWERS] != g.EVERYONE,
        phase=game[g.PHASE],
        talon=game[g.TALON],
        idle=game[g.IDLE],
        seats_left=game[g.PLAYERS] - count(game[g.OUT]),
        is_attacker=seat == game[g.ATTACKER],
        trump=game[g.TRUMP],
        trumps=game[g.TRUMPS],
        beaters=BEATERS[game[g.TRUMP]],
        hand=hand,
        table=game[g.TABLE],
        rivals=rivals,
        others=others,
        unseen=unseen,
        attacks=game[g.ATTACKS],
        covers=game[g.COVERS],
        limit=game[g.LIMIT],
        to_beat=to_beat,
        attacker_count=count(game[g.HANDS + game[g.ATTACKER]]),
        rival_count=count(game[g.HANDS + rival]),
        third_count=third_count,
        wanted=wanted,
    )


@compiled
def add_critic_rows(game: Ints, facts: Facts, rows: Any, length: int) -> int:
    rival, third = _rival_and_third(game)
    block = FIRST_MOVE_ROW + (0 if game[g.TALON] else 3 * CLASSES)
    for seat in range(game[g.PLAYERS]):
        cards = game[g.HANDS + seat]
        if seat == rival:
            length = add_cards(facts, rows, length, block, cards & ~facts.rivals)
        elif seat == third:
            length = add_cards(facts, rows, length, block + CLASSES, cards)
        elif seat != game[g.SEAT]:
            length = add_cards(facts, rows, length, block + 2 * CLASSES, cards & game[g.TRUMPS])
    for depth in range(min(game[g.TALON], 3)):
        card = game[g.DECK + game[g.SIZE] - game[g.TALON] + depth]
        length = add_cards(facts, rows, length, FIRST_MOVE_ROW + (6 + depth) * CLASSES, 1 << card)
    return length
