"""A journey's file: its legs, each with a table, two feats and a story. docs/modding.md describes it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

from durak_nes.ai.levels import LEVELS
from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError, Place, brief
from durak_nes.game.engine import Game
from durak_nes.game.rules import MATCHES, MAX_SEATS, Rules
from durak_nes.journey.deeds import FEATS
from durak_nes.sections import Entry, read_sections

JOURNEY_NAME: Final = "journey.txt"
CONDUCTOR: Final = "conductor"
CAST: Final = (*CHARACTERS, CONDUCTOR)
HOURS: Final = ("dusk", "night", "dawn")
# A save has one byte of stars for each leg.
MOST_LEGS: Final = 20
MAP_WIDTH, MAP_HEIGHT, MAP_MARGIN = 256, 112, 16
# The keys whose lines a language's file may replace, in the order of their texts' numbers
JOURNEY_TEXTS, LEG_TEXTS = ("finale",), ("to", "about", "story", "after")
_JOURNEY_KEYS: Final = ("traveller", "map", *JOURNEY_TEXTS)
_LEG_KEYS: Final = ("map", "hour", "with", "rules", "match", "place", "feats", *LEG_TEXTS)


class Passenger(NamedTuple):
    character: str
    level: str


@dataclass(frozen=True)
class Leg:
    section: str
    station: tuple[int, int]
    hour: str
    passengers: tuple[Passenger, ...]
    rules: Rules
    match: int
    # To pass, the traveller must be one of the first this many players to go out.
    place: int
    feats: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.section.removeprefix("leg.")

    def is_passed_by(self, last_game: Game) -> bool:
        """Whether the traveller, who has seat 0, passes this leg. `last_game` is the game that ended the match."""
        return not last_game.has_lost(0) and 0 < last_game.out_places[0] <= self.place


class Journey:
    def __init__(self, path: Path) -> None:
        self.path = path
        # By section and key
        self.entries: dict[tuple[str, str], list[Entry]] = {}
        for section, entry in read_sections(path):
            keys = _JOURNEY_KEYS if section == "journey" else _LEG_KEYS if section.startswith("leg.") else ()
            if entry.key not in keys:
                known = f"Its keys are {', '.join(keys)}." if keys else "The sections are [journey] and [leg.NAME]."
                raise DurakError(f"{brief(f'[{section}]')} has no key {brief(entry.key)}. {known}", entry.place)
            self.entries.setdefault((section, entry.key), []).append(entry)
        self.traveller = read_choice(self._one("journey", "traveller", CHARACTERS[0]), CHARACTERS)
        self.start = _station(self._one("journey", "map"))
        sections = dict.fromkeys(section for section, _ in self.entries if section != "journey")
        if not 0 < len(sections) <= MOST_LEGS:
            raise DurakError(f"has {len(sections)} legs. It needs from 1 to {MOST_LEGS}.", path)
        self.legs = [self._leg(section) for section in sections]

    @property
    def texts(self) -> dict[tuple[str, str], list[Entry]]:
        """The entries that a language's file may translate."""
        return {key: lines for key, lines in self.entries.items() if key[1] in (*JOURNEY_TEXTS, *LEG_TEXTS)}

    def _leg(self, section: str) -> Leg:
        passengers = read_passengers(self._one(section, "with"), self.traveller)
        rules = read_rules(self._one(section, "rules", ""), len(passengers) + 1)
        match = int(read_choice(self._one(section, "match", "1"), [*map(str, MATCHES)]))
        place = self._one(section, "place", str(MAX_SEATS))
        if (section, "place") in self.entries and (match > 1 or rules.has_teams):
            raise DurakError("`place` is for a single game without teams. Remove it.", place.place)
        for key in ("to", "about"):
            self._one(section, key)
        return Leg(
            section,
            _station(self._one(section, "map")),
            read_choice(self._one(section, "hour", "night"), HOURS),
            passengers,
            rules,
            match,
            int(read_choice(place, [*map(str, range(1, MAX_SEATS + 1))])),
            _feats(self._one(section, "feats"), rules),
        )

    def _one(self, section: str, key: str, default: str | None = None) -> Entry:
        entries = self.entries.get((section, key), [])
        if entries[1:]:
            raise DurakError(f"one `{key}` too many in [{section}]. Give each leg its own name.", entries[1].place)
        if not entries and default is None:
            raise DurakError(f"[{section}] lacks `{key}`. Add the line: {key} = ...", self.path)
        return (
            entries[0]._replace(text=" ".join(entries[0].text.split()))
            if entries
            else Entry(key, default or "", Place.within(self.path, f"[{section}]"))
        )


def read_passengers(entry: Entry, player: str, cast: Sequence[str] = CAST) -> tuple[Passenger, ...]:
    passengers: list[Passenger] = []
    for part in entry.text.split(","):
        name, _, level = part.strip().partition(" ")
        name = read_choice(entry._replace(text=name), cast)
        levels = ("hard",) if name == CONDUCTOR else LEVELS
        if name in (player, *[passenger.character for passenger in passengers]):
            raise DurakError(f"{name} has a seat already. Name someone else.", entry.place)
        usual = "hard" if name == CONDUCTOR else "normal"
        passengers.append(Passenger(name, read_choice(entry._replace(text=level.strip() or usual), levels)))
    if len(passengers) >= MAX_SEATS:
        raise DurakError(f"the table has room for {MAX_SEATS - 1} others.", entry.place)
    return tuple(passengers)


def read_choice(entry: Entry, choices: Sequence[str]) -> str:
    if entry.text.lower() not in choices:
        raise DurakError(f"{entry.key} can't be {brief(entry.text)}. Use one of: {', '.join(choices)}.", entry.place)
    return entry.text.lower()


def _station(entry: Entry) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,3})[, ]+([0-9]{1,3})", entry.text)
    x, y = map(int, found.groups()) if found else (0, 0)
    if not (MAP_MARGIN <= x <= MAP_WIDTH - MAP_MARGIN and MAP_MARGIN < y < MAP_HEIGHT):
        raise DurakError(
            f"map must be a pixel of map.png, such as `40 60`: "
            f"x from {MAP_MARGIN} to {MAP_WIDTH - MAP_MARGIN}, and y from {MAP_MARGIN + 1} to {MAP_HEIGHT - 1}.",
            entry.place,
        )
    return x, y


def read_rules(entry: Entry, players: int | None) -> Rules:
    """`players` is None if no `with` has settled their number."""
    pairs = [part.strip().partition(" ") for part in entry.text.split(",") if part.strip()]
    try:
        rules = Rules.from_json(
            {"players": players or Rules().players, **{name: value.strip() for name, _, value in pairs}}
        )
    except DurakError as error:
        raise DurakError(str(error), entry.place) from None
    if players and rules.players != players:
        raise DurakError(f"`with` makes {players} players. Leave `players` out.", entry.place)
    return rules


def _feats(entry: Entry, rules: Rules) -> tuple[str, ...]:
    feats = tuple(read_choice(entry._replace(text=part.strip()), FEATS) for part in entry.text.split(","))
    if len(feats) != 2 or feats[0] == feats[1]:
        raise DurakError("name two different feats, such as `first_out, no_take`.", entry.place)
    impossible = {
        "joker": rules.deck != 54,
        "transfer": rules.transfer == "off",
        "wall": rules.throwers == "nobody" and rules.lead == "one" and rules.transfer == "off",
    }
    for feat in filter(impossible.get, feats):
        raise DurakError(f"this leg's rules leave no way to earn `{feat}`. Choose another feat.", entry.place)
    return feats
