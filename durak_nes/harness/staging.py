"""Positions to start the cartridge in, by Continue."""

from collections.abc import Callable, Sequence

from durak_nes.dealer.seats import kind_code
from durak_nes.game.cards import NONE, members
from durak_nes.game.chance import Stream, shuffled
from durak_nes.game.engine import Game
from durak_nes.game.rules import EPAULETTE_RANK, MAX_SEATS, Rules
from durak_nes.game.variables import state_variables
from durak_nes.saves.battery import Battery, SavedGame
from durak_nes.saves.format import DEFAULT_PROFILE, PROFILE, STATUSES

Policy = Callable[[Game], int]


def find_position(rules: Rules, policy: Policy, wanted: Callable[[Game], object]) -> tuple[int, Game]:
    """The first deal number, and its game, in which playing by the policy reaches a wanted position."""
    for deal_number in range(10_000):
        game = Game(rules, shuffled(rules.deck, deal_number))
        while not wanted(game) and not game.over:
            game.play(policy(game))
        if wanted(game):
            return deal_number, game
    raise LookupError("no deal reaches that position")


def hoarding(hoarder: int) -> Policy:
    """Everyone takes, and cards are thrown at this seat alone, so its hand grows to nearly the whole deck."""

    def policy(game: Game) -> int:
        return game.legal[0] if game.defender == hoarder != game.seat else game.legal[-1]

    return policy


def saving_sixes(game: Game) -> int:
    """Everyone keeps their sixes to the last, so games often end with epaulettes."""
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
        "out_places": bytes(game.out_places),
        "players_stream": bytes(Stream(deal_number)),
    }
    return SavedGame.of(values | fields, bytes(move for _, move in game.history))


def battery_of(deal_number: int, game: Game, kinds: Sequence[str], **fields: int | bytes) -> bytes:
    """Other fields of the game or the profile may be given by name, such as training=1."""
    profile = PROFILE.fields(PROFILE.payload({**DEFAULT_PROFILE, **fields}))
    return bytes(Battery(profile, {"free": saved_game(deal_number, game, kinds, **fields)}))
