"""Playing one move."""

from durak_nes.game.bout import aim, ask_thrower
from durak_nes.game.cards import CARD_BITS, PASS, SHOW, TAKE, TRANSFER, Card, Move
from durak_nes.game.events import ATTACKED, COVERED, PASSED, SHOWED, TOOK, TRANSFERRED
from durak_nes.game.rules import DEFEND, MORE, PILE, THROW
from durak_nes.game.sides import defended_place
from durak_nes.game.state import State, report


def play_move(game: State, move: Move) -> None:
    """Plays a move without checking it. The caller must know that it is legal."""
    if move == PASS:
        _pass(game)
    elif move == TAKE:
        _take(game)
    elif move >= TRANSFER:
        _transfer(game, move)
    elif game.phase == DEFEND:
        _cover(game, move)
    else:
        _attack(game, move)
    # The move has set the next phase. In THROW and PILE, the throwers' order decides whose move it is.
    if game.phase == THROW or game.phase == PILE:
        ask_thrower(game, game.phase)
    elif game.phase == DEFEND:
        game.seat = game.defender


def _attack(game: State, card: Card) -> None:
    _lay_attack(game, ATTACKED, card)
    game.last = game.seat
    if game.phase != PILE:
        has_room = game.attack_count < game.limit and game.counts[game.seat] > 0
        game.phase = MORE if game.phase != THROW and game.rules.leads_several and has_room else DEFEND


def _cover(game: State, card: Card) -> None:
    _lay(game, COVERED, card)
    game.cover_cards[game.cover_count] = card
    game.cover_count += 1
    if game.cover_count == game.attack_count:
        game.phase, game.passed = THROW, 0


def _transfer(game: State, move: Move) -> None:
    card = move & CARD_BITS
    if move & SHOW:
        report(game, SHOWED, game.seat, card)
        game.shown |= 1 << card
        game.known[game.seat] |= 1 << card
    else:
        _lay_attack(game, TRANSFERRED, card)
    aim(game, defended_place(game.place, game.defender, game.rules))


def _take(game: State) -> None:
    report(game, TOOK, game.seat, 0)
    game.phase, game.passed = PILE, 0


def _pass(game: State) -> None:
    report(game, PASSED, game.seat, 0)
    if game.phase == MORE:
        game.phase = DEFEND
    else:
        game.passed |= 1 << game.seat


def _lay_attack(game: State, event: int, card: Card) -> None:
    _lay(game, event, card)
    game.attack_cards[game.attack_count] = card
    game.attack_count += 1


def _lay(game: State, event: int, card: Card) -> None:
    seat, bit = game.seat, 1 << card
    report(game, event, seat, card)
    game.hands[seat] ^= bit
    game.known[seat] &= ~bit
    game.counts[seat] -= 1
    game.table |= bit
