"""The critic's rows beyond the actor's. It sees every hand and the top of the talon, and never leaves the trainer."""

from typing import Any

from durak_nes.ai.blocks import Crossings, pick
from durak_nes.ai.facts import Facts
from durak_nes.ai.features import CLASSES, add_cards
from durak_nes.ai.rows import ROWS
from durak_nes.fast.compiler import compiled
from durak_nes.game.cards import CARD_BITS, JOKERS, PASS, TRANSFER, CardSet, Move
from durak_nes.game.rules import DEFEND
from durak_nes.game.sets import above, below, count, lowest, of_their_ranks, rank_of, under
from durak_nes.game.sides import side_of
from durak_nes.game.state import State

_LAYOUT = Crossings(ROWS, 1 << 15)
_HELD, _ = _LAYOUT.add("held", stage=2, holder=4, card=CLASSES)
_COMING, _ = _LAYOUT.add("coming", depth=4, card=CLASSES)
_FACING = _LAYOUT.add("facing", stage=2, ours=2, strong=2, above=3, below=3, their_copies=2, paired=2, on_table=2)
_BOUT = _LAYOUT.add("bout", stage=2, defending=2, in_suit=3, not_in_suit=4, defenders_trumps=4)
_TRUMPS = _LAYOUT.add("trumps", stage=2, ours=5, rivals=5, third=4)
_ATTACK = _LAYOUT.add("attack", stage=2, strong=2, in_suit=3, trumps=3, our_copies=3, their_copies=2)
_COVER = _LAYOUT.add("cover", stage=2, strong=2, in_suit=3, trumped=3, unbeaten=3, room=2)
CRITIC_ROWS, CRITIC_UNITS = _LAYOUT.next_row, 64


@compiled
def _attackers_cards(game: State) -> int:
    cards = 0
    for seat in range(game.rules.players):
        if side_of(seat, game.rules) != side_of(game.defender, game.rules):
            cards |= game.hands[seat]
    return cards


@compiled
def _add_facing(facts: Facts, rows: Any, length: int, ours: int, hand: CardSet, facing: CardSet) -> int:
    cards, stage = hand, int(facts.talon == 0)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        strong, copies = (facts.trumps | JOKERS) >> card & 1, rank_of(card) & ~(1 << card)
        digits = count(facing & above(card)), count(facing & below(card)), facing & copies
        length = pick(rows, length, _FACING, (stage, ours, strong, *digits, hand & copies, facts.table & copies))
    return length


@compiled
def add_critic_rows(game: State, facts: Facts, rows: Any, length: int) -> int:
    rival, third = facts.rival, facts.third
    stage, strong, rivals = int(facts.talon == 0), facts.trumps | JOKERS, game.hands[rival]
    block = _HELD + stage * 4 * CLASSES
    for seat in range(game.rules.players):
        cards = game.hands[seat]
        if seat == game.seat:
            continue
        if seat == rival:
            length = add_cards(facts, rows, length, block, cards & ~facts.rivals)
        elif side_of(seat, game.rules) == side_of(game.seat, game.rules):
            length = add_cards(facts, rows, length, block + CLASSES, cards)
        elif seat == third:
            length = add_cards(facts, rows, length, block + 2 * CLASSES, cards)
        else:
            length = add_cards(facts, rows, length, block + 3 * CLASSES, cards & strong)
    for depth in range(min(game.talon, 4)):
        card = game.deck[len(game.deck) - game.talon + depth]
        length = add_cards(facts, rows, length, _COMING + depth * CLASSES, 1 << card)
    length = _add_facing(facts, rows, length, 1, facts.hand, rivals)
    length = _add_facing(facts, rows, length, 0, rivals, facts.hand)
    defenders, coming = (
        game.hands[game.defender],
        _attackers_cards(game) & of_their_ranks(facts.table) | facts.to_beat,
    )
    bout = count(coming & under(defenders)), count(coming & ~under(defenders)), count(defenders & strong)
    length = pick(rows, length, _BOUT, (stage, int(facts.phase == DEFEND), *bout))
    thirds = 0 if third == rival else game.hands[third]
    trumps = count(facts.hand & strong), count(rivals & strong), count(thirds & strong)
    return pick(rows, length, _TRUMPS, (stage, *trumps))


@compiled
def add_critic_move_rows(game: State, facts: Facts, move: Move, rows: Any, length: int) -> int:
    """How the move's card would really be met."""
    if move >= PASS:
        return length
    stage, strong, card = int(facts.talon == 0), facts.trumps | JOKERS, move & CARD_BITS
    rest, is_strong = facts.hand & ~(1 << card), strong >> card & 1
    if facts.phase == DEFEND and move < TRANSFER:
        coming, in_suit = _attackers_cards(game) & of_their_ranks(facts.table | 1 << card), under(rest)
        trumped = ~strong & ~in_suit if rest & strong else 0
        ways = count(coming & in_suit), count(coming & trumped), count(coming & ~in_suit & ~trumped)
        return pick(rows, length, _COVER, (stage, is_strong, *ways, facts.limit - facts.attacks))
    rivals = game.hands[facts.rival]
    in_suit, trumps = rivals & above(card), rivals & strong
    answers = in_suit if in_suit or is_strong else trumps
    answer = rank_of(lowest(answers)) if answers else 0
    means = count(in_suit), count(trumps), count(rest & answer), rivals & rank_of(card)
    return pick(rows, length, _ATTACK, (stage, is_strong, *means))
