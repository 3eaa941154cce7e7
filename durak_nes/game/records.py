"""Game records: JSON Lines, a game a line."""

import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, BinaryIO

from durak_nes.errors import DurakError, Place
from durak_nes.files import MEGABYTE, decode
from durak_nes.game.cards import Card, Move, Seat
from durak_nes.game.engine import Game
from durak_nes.game.notation import names, parse_card, parse_move
from durak_nes.game.rules import Rules


@dataclass(frozen=True)
class Record:
    rules: Rules
    deck: tuple[Card, ...]
    moves: tuple[Move, ...]
    leader: Seat | None = None
    # Who sat where, if that is known
    players: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: Game) -> "Record":
        if len(game.deck) != game.rules.deck:
            raise DurakError("a game that started from a position has no record.")
        return cls(game.rules, tuple(game.deck), tuple(move for _, move in game.history), game.leader)

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Record":
        """Reads a record, and replays it to check that every move is legal."""
        rules = Rules.from_json(fields.get("rules", {}))
        deck = tuple(map(parse_card, _list(fields, "deck")))
        game = Game(rules, deck, fields.get("leader"))
        for number, text in enumerate(_list(fields, "moves"), 1):
            try:
                game.play(parse_move(text))
            except DurakError as error:
                raise type(error)(f"move {number}: {error}") from None
        # Older files may hold anything under this key, so a value that is not one name for each seat is ignored.
        players = fields.get("players")
        is_seating = isinstance(players, list) and [*map(type, players)] == [str] * rules.players
        return replace(cls.of(game), players=tuple(players or ())) if is_seating else cls.of(game)

    def to_json(self) -> dict[str, Any]:
        leader = {} if self.leader is None else {"leader": self.leader}
        players = {"players": list(self.players)} if self.players else {}
        return {
            "rules": self.rules.to_json(),
            "deck": names(self.deck),
            **leader,
            "moves": names(self.moves),
            **players,
        }

    def to_line(self) -> str:
        return json.dumps(self.to_json())

    def dealt(self) -> Game:
        return Game(self.rules, self.deck, self.leader)

    def played(self) -> Game:
        game = self.dealt()
        for move in self.moves:
            game.play(move)
        return game


def read_objects(file: BinaryIO, name: object) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yields each line's place, for error messages, and its JSON object. Only one line is in memory at a time."""
    for number, data in enumerate(iter(lambda: file.readline(MEGABYTE + 1), b""), 1):
        place = f"{name}, line {number}"
        if len(data) > MEGABYTE:
            raise DurakError(f"{place}: longer than the limit of 1 MB. Put one JSON object on each line.")
        if not (line := decode(data, Place(place)).strip()):
            continue
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too large"
            raise DurakError(f"{place}: not JSON ({cause}). Put one JSON object on each line.") from None
        if not isinstance(fields, dict):
            raise DurakError(f"{place}: not a JSON object. Put one {{...}} on each line.")
        yield place, {key.lower(): value for key, value in fields.items()} | fields


def read_records(file: BinaryIO, name: object) -> Iterator[Record]:
    record = None
    for place, fields in read_objects(file, name):
        try:
            record = Record.from_json(fields)
        except DurakError as error:
            raise type(error)(f"{place}: {error}") from None
        yield record
    if record is None:
        raise DurakError(f"{name}: holds no record. Put one game on each line.")


def are_records(head: bytes) -> bool:
    try:
        return bool(next(read_records(io.BytesIO(head), "")))
    except DurakError:
        return False


def _list(fields: dict[str, Any], key: str) -> list[object]:
    value = fields.get(key)
    if not isinstance(value, list):
        raise DurakError(f'the record needs "{key}", a list such as ["9C", "AH"].')
    return value
