"""Battery saves made in Python, so that the cartridge can be started in any position by Continue."""

from collections.abc import Callable, Sequence

from durak_nes.game.cards import CARDS, members
from durak_nes.game.chance import Stream, shuffled
from durak_nes.game.engine import Game
from durak_nes.game.rules import MAX_SEATS, Rules
from durak_nes.game.saves import (
    FIELDS,
    JOURNAL_BYTES,
    JOURNAL_START,
    NONE,
    SAVE_BYTES,
    SIGNATURE,
    STATUSES,
    checksum,
)
from durak_nes.generate.save_tables import DEFAULT_PROFILE
from durak_nes.generate.text.catalogue import KINDS
from durak_nes.harness.state import game_variables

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


def battery_of(deal_number: int, game: Game, kinds: Sequence[str], **fields: int | bytes) -> bytes:
    """Other fields of the snapshot may be given by name, such as training=1."""
    journal = bytes(move for _, move in game.history)[:JOURNAL_BYTES]
    values: dict[str, int | bytes] = {
        **DEFAULT_PROFILE,
        **game_variables(game),
        "status": STATUSES.index("playing"),
        "deal_number": deal_number,
        "leader": NONE if game.leader is None else game.leader,
        "kinds": bytes(map(KINDS.index, kinds)),
        "characters": bytes(range(MAX_SEATS)),
        "match_length": 1,
        "journal_length": len(journal),
        "journal_check": checksum(journal),
        "players_stream": bytes(Stream(deal_number)),
        "shown": bytes([*members(game.shown), NONE, NONE][:2]),
        "deck": bytes(game.deck).ljust(CARDS, b"\0"),
        **fields,
    }
    body = b"\0"
    for name, size in FIELDS.items():
        value = values.get(name, 0)
        body += value.ljust(size, b"\0") if isinstance(value, bytes) else value.to_bytes(size, "little")
    return ((SIGNATURE + body + checksum(body)).ljust(JOURNAL_START, b"\0") + journal).ljust(SAVE_BYTES, b"\0")
