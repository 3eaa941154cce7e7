"""The stored state of a room. A change makes a new Room, which takes effect only once it is on the disk."""

import hashlib
import json
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, NamedTuple

from durak_nes.ai.levels import LEVELS
from durak_nes.ai.rungs import RUNG_NAMES
from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError, brief
from durak_nes.extras import has_numba
from durak_nes.game.cards import Card, Seat
from durak_nes.game.engine import Game
from durak_nes.game.match import MatchScore
from durak_nes.game.records import Record
from durak_nes.game.rules import MATCHES, MAX_SEATS, NEXT_LEADERS, Rules
from durak_nes.rooms.limits import MOST_BARRED, NAME_LETTERS, RefusalError
from durak_nes.rooms.tally import Line, Player, Tally, counted, renamed

CHOICES: Final[dict[str, Sequence[object]]] = {
    "match": MATCHES,
    "next_leader": tuple(NEXT_LEADERS),
    "fill": (*LEVELS, *["master"] * has_numba(), *RUNG_NAMES),
    "clock": (True, False),
    "watching": (True, False),
}


@dataclass(frozen=True)
class RoomSettings:
    rules: Rules = field(default_factory=Rules)
    match: int = 1
    next_leader: str = "after"
    fill: str = "normal"
    clock: bool = True
    watching: bool = True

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
    # It tells their browser from others. It is empty if they joined without a key.
    key_hash: str = ""
    # Whether they sat down after the present game was over
    is_late: bool = False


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
    # Who plays or played the present game. Seats can change hands once it is over.
    players: tuple[Player, ...] = ()
    earlier_tally: Tally = ()
    # The key hashes of those who were turned out
    barred: tuple[str, ...] = ()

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

    def tally(self, game: Game | None) -> Tally:
        return counted(self.earlier_tally, self.players, game) if game and game.over else self.earlier_tally

    def player(self, seat: Seat) -> Player:
        return Player(person.name if (person := self.people[seat]) else None, self.characters[seat])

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
        """A name that another seat has gets a number."""
        before, after = self.people[:seat], self.people[seat + 1 :]
        if person and person.name:
            taken = {other.name.casefold() for other in (*before, *after) if other}
            choices = person.name, *[f"{person.name[: NAME_LETTERS - 2]} {n}" for n in range(2, MAX_SEATS + 1)]
            person = person._replace(name=next(name for name in choices if name.casefold() not in taken))
        return replace(self, people=(*before, person, *after))

    def with_present_players(self) -> "Room":
        return replace(self, players=tuple(map(self.player, self.seats)))

    def after_renaming(self, old: Player, new: Player) -> "Room":
        players = tuple(new if player == old else player for player in self.players)
        return replace(self, players=players, earlier_tally=renamed(self.earlier_tally, old, new))

    def barring(self, person: Person) -> "Room":
        return replace(self, barred=(*self.barred, person.key_hash)[-MOST_BARRED:]) if person.key_hash else self

    def closing_up(self, players: int) -> list[Seat]:
        """The order for `reseated` that fits everyone at a table of this size. Nobody moves unless somebody must."""
        if sum(map(bool, self.people)) > players:
            raise RefusalError("seats", f"More than {players} people have seats. Free one first.")
        must_move = any(self.people[players:])
        return sorted(range(MAX_SEATS), key=lambda seat: must_move and not self.people[seat])

    def reseated(self, order: Sequence[Seat]) -> "Room":
        """Each seat gets the holder of the seat that `order` lists for it. People keep their faces, and the room."""
        people, characters = tuple(self.people[seat] for seat in order), tuple(self.characters[seat] for seat in order)
        owner = None if self.owner is None else order.index(self.owner)
        return replace(self, people=people, characters=characters, owner=owner)

    def with_character(self, seat: Seat, character: object) -> "Room":
        """Gives a seat a character that no other person has. The seat that had it gets this seat's old one."""
        if character not in self.characters or (
            self.people[other := self.characters.index(character)] and other != seat
        ):
            raise RefusalError("character", f"{brief(character)} is not a free character.")
        characters = list(self.characters)
        characters[seat], characters[other] = characters[other], characters[seat]
        return replace(self, characters=tuple(characters))

    def in_lobby(self, settings: RoomSettings, last: Game | None) -> "Room":
        people = tuple(person and person._replace(is_late=False) for person in self.people)
        room = Room(settings, people, self.characters, self.turn + 1)
        return replace(room, owner=self.owner, earlier_tally=self.tally(last), barred=self.barred)

    def dealt(self, deck: Sequence[Card], last: Game | None) -> "Room":
        """The room with a new game dealt: the match's next game, or the first of a new match."""
        room = replace(self.in_lobby(self.settings, last), deck=bytes(deck)).with_present_players()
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
                tuple(Player(*player) for player in fields.get("players", ())),
                tuple(Line(*line) for line in fields.get("earlier_tally", ())),
                tuple(fields.get("barred", ())),
            )
            room._check()
            if room.deck and len(room.players) != len(room.seats):
                room = room.with_present_players()
            return room if room.owner is None or room.is_human(room.owner) else replace(room, owner=None)
        except (DurakError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise ValueError(error) from None

    def _check(self) -> None:
        people = [person for person in self.people if person is not None]
        if not (
            len(self.people) == len(self.earlier_losses) == MAX_SEATS
            and sorted(self.characters) == sorted(CHARACTERS)
            and all(type(number) is int for number in (self.first_turn, *self.earlier_losses))
            and all([*map(type, person)] == [str, str, bool, str, bool] for person in people)
            and all(type(count) is int for line in self.earlier_tally for count in line[2:])
            and not any(self.people[len(self.seats) :])
        ):
            raise ValueError("a field has the wrong shape")
        if self.deck:
            self.record().played()
