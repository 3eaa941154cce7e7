"""The stored state of a room. A change makes a new Room, which takes effect only once it is on the disk."""

import hashlib
import json
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, NamedTuple

from durak_nes.ai.levels import LEVELS
from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError, brief
from durak_nes.extras import has_numba
from durak_nes.game.cards import Card, Seat
from durak_nes.game.engine import Game
from durak_nes.game.match import MatchScore
from durak_nes.game.records import Record
from durak_nes.game.rules import MATCHES, MAX_SEATS, NEXT_LEADERS, Rules
from durak_nes.rooms.limits import NAME_LETTERS, RefusalError

CHOICES: Final[dict[str, Sequence[object]]] = {
    "match": MATCHES,
    "next_leader": tuple(NEXT_LEADERS),
    "fill": (*LEVELS, "master") if has_numba() else LEVELS,
    "clock": (True, False),
}


@dataclass(frozen=True)
class RoomSettings:
    rules: Rules = field(default_factory=Rules)
    match: int = 1
    next_leader: str = "after"
    fill: str = "normal"
    clock: bool = True

    def changed(self, fields: Mapping[str, Any]) -> "RoomSettings":
        changes = {name: fields[name] for name in CHOICES if name in fields}
        for name, value in changes.items():
            if value not in CHOICES[name] or type(value) is not type(CHOICES[name][0]):
                choices = ", ".join(map(json.dumps, CHOICES[name]))
                raise RefusalError("settings", f"{name} can't be {brief(value)}. Use one of: {choices}.")
        try:
            return replace(self, **changes, rules=Rules.from_json(fields["rules"]) if "rules" in fields else self.rules)
        except DurakError as error:
            raise RefusalError("settings", str(error)) from None

    def to_json(self) -> dict[str, Any]:
        return {"rules": self.rules.to_json(), **{name: getattr(self, name) for name in CHOICES}}


class Person(NamedTuple):
    name: str
    # Only a hash of the token is stored, so that someone with a copy of the file can't take the seat.
    token_hash: str
    is_bot: bool = False


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def clean_name(name: object) -> str:
    """One short line of printable text."""
    if not isinstance(name, str | None):
        raise RefusalError("message", f"name can't be {brief(name)}. Use a string, or null.")
    words = unicodedata.normalize("NFC", name or "").split()
    return "".join(filter(str.isprintable, " ".join(words))).strip()[:NAME_LETTERS]


@dataclass(frozen=True)
class Room:
    settings: RoomSettings
    # Who holds each seat. A computer plays a seat that has None.
    people: tuple[Person | None, ...] = (None,) * MAX_SEATS
    characters: tuple[str, ...] = CHARACTERS
    # The present game: the number of its first turn, the match's losses before it, and its record.
    # In the lobby the deck is empty.
    first_turn: int = 0
    earlier_losses: tuple[int, ...] = (0,) * MAX_SEATS
    deck: bytes = b""
    leader: Seat | None = None
    moves: bytes = b""
    # The seat of the person whose room it is, or None until someone inherits it
    owner: int | None = 0

    @property
    def turn(self) -> int:
        return self.first_turn + len(self.moves)

    @property
    def seats(self) -> range:
        return range(self.settings.rules.players)

    def record(self) -> Record:
        return Record(self.settings.rules, tuple(self.deck), tuple(self.moves), self.leader)

    def score(self, game: Game | None) -> MatchScore:
        """The match's score. `game` is this room's record played out, and counts only if it is over."""
        score = MatchScore(self.settings.match, self.earlier_losses[: len(self.seats)], self.settings.next_leader)
        return score.after(game) if game and game.over else score

    def stage(self, game: Game | None) -> str:
        if game is None or not game.over:
            return "playing" if game else "lobby"
        return "finished" if self.score(game).is_over else "between"

    def is_human(self, seat: Seat) -> bool:
        return (person := self.people[seat]) is not None and not person.is_bot

    def seat_of(self, token: str) -> int | None:
        wanted = hashed(token)
        return next((seat for seat, person in enumerate(self.people) if person and person.token_hash == wanted), None)

    def with_person(self, seat: Seat, person: Person | None) -> "Room":
        return replace(self, people=(*self.people[:seat], person, *self.people[seat + 1 :]))

    def with_character(self, seat: Seat, character: object) -> "Room":
        """Gives a seat a character that no other person has. The seat that had it gets this seat's old one."""
        if character not in self.characters or (
            self.people[other := self.characters.index(character)] and other != seat
        ):
            raise RefusalError("character", f"{brief(character)} is not a free character.")
        characters = list(self.characters)
        characters[seat], characters[other] = characters[other], characters[seat]
        return replace(self, characters=tuple(characters))

    def in_lobby(self, settings: RoomSettings) -> "Room":
        if any(self.people[settings.rules.players :]):
            raise RefusalError("seats", "Someone sits at a seat that this table lacks.")
        return Room(settings, self.people, self.characters, self.turn + 1, owner=self.owner)

    def dealt(self, deck: Sequence[Card], last: Game | None) -> "Room":
        """The room with a new game dealt: the match's next game, or the first of a new match."""
        room = replace(self.in_lobby(self.settings), deck=bytes(deck))
        if (score := self.score(last)).is_over:
            return room
        return replace(room, earlier_losses=(*score.losses, *room.earlier_losses)[:MAX_SEATS], leader=score.leader)

    def to_text(self) -> str:
        plain = {"settings": self.settings.to_json(), "deck": self.deck.hex(), "moves": self.moves.hex()}
        return json.dumps(vars(self) | plain)

    @classmethod
    def from_text(cls, text: str | bytes) -> "Room":
        """Raises ValueError if the text is not a whole, playable room."""
        try:
            fields = json.loads(text)
            # The room may have been stored while this server still had what Master needs.
            if fields["settings"]["fill"] == "master" and "master" not in CHOICES["fill"]:
                fields["settings"]["fill"] = "hard"
            room = cls(
                RoomSettings().changed(fields["settings"]),
                tuple(person and Person(*person) for person in fields["people"]),
                tuple(fields["characters"]),
                fields["first_turn"],
                tuple(fields["earlier_losses"]),
                bytes.fromhex(fields["deck"]),
                fields["leader"],
                bytes.fromhex(fields["moves"]),
                fields.get("owner", 0),
            )
            room._check()
            return room if room.owner is None or room.is_human(room.owner) else replace(room, owner=None)
        except (DurakError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError(error) from None

    def _check(self) -> None:
        people = [person for person in self.people if person is not None]
        if not (
            len(self.people) == len(self.earlier_losses) == MAX_SEATS
            and sorted(self.characters) == sorted(CHARACTERS)
            and all(type(number) is int for number in (self.first_turn, *self.earlier_losses))
            and all([*map(type, person)] == [str, str, bool] for person in people)
            and not any(self.people[len(self.seats) :])
        ):
            raise ValueError("a field has the wrong shape")
        if self.deck:
            self.record().played()
