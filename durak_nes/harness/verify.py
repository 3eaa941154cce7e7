"""Games played on the ROM's 6502 code and on the Python engine, side by side."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cache
from itertools import chain

from durak_nes.ai.levels import Hard, Player, Random, Weighted, rung_player
from durak_nes.ai.rungs import RUNG_NAMES, RUNGS
from durak_nes.ai.weights import CHARACTERS, PROFILES
from durak_nes.errors import DurakError
from durak_nes.game.cards import CARDS, JOKERS, NONE, SAME_RANK, Card, Move, Seat, members
from durak_nes.game.chance import PLAYER_STREAM, SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules, every_table
from durak_nes.game.variables import Variables, game_variables, report_variables, seen_places
from durak_nes.harness.differences import moves_difference, table_in_words, variable_difference, weight_differences
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgeGame, CartridgePlayer

# A trump card of each suit, and each joker
TRUMP_KINDS = (0, 1, 2, 3, *members(JOKERS))


class DifferenceError(DurakError):
    """The twins disagree."""


class Verifier:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        weights = machine.rom.weights()
        self.players: dict[str, Player] = {name: Weighted(weights.profile(name)) for name in PROFILES}
        self.players["hard"] = Hard(network := machine.rom.network())
        self.players |= {
            name: rung_player(rung, weights, network) for name, rung in zip(RUNG_NAMES, RUNGS, strict=True)
        }

    def check_game(self, seed: int, number: int, rules: Rules | None = None) -> Counter[str]:
        """Checks one game of a run. Unless `rules` is given, a run's games go through every table in turn."""
        dice = random.Random(f"{seed}/{number}")
        tables = _tables(seed)
        rules = rules or tables[number % len(tables)]
        seats = [
            dice.choice(("easy", "normal", dice.choice(CHARACTERS), "hard", dice.choice(RUNG_NAMES), "random"))
            for _ in range(rules.players)
        ]
        leader = dice.randrange(rules.players) if dice.random() < 0.2 else None
        return self.play(rules, dice.randrange(SEEDS), seats, leader)

    def check_openings(self, trump: Card) -> int:
        """Leads each card against the cards nearest to beating it, which random deals seldom bring together."""
        rules, attacks = Rules(deck=54, players=2, transfer="show"), [card for card in range(CARDS) if card != trump]
        for attack in attacks:
            game = Game(rules, _opening_deck(attack, trump), 0)
            with _reporting(game, "a set opening"):
                twin = CartridgeGame(self.machine, rules, game.deck, 0)
                game.play(attack)
                twin.play(attack)
                self.check_state(game)
        return len(attacks)

    def play(self, rules: Rules, deal_number: int, seats: Sequence[str], leader: Seat | None = None) -> Counter[str]:
        """Plays one game on both twins, and gives a tally of its moves and of each level's decisions.

        Normal's choice is compared at every move, whoever sits there.
        """
        game, stream = Game(rules, deck_of(rules, deal_number), leader), Stream(deal_number)
        tally = Counter({"games": 1})
        with _reporting(game, f"deal {deal_number:08X}"):
            self._check_chance(game, deal_number, stream)
            twin = CartridgeGame(self.machine, rules, game.deck, leader)
            while self.check_state(game):
                name = seats[game.seat]
                asked = dict.fromkeys(["normal", name if name in self.players else "normal"])
                moves = {level: self.check_choice(game, level, stream) for level in asked}
                if len(game.legal) > 1:
                    tally.update("characters" if level in CHARACTERS else level.partition(":")[0] for level in asked)
                move = moves[name] if name in moves else Random().choose(game.view(), stream)
                game.play(move)
                twin.play(move)
        return tally + Counter(moves=len(game.history))

    def check_state(self, game: Game) -> bool:
        """Compare the state, the legal moves, the report and the view. Tells whether the game goes on."""
        expected = game_variables(game)
        moves = {name: expected.pop(name) for name in ("legal_count", "legal")}
        self._expect(expected | report_variables(game))
        self._expect_moves(game.legal)
        self._expect(moves)
        shown = sorted(self.machine.read("shown", 2))
        if shown != [*members(game.shown), NONE, NONE][:2]:
            raise DifferenceError(variable_difference("shown", shown, members(game.shown)))
        # Checks two views: a different seat's each time, and then the mover's, which stays in RAM for the players.
        other = len(game.history) % game.rules.players
        for seat in (other, game.seat):
            self.machine.call("build_view", seat)
            self._expect({"seen": seen_places(game.view(seat))})
        told = [self.machine.call("seen_card", 1 << other, y=index) for index in range(len(game.report))]
        if told != (cards := [NONE if event.card is None else event.card for event in game.events(other)]):
            raise DifferenceError(variable_difference("event_cards", told, cards))
        return not game.over

    def check_choice(self, game: Game, name: str, stream: Stream) -> Move:
        before, twin_stream = bytes(stream).hex(), copy(stream)
        move = self.players[name].choose(game.view(), stream)
        twin_move = CartridgePlayer(self.machine, name).choose_in_place(twin_stream)
        if twin_move != move:
            said = move_name(twin_move) if twin_move in game.legal else f"${twin_move:02X}"
            causes = weight_differences(self.machine.rom, game.view(), name) if name in PROFILES else []
            moves = f"{name} plays {said} on the 6502 and {move_name(move)} in Python (stream {before})."
            raise DifferenceError("\n".join([moves, *causes]))
        self._expect({"stream": bytes(stream)})
        return move

    def _check_chance(self, game: Game, deal_number: int, stream: Stream) -> None:
        machine, seed = self.machine, deal_number.to_bytes(4, "little")
        machine.write("rules", bytes(game.rules))
        machine.write("deck", bytes([NONE] * CARDS))
        machine.write("stream", seed)
        machine.call("shuffle_deck")
        self._expect({"deck": bytes(game.deck)})
        machine.write("stream", seed)
        machine.call("seed_stream", PLAYER_STREAM)
        self._expect({"stream": bytes(stream)})

    def _expect(self, variables: Variables) -> None:
        for name, expected in variables.items():
            if (found := self.machine.read(name, len(expected))) != expected:
                raise DifferenceError(variable_difference(name, found, expected))

    def _expect_moves(self, legal: Sequence[Move]) -> None:
        found = self.machine.read("legal", min(self.machine.read("legal_count")[0], CARDS))
        if difference := moves_difference(found, legal):
            raise DifferenceError(difference)


@contextmanager
def _reporting(game: Game, which: str) -> Iterator[None]:
    try:
        yield
    except DurakError as error:
        raise DifferenceError(
            f"after move {len(game.history)} of {which}: {error}\n{table_in_words(game.view())}\n"
            f"The game so far, as a record:\n{Record.of(game).to_line()}"
        ) from None


def _opening_deck(attack: Card, trump: Card) -> list[int]:
    """Seat 0 holds the attack card. Seat 1 holds the rest of its rank, its neighbours in its suit, and the jokers."""
    near = [*members(SAME_RANK[attack]), attack + 4, attack - 4, *members(JOKERS), *range(CARDS)]
    others = [card for card in dict.fromkeys(near) if 0 <= card < CARDS and card not in (attack, trump)]
    hands = zip([attack, *others[6:11]], others[:6], strict=True)
    return [*chain.from_iterable(hands), *others[11:], trump]


@cache
def _tables(seed: int) -> list[Rules]:
    tables = list(every_table())
    random.Random(seed).shuffle(tables)
    return tables
