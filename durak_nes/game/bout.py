"""A bout's start and end, and whom to ask for more cards in between."""

from durak_nes.game.cards import Seat, SeatSet
from durak_nes.game.events import BITO, DREW, PICKED_UP, WENT_OUT
from durak_nes.game.rules import HAND_SIZE, IDLE_LIMIT, LEAD, MAX_ATTACKS, MOST_EPAULETTES, OVER, PILE, Rules
from durak_nes.game.sets import count, lowest
from durak_nes.game.sides import clockwise, defended_place, player_of, side_of
from durak_nes.game.state import NO_SIDE, State, report


def start_bout(game: State, place: Seat) -> None:
    aim(game, place)
    game.seat, game.phase = game.attacker, LEAD


def aim(game: State, place: Seat) -> None:
    """Sets the attacker, the defender, the limit and the throwers, for an attack from this place."""
    rules = game.rules
    game.attacker = game.last = player_of(place, rules, game.out)
    game.place = place if rules.has_teams else game.attacker
    game.defender = player_of(clockwise(game.place, rules), rules, game.out)
    game.limit = min(MAX_ATTACKS if game.discard else rules.first_limit, game.counts[game.defender])
    game.throwers = throwers_of(game.attacker, game.defender, rules, game.out)


def throwers_of(attacker: Seat, defender: Seat, rules: Rules, out: SeatSet) -> SeatSet:
    """The seats that may throw in."""
    seat, throwers, wanted, defending_side = attacker, 0, rules.most_throwers, side_of(defender, rules)
    for _ in range(rules.players):
        if wanted and not out >> seat & 1 and side_of(seat, rules) != defending_side:
            throwers, wanted = throwers | 1 << seat, wanted - 1
        seat = clockwise(seat, rules)
    return throwers


def ask_thrower(game: State, phase: int) -> None:
    """Gives the move to the next thrower who holds a card and has not passed. If there is none, the bout ends."""
    if game.attack_count < game.limit:
        rules, waiting = game.rules, game.throwers & ~game.passed
        # When seat 0 is the attacker it is always asked first, even if the rules make the throwers take turns.
        seat = clockwise(game.last, rules) if rules.throwers_alternate and game.attacker else game.attacker
        for _ in range(rules.players):
            if waiting >> seat & 1 and game.counts[seat]:
                game.seat, game.phase = seat, phase
                return
            seat = clockwise(seat, rules)
    _end_bout(game, phase == PILE)


def clear_table(game: State) -> None:
    game.attack_count = game.cover_count = game.table = game.shown = game.passed = 0


def draw_card(game: State, seat: Seat) -> None:
    card = game.deck[len(game.deck) - game.talon]
    game.talon -= 1
    game.idle = 0
    game.hands[seat] |= 1 << card
    game.counts[seat] += 1
    if not game.talon:
        game.known[seat] |= 1 << card
    report(game, DREW, seat, card)


def _end_bout(game: State, took: bool) -> None:
    rules, defender = game.rules, game.defender
    report(game, PICKED_UP if took else BITO, defender, 0)
    if took:
        game.hands[defender] |= game.table
        game.known[defender] |= game.table
        game.counts[defender] += game.attack_count + game.cover_count
        game.idle += 1
    else:
        game.discard |= game.table
        game.idle = 0
    if game.talon:
        _refill_hands(game)
    sides_left = _let_empty_seats_out(game)
    if count(sides_left) > 1 and game.idle < IDLE_LIMIT:
        place = defended_place(game.place, defender, rules)
        start_bout(game, clockwise(place, rules) if took else place)
    else:
        _end_game(game, lowest(sides_left) if count(sides_left) == 1 else NO_SIDE)
    clear_table(game)


def _refill_hands(game: State) -> None:
    seat = game.attacker
    for _ in range(game.rules.players):
        if seat != game.defender or not game.rules.defender_draws_last:
            _refill_hand(game, seat)
        seat = clockwise(seat, game.rules)
    _refill_hand(game, game.defender)


def _refill_hand(game: State, seat: Seat) -> None:
    while game.talon and game.counts[seat] < HAND_SIZE:
        draw_card(game, seat)


def _let_empty_seats_out(game: State) -> int:
    """Marks each seat with no cards as out. Gives the sides that still hold cards, a bit for each."""
    sides_left = 0
    for seat in range(game.rules.players):
        if game.counts[seat]:
            sides_left |= 1 << side_of(seat, game.rules)
        elif not game.out >> seat & 1:
            game.out |= 1 << seat
            report(game, WENT_OUT, seat, 0)
    return sides_left


def _end_game(game: State, loser: int) -> None:
    game.phase, game.loser = OVER, loser
    if side_of(game.defender, game.rules) == loser:
        for uncovered in range(game.cover_count, game.attack_count):
            if game.attack_cards[uncovered] >> 2 == game.rules.epaulette_rank:
                game.epaulettes = min(game.epaulettes + 1, MOST_EPAULETTES)
