"""The exact ending. With two seats left and no talon, both hands follow from the discards."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from durak_nes.ai.network import MOST_RANKED
from durak_nes.ai.solved import MOST_CARDS, Solved
from durak_nes.game.beating import cheapest_first
from durak_nes.game.cards import (
    CARD_BITS,
    JOKERS,
    PASS,
    SAME_RANK,
    SHOW,
    TAKE,
    TRANSFER,
    members,
)
from durak_nes.game.rules import DEFEND, IDLE_LIMIT, LEAD, MAX_ATTACKS, MORE, OPTIONS, OVER, PILE, THROW
from durak_nes.game.view import View

LOSS, DRAW, WIN = range(3)
MOST_DEPTH: Final = 96
# A bout takes two moves or more, so below this no line can reach the 60-bout draw.
MOST_IDLE: Final = IDLE_LIMIT - MOST_DEPTH // 2
# The search pays for each step with the most that it can take on the 6502, in these many cycles.
TICK_CYCLES: Final = 64
MOVE_COST, TABLE_COST, PICKUP_COST = 8, 7, 3
# Looking through the cards for moves, by the number in play. Every two that the mover holds cost one more.
SCAN_COSTS: Final = tuple(1 + cards * 11 // TICK_CYCLES for cards in range(MOST_CARDS + 1))
# What a decision has left to spend, by the number of moves that it has ranked
BUDGETS: Final = tuple((1_060_000 - 35_000 * moves) // TICK_CYCLES for moves in range(MOST_RANKED + 1))


class EndingPosition(NamedTuple):
    """Hands go by role. `ours` says whether we are the attacker."""

    phase: int
    ours: bool
    attacker: int
    defender: int
    limit: int
    attacks: tuple[int, ...] = ()
    covers: int = 0
    table: int = 0
    matching: int = 0
    shown: int = 0


class OutOfTimeError(Exception):
    pass


def is_ending(view: View) -> bool:
    cards = view.rules.deck - view.discard.bit_count()
    return not view.talon and view.seats_left == 2 and cards <= MOST_CARDS and view.idle < MOST_IDLE


class Ending:
    def __init__(self, view: View) -> None:
        self.rules = view.rules
        self._more_scans = OPTIONS["transfer"].index(view.rules.transfer)
        self.trumps = view.trumps
        ours = view.seat == view.attacker
        theirs = view.unseen | view.known[view.defender if ours else view.attacker]
        in_play = view.hand | theirs | view.table
        self.order = [card for card in cheapest_first(view.trumps) if in_play >> card & 1]
        self.beaters = {card: view.beaters_of(card) for card in self.order}
        self.ticks_left = BUDGETS[min(len(view.legal), MOST_RANKED)]
        matching = sum({SAME_RANK[card] for card in members(view.table)})
        hands = (view.hand, theirs) if ours else (theirs, view.hand)
        self.root = EndingPosition(
            view.phase,
            ours,
            *hands,
            view.limit,
            tuple(view.attacks),
            len(view.covers),
            view.table,
            matching,
            view.shown,
        )

    def best(self, moves: Sequence[int]) -> int:
        """The first move proved to win; failing that, the first not proved to fall short; then the same for a draw."""
        for goal in (WIN, DRAW):
            self.aim(goal)
            unproved = None
            for move in moves:
                # Half is held back for the moves to come, where a quick win may lie.
                reserve = max(self.ticks_left, 0) // 2 if move != moves[-1] else 0
                self.ticks_left -= reserve
                try:
                    # A line too deep to finish counts for the first move and against its challengers.
                    if self.reaches(self.root, move, move == moves[0], 1):
                        return move
                except OutOfTimeError:
                    unproved = move if unproved is None else unproved
                finally:
                    self.ticks_left += reserve
            if unproved is not None:
                return unproved
        return moves[0]

    def aim(self, goal: int) -> None:
        self._goal, self._solved = goal, Solved(self.order)

    def reaches(self, before: EndingPosition, move: int, doubt: bool, depth: int) -> bool:
        """Can we force the goal or better after this move?"""
        if self.ticks_left < MOVE_COST:
            raise OutOfTimeError
        now = self.after(before, move)
        self.ticks_left -= MOVE_COST
        if now.phase in (LEAD, OVER) and (before.phase == PILE or move == TAKE):
            self.ticks_left -= PICKUP_COST + 2 * (len(before.attacks) + (move < TRANSFER))
        if now.phase == OVER:
            we_hold, they_hold = (now.attacker, now.defender) if now.ours else (now.defender, now.attacker)
            return (LOSS if we_hold else WIN if they_hold else DRAW) >= self._goal
        if depth == MOST_DEPTH:
            return doubt
        if now.phase != LEAD:
            return self._try_replies(now, doubt, depth)
        self.ticks_left -= TABLE_COST
        key = self._solved.key(now.ours, now.attacker, now.defender)
        if (answer := self._solved.recall(key)) is None:
            self._solved.remember(key, answer := self._try_replies(now, doubt, depth))
        return answer

    def _try_replies(self, now: EndingPosition, doubt: bool, depth: int) -> bool:
        our_turn = now.ours != (now.phase == DEFEND)
        scan = SCAN_COSTS[len(self.order)] + (now.defender if now.phase == DEFEND else now.attacker).bit_count() // 2
        may_transfer = now.phase == DEFEND and not now.covers
        self.ticks_left -= scan * (1 + may_transfer * self._more_scans)
        for reply in self.moves(now):
            if self.reaches(now, reply, doubt, depth + 1) == our_turn:
                return our_turn
        return not our_turn

    def moves(self, now: EndingPosition) -> Iterator[int]:
        """Cheapest first: plays, then transfers, then shows, then pass or take."""
        if now.phase != DEFEND:
            allowed = -1 if now.phase == LEAD else now.matching if now.phase == MORE else now.matching | JOKERS
            yield from self._each(now.attacker & allowed, 0)
            if now.phase != LEAD:
                yield PASS
            return
        yield from self._each(now.defender & self.beaters[now.attacks[now.covers]], 0)
        if self.rules.transfer != "off" and not now.covers:
            spare = now.attacker.bit_count() - len(now.attacks)
            if spare > 0:
                yield from self._each(now.defender & now.matching, TRANSFER)
            if spare >= 0 and self.rules.transfer == "show":
                yield from self._each(now.defender & now.matching & self.trumps & ~now.shown, SHOW)
        yield TAKE

    def after(self, now: EndingPosition, move: int) -> EndingPosition:
        phase, ours, attacker, defender, limit, attacks, covers, table, matching, shown = now
        card = move & CARD_BITS
        if move < SHOW:
            table, matching = table | 1 << card, matching | SAME_RANK[card]
        if move == PASS and phase != MORE:
            return _next_bout(ours, attacker, defender, table, took=phase == PILE)
        if move >= PASS:
            phase = PILE if move == TAKE else DEFEND
        elif move >= TRANSFER:
            if move & SHOW:
                shown |= 1 << card
            else:
                defender, attacks = defender ^ 1 << card, (*attacks, card)
            ours, attacker, defender, limit = not ours, defender, attacker, min(attacker.bit_count(), MAX_ATTACKS)
        elif phase == DEFEND:
            defender, covers = defender ^ 1 << card, covers + 1
            phase = THROW if covers == len(attacks) else DEFEND
        else:
            attacker, attacks = attacker ^ 1 << card, (*attacks, card)
            if phase != PILE:
                may_add = phase != THROW and self.rules.lead == "several" and len(attacks) < limit and attacker
                phase = MORE if may_add else DEFEND
        if phase in (THROW, PILE) and (len(attacks) == limit or not attacker or self.rules.throwers == "nobody"):
            return _next_bout(ours, attacker, defender, table, took=phase == PILE)
        return EndingPosition(phase, ours, attacker, defender, limit, attacks, covers, table, matching, shown)

    def _each(self, cards: int, kind: int) -> list[int]:
        return [card | kind for card in self.order if cards >> card & 1] if cards else []


def _next_bout(ours: bool, attacker: int, defender: int, table: int, took: bool) -> EndingPosition:
    if took:
        defender |= table
    else:
        ours, attacker, defender = not ours, defender, attacker
    return EndingPosition(
        LEAD if attacker and defender else OVER, ours, attacker, defender, min(defender.bit_count(), MAX_ATTACKS)
    )
