"""Games, tables and weights that many tests share."""

import json
import random
from dataclasses import asdict
from functools import cache
from itertools import combinations
from pathlib import Path

from click.testing import CliRunner

from durak_nes.ai.levels import Random
from durak_nes.ai.weights import PROFILES, WEIGHTS, Weights
from durak_nes.cli.main import durak_nes
from durak_nes.files import DATA
from durak_nes.game.cards import TAKE, set_of
from durak_nes.game.chance import Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import parse_card
from durak_nes.game.position import Position
from durak_nes.game.rules import LEAD, PHASES, Rules, every_table
from durak_nes.generate.migration.mods import generate_mod
from durak_nes.harness.staging import find_position
from durak_nes.journey.legs import JOURNEY_NAME, Journey
from durak_nes.school.puzzles import PUZZLES_NAME, read_puzzles

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests/cases"
PUZZLES = read_puzzles(DATA / PUZZLES_NAME)
JOURNEY = Journey(DATA / JOURNEY_NAME)


@cache
def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text("utf-8").splitlines()]


def complaints(*arguments):
    """What a command that succeeds says on standard error."""
    result = CliRunner().invoke(durak_nes, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stderr


def generate(inputs):
    return generate_mod(inputs).generated


def upgraded(inputs):
    return generate_mod(inputs).inputs


def option_pairs(rules):
    return set(combinations(asdict(rules).items(), 2))


@cache
def pairwise_tables():
    """Few tables, in which every possible pair of option values occurs."""
    pairs = {rules: option_pairs(rules) for rules in every_table()}
    left, tables = set().union(*pairs.values()), []
    while left:
        tables.append(max(pairs, key=lambda rules: len(pairs[rules] & left)))
        left -= pairs[tables[-1]]
    return tables


def table_name(rules):
    return "-".join(map(str, asdict(rules).values()))


def positions(rules, deal_number, player=None):
    """One game at each of its moves, played by one player in every seat."""
    game, stream = Game(rules, deck_of(rules, deal_number)), Stream(deal_number)
    while not game.over:
        yield game
        game.play((player or Random()).choose(game.view(), stream))


def position_of(game):
    """None while the defender has played its last card."""
    talon, table = game.deck[len(game.deck) - game.talon :], (tuple(game.attacks), tuple(game.covers))
    if not game.hands[game.defender]:
        return None
    return Position(
        game.rules,
        tuple(game.hands),
        game.trump,
        talon,
        game.attacker,
        *table,
        game.all_known,
        game.place if game.rules.has_teams else None,
    )


def dawdle(game):
    """Cards circle among six, and one is beaten only to put off the 60-bout draw."""
    if game.phase == LEAD:
        return game.legal[0]
    return game.legal[0] if game.idle > 50 and game.legal[-1] == TAKE else game.legal[-1]


def long_game(moves):
    return find_position(Rules(deck=54, players=6), dawdle, lambda game: len(game.history) == moves)


def random_weights(seed, extremes=False):
    dice = random.Random(seed)
    return Weights(
        {
            f"{who}.{name}": dice.choice([0, weight.max]) if extremes else dice.randint(0, weight.max)
            for who in PROFILES
            for name, weight in WEIGHTS.items()
        }
    )


def cards(text):
    return [parse_card(word) for word in text.split()]


def position(hand, phase="lead", attacks="", covers="", talon=12, rival=6, discard="", trump="2H", **options):
    """Seat 0's view at a table of three. `rival` is the next seat's number of cards, or its cards if all are known."""
    game = Game(Rules(deck=54, **options), sorted(range(54), key=parse_card(trump).__eq__))
    known = set_of(cards(rival)) if isinstance(rival, str) else 0
    game.hands, game.known = [set_of(cards(hand)), known or (1 << rival) - 1, 0b111111], [0, known, 0]
    game.counts, game.talon, game.discard = [*map(int.bit_count, game.hands)], talon, set_of(cards(discard))
    game.attack_cards, game.cover_cards, game.table = (
        cards(attacks),
        cards(covers),
        set_of(cards(f"{attacks} {covers}")),
    )
    game.attack_count, game.cover_count = len(game.attack_cards), len(game.cover_cards)
    game.seat, game.phase, game.limit = 0, PHASES.index(phase), 6
    game.attacker, game.defender = (2, 0) if phase == "defend" else (0, 1)
    game.place = game.last = game.attacker
    game._note_turn()
    return game.view()
