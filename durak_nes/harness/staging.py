"""Makes battery saves that hold chosen positions, so that Continue starts the cartridge in them."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from durak_nes.ai.levels import Thrifty
from durak_nes.ai.search import MOST_CARDS
from durak_nes.dealer.seats import kind_code
from durak_nes.game.beating import beaters_of, trumps_under
from durak_nes.game.cards import CARDS, NONE, RED_JOKER, Move, members, set_of
from durak_nes.game.chance import Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.position import Position
from durak_nes.game.rules import EPAULETTE_RANK, MAX_ATTACKS, MAX_SEATS, OPTIONS, Rules
from durak_nes.game.variables import state_variables
from durak_nes.generate.journey_tables import session_of
from durak_nes.journey.deeds import DEEDS
from durak_nes.journey.legs import Journey
from durak_nes.saves.battery import Battery, SavedGame
from durak_nes.saves.format import DEFAULT_PROFILE, PROFILE, STATUSES

Policy = Callable[[Game], int]


def find_position(rules: Rules, policy: Policy, wanted: Callable[[Game], object]) -> tuple[int, Game]:
    """The first deal number, and its game, in which playing by the policy reaches a wanted position."""
    for deal_number in range(10_000):
        game = Game(rules, deck_of(rules, deal_number))
        while not wanted(game) and not game.over:
            game.play(policy(game))
        if wanted(game):
            return deal_number, game
    raise LookupError("no deal reaches that position")


def before_last_move(rules: Rules, wanted: Callable[[Game], object]) -> tuple[int, Game]:
    """The deal number of a thrifty game that ends as wanted, and that game with its last move still to come."""
    deal_number, ended = find_position(rules, thrifty, lambda game: game.over and wanted(game))
    game = Game(rules, ended.deck)
    for _, move in ended.history[:-1]:
        game.play(move)
    return deal_number, game


def thrifty(game: Game) -> Move:
    return Thrifty().choose(game.view(), Stream(0))


def hoarding(hoarder: int) -> Policy:
    """A policy that grows one seat's hand to nearly the whole deck: everyone takes, and throws in only at that seat."""

    def policy(game: Game) -> Move:
        return game.legal[0] if game.defender == hoarder != game.seat else game.legal[-1]

    return policy


def saving_sixes(game: Game) -> Move:
    """A policy in which everyone plays their sixes last, so that games often end with epaulettes."""
    has_other = any(card >> 2 != EPAULETTE_RANK for card in members(game.hands[game.seat]))
    return next((move for move in game.legal if move >> 2 != EPAULETTE_RANK or not has_other), game.legal[0])


def saved_game(deal_number: int, game: Game, kinds: Sequence[str], **fields: int | bytes) -> SavedGame:
    values: dict[str, int | bytes] = {
        **state_variables(game),
        "status": STATUSES.index("playing"),
        "serial": int(not game.over),
        "deal_number": deal_number,
        "leader": NONE if game.leader is None else game.leader,
        "kinds": bytes(map(kind_code, kinds)),
        "characters": bytes(range(MAX_SEATS)),
        "match_length": 1,
        "deeds": 1 << DEEDS.index("no_hint"),
        "out_places": bytes(game.out_places),
        "players_stream": bytes(Stream(deal_number)),
    }
    return SavedGame.of(values | fields, bytes(move for _, move in game.history))


def battery_of(deal_number: int, game: Game, kinds: Sequence[str], **fields: int | bytes) -> bytes:
    """A save with this game waiting. Other fields of the game or the profile may be set by name, as in training=1."""
    return _battery(fields, free=saved_game(deal_number, game, kinds, **fields))


def _battery(fields: Mapping[str, int | bytes], **games: SavedGame) -> bytes:
    return bytes(Battery(PROFILE.fields(PROFILE.payload({**DEFAULT_PROFILE, **fields})), games))


def taxing_position(seed: int) -> Position:
    """A random position of a kind that Hard is slowest in: a crowded ending, or huge hands of known cards."""
    dice = random.Random(seed)
    options = {name: dice.choice(OPTIONS[name]) for name in ("transfer", "lead")}
    rules = Rules.from_json({"deck": 54, "players": 2 if seed % 2 else dice.choice((2, 3)), **options})
    # An ending drawn from few ranks has the most cards to throw in and to transfer with.
    size = dice.randint(12, MOST_CARDS) if seed % 2 else CARDS
    cards = dice.sample(range(CARDS - dice.choice((size, min(2 * size, CARDS))), CARDS), size)
    trump = dice.choice((RED_JOKER, dice.randrange(CARDS)))
    attacks, covers, trumps = [cards.pop()], [], trumps_under(trump)
    for _ in range(min(dice.randrange(MAX_ATTACKS), (len(cards) - rules.players) // 2)):
        if cover := next((card for card in cards if beaters_of(attacks[-1], trumps, rules) >> card & 1), None):
            cards.remove(cover)
            covers.append(cover)
            attacks.append(cards.pop())
    table = dice.choice([(attacks, covers), (attacks[:-1], covers), ([], [])])
    cards += {*attacks, *covers} - {*table[0], *table[1]}
    cuts = [0, *sorted(dice.sample(range(1, len(cards)), rules.players - 1)), len(cards)]
    hands = tuple(set_of(cards[start:end]) for start, end in pairwise(cuts))
    known = sum(hands) if dice.random() < 0.7 else 0
    return Position(rules, hands, trump, attacks=tuple(table[0]), covers=tuple(table[1]), known=known)


def taxing_battery(seed: int) -> bytes:
    """A save that holds a `taxing_position`. Hard is to move, and a person has the next seat."""
    game = Game.at(taxing_position(seed))
    kinds = ["pad_1" if (seat - game.seat) % game.rules.players == 1 else "hard" for seat in range(game.rules.players)]
    return battery_of(0, game, kinds)


def journey_battery(journey: Journey, number: int, deal_number: int, game: Game, **fields: int | bytes) -> bytes:
    """A save in which leg `number`, counted from 0, has this game waiting, and the earlier legs are passed."""
    leg = journey.legs[number]
    session: dict[str, int | bytes] = {
        **session_of(leg, journey.traveller),
        "leg": number + 1,
        "leg_stars": bytes([1] * number),
    }
    del session["kinds"], session["rules"]
    saved = saved_game(deal_number, game, ["pad_1", *[level for _, level in leg.passengers]], **session | fields)
    return _battery(session | fields, journey=saved)


def profile_battery(**fields: int | bytes) -> bytes:
    return _battery(fields)
