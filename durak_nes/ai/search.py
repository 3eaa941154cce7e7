"""The search of an ending. It answers one question: after this move, can we force the goal, which is a win or a draw?

1. It makes the move. If the game is over, or the attacker is sure to get out first, that is the answer.
2. At the start of a bout, it looks the position up among those that it has solved already.
3. Otherwise it tries the next mover's moves, cheapest first, and asks the same question after each.
4. It stops at the first move whose answer suits that mover. If none does, the answer is the other one.

The budget is counted in ticks, and never in time, so that every computer makes the same move. A tick is a move, or the
start of a bout. asm/ai/search.s is this file's twin, and spends exactly the same ticks.
"""

from collections.abc import MutableSequence, Sequence
from typing import Final

from durak_nes.ai.ending import (
    DRAW,
    WIN,
    Ending,
    Moment,
    after,
    cards_in_play,
    is_open_duel,
    may_transfer,
    numbered_move,
    playable,
    result_of,
    transfers_and_shows,
)
from durak_nes.game.cards import PASS, SHOW, TAKE, TRANSFER, Move
from durak_nes.game.rules import DEFEND, LEAD, OVER
from durak_nes.game.sets import count, lowest
from durak_nes.game.view import View

NO, YES, OUT_OF_TICKS = 0, 1, -1
# The 6502 holds a set of cards in two bytes. Larger endings are rare, and too large for it to solve anyway.
MOST_CARDS: Final = 16
# How many unfinished choices the 6502 has room for, the real position's among them
MOST_DEPTH: Final = 29
# After this many idle bouts Hard stops searching, and tries to break the circle. Each bout adds to a search's depth,
# so until then no line of play can reach the 60-bout draw.
MOST_IDLE: Final = 12
# The most that a tick takes on average: without transfers, and with them
TICK_CYCLES: Final = (256, 320)
# A decision has two seconds of the slowest console, less the time to rank each move and to set its search up.
DECISION_CYCLES, SET_UP_CYCLES, MOVE_CYCLES = 2_640_000, 70_000, 26_000
# For a puzzle's rival, which never comes near it
MOST_TICKS: Final = 0xFF00
# Only a hand this small is checked for running out at once.
RUN_OUT_CARDS: Final = 4

SOLVED_SLOTS: Final = 256
MIXER: Final = tuple(pow(3, byte, 257) - 1 for byte in range(256))
# The 6502 keeps solved positions on the canvas, which is in use while cards fly. So that a search can start meanwhile,
# it remembers nothing in its first bouts.
EARLY_BOUTS: Final = 200


class Search(Ending):
    goal: int
    ticks_left: int
    most_depth: int
    # The answer to give for a line of play that is too deep
    doubt: int
    # Bouts to go before positions are remembered
    early_bouts: int
    # Part of every solved position's key, so that a large table can serve many searches without being cleared
    stamp: int


def is_searched(view: View) -> bool:
    """Whether Hard searches here."""
    return is_open_duel(view) and cards_in_play(view) <= MOST_CARDS and view.idle < MOST_IDLE


def hards_ticks(moves: int, allows_transfer: int) -> int:
    return (DECISION_CYCLES - SET_UP_CYCLES - MOVE_CYCLES * moves) // TICK_CYCLES[int(allows_transfer)]


def begin(search: Search, solved: MutableSequence[int], ticks: int, early_bouts: int) -> None:
    """Starts a search within the 6502's limits."""
    search.ticks_left, search.early_bouts, search.most_depth, search.stamp = ticks, early_bouts, MOST_DEPTH, 0
    for slot in range(SOLVED_SLOTS):
        solved[slot] = 0


def best_move(search: Search, solved: MutableSequence[int], now: Moment, moves: Sequence[Move]) -> Move:
    """Of the game's moves, in the order given: the first that is proved to win, or else the first that might win.

    If none can win, it chooses in the same way for a draw. If all lose, it gives the first.
    """
    for goal in (WIN, DRAW):
        search.goal, unproved = goal, -1
        for index in range(len(moves)):
            # Half of the ticks are held back for the later moves, where a quick win may lie.
            reserve = search.ticks_left // 2 if index < len(moves) - 1 else 0
            search.ticks_left -= reserve
            # A line that is too deep counts in favour of the first move, and against its challengers.
            search.doubt = YES if index == 0 else NO
            answer = reaches(search, solved, now, numbered_move(search, moves[index]), 0)
            search.ticks_left += reserve
            if answer == YES:
                return moves[index]
            if answer == OUT_OF_TICKS and unproved < 0:
                unproved = index
        if unproved >= 0:
            return moves[unproved]
    return moves[0]


def reaches(search: Search, solved: MutableSequence[int], before: Moment, move: Move, depth: int) -> int:
    """Gives YES, NO or OUT_OF_TICKS. `depth` counts the earlier choices that still have moves to try."""
    if not search.ticks_left:
        return OUT_OF_TICKS
    search.ticks_left -= 1
    now = after(search, before, move, depth > 0)
    phase = now.phase
    if phase == OVER:
        return YES if result_of(now) >= search.goal else NO
    if not now.attacker and count(now.defender) > count(now.waiting) + 1:
        return YES if now.we_attack else NO
    key = slot = 0
    if phase == LEAD:
        if not search.ticks_left:
            return OUT_OF_TICKS
        search.ticks_left -= 1
        if _may_run_out(search, now):
            if not search.ticks_left:
                return OUT_OF_TICKS
            search.ticks_left -= 1
            if _runs_out(search, now):
                return YES if now.we_attack else NO
        key, slot = _key_and_slot(search, len(solved), now)
        search.early_bouts -= search.early_bouts > 0
        if not search.early_bouts and solved[slot] >> 1 == key:
            return solved[slot] & 1

    plays, transfers, shows = playable(search, now), 0, 0
    can_transfer = search.allows_transfer != 0 and may_transfer(search, now)
    if depth == search.most_depth - 1 and (plays or can_transfer):
        return search.doubt
    if can_transfer:
        transfers, shows = transfers_and_shows(search, now)
    wanted = YES if now.we_attack != (phase == DEFEND) else NO
    answer = unwanted = 1 - wanted
    can_decline = phase != LEAD
    while answer == unwanted and (plays or transfers or shows or can_decline):
        deeper = depth + 1
        if plays:
            reply, plays = lowest(plays), plays & plays - 1
        elif transfers:
            reply, transfers = TRANSFER | lowest(transfers), transfers & transfers - 1
        elif shows:
            reply, shows = SHOW | lowest(shows), shows & shows - 1
        else:
            reply, can_decline, deeper = TAKE if phase == DEFEND else PASS, False, depth
        answer = reaches(search, solved, now, reply, deeper)
    if phase == LEAD and answer != OUT_OF_TICKS and not search.early_bouts:
        solved[slot] = key << 1 | answer
    return answer


def _may_run_out(search: Search, now: Moment) -> bool:
    """A transfer would spoil the plan of _runs_out, and so would one joker taken and then played on the other."""
    return count(now.attacker) <= RUN_OUT_CARDS and not search.allows_transfer and count(search.jokers) < 2


def _runs_out(search: Search, now: Moment) -> bool:
    """Whether the attacker wins by leading each card that can't be beaten, and then all the others in one bout."""
    cards, weak, last_bout = now.attacker, 0, -1
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        if search.beaters[card] & now.defender:
            if not last_bout >> card & 1:
                return False
            weak, last_bout = weak + 1, search.same_rank[card] if search.allows_throws else 0
    return weak < count(now.defender)


def _key_and_slot(search: Search, slots: int, now: Moment) -> tuple[int, int]:
    attacker, defender, side = now.attacker, now.defender, 1 if now.we_attack else 0
    key = attacker | defender << 24 | side << 48 | search.goal << 49 | search.stamp << 51
    if slots > SOLVED_SLOTS:
        return key, (attacker * 40_503 + defender * 2_654_435_761 + side * 77_777) >> 9 & slots - 1
    mixed = MIXER[MIXER[MIXER[defender >> 8 ^ side << 7] ^ defender & 0xFF] ^ attacker >> 8]
    return key, mixed ^ attacker & 0xFF
