"""The options of a table, and the numbers that every table shares."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Final

from durak_nes.errors import DurakError, brief

HAND_SIZE: Final = 6
MAX_ATTACKS: Final = 6
MAX_SEATS: Final = 6
IDLE_LIMIT: Final = 60
MOST_EPAULETTES: Final = 2
# The six, and with 24 cards the nine
EPAULETTE_RANK, EPAULETTE_RANK_24 = 4, 7
# The losses that end a match
MATCHES: Final = (1, 3, 5)
# Who attacks first after a lost game, counted in seats from the durak
NEXT_LEADERS: Final = {"after": 1, "before": -1, "durak": 0}

LEAD, MORE, DEFEND, THROW, PILE, OVER = range(6)
PHASES: Final = ("lead", "more", "defend", "throw", "pile", "over")

# The cartridge stores an option as the index of its value here.
OPTIONS: Final[dict[str, tuple[int | str, ...]]] = {
    "deck": (24, 36, 52, 54),
    "players": (2, 3, 4, 5, 6),
    "transfer": ("off", "play", "show"),
    "throwers": ("all", "neighbours", "attacker", "nobody"),
    "lead": ("one", "several"),
    "throw_order": ("alternate", "priority"),
    "draw_order": ("clockwise", "defender-last"),
    "first_limit": (6, 5),
    "first_transfer": ("yes", "no"),
    "teams": ("off", "on"),
}
# These limit one another. Every other option goes with any table.
SEATING_OPTIONS: Final = ("deck", "players", "teams")
TEAM_TABLES: Final = (4, 6)


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the cartridge rules."""

    deck: int = 36
    players: int = 3
    transfer: str = "off"
    throwers: str = "all"
    lead: str = "one"
    throw_order: str = "alternate"
    draw_order: str = "clockwise"
    first_limit: int = 6
    first_transfer: str = "yes"
    teams: str = "off"

    def __post_init__(self) -> None:
        for name, values in OPTIONS.items():
            value = getattr(self, name)
            if value not in values or type(value) is not type(values[0]):
                raise DurakError(f"{name} can't be {brief(value)}. Use one of: {', '.join(map(str, values))}.")
        if self.players * HAND_SIZE > self.deck:
            raise DurakError(f"{self.deck} cards serve at most {self.deck // HAND_SIZE} players, not {self.players}.")
        if self.has_teams and self.players not in TEAM_TABLES:
            raise DurakError(f"teams need 4 or 6 players, not {self.players}.")

    @property
    def has_teams(self) -> bool:
        return self.teams == "on"

    @property
    def sides(self) -> int:
        """Those who can lose: the teams, or else the seats. A seat's side is its number modulo this."""
        return 2 if self.has_teams else self.players

    @classmethod
    def from_json(cls, options: object) -> "Rules":
        if not isinstance(options, Mapping):
            raise DurakError('rules must be an object, such as {"deck": 24}.')
        chosen: dict[str, Any] = {}
        for name, value in options.items():
            if name.lower() not in OPTIONS:
                raise DurakError(f"unknown option {brief(name)}. The options are: {', '.join(OPTIONS)}.")
            spellings = {str(known): known for known in OPTIONS[name.lower()]}
            chosen[name.lower()] = spellings.get(str(value).lower().removesuffix(".0"), value)
        return cls(**chosen)

    def to_json(self) -> dict[str, int | str]:
        return {name: getattr(self, name) for name in OPTIONS}

    @classmethod
    def from_bytes(cls, codes: bytes) -> "Rules":
        return cls.from_json({name: OPTIONS[name][code] for name, code in zip(OPTIONS, codes, strict=True)})

    def __bytes__(self) -> bytes:
        return bytes(values.index(getattr(self, name)) for name, values in OPTIONS.items())


TRADITIONAL: Final = Rules(lead="several", throw_order="priority", draw_order="defender-last")
# What the custom game offers by name. Each keeps the deck, and all but the teams keep the number of players.
PRESETS: Final = {
    "podkidnoy": TRADITIONAL,
    "perevodnoy": replace(TRADITIONAL, transfer="play"),
    "plain": replace(TRADITIONAL, throwers="nobody", lead="one"),
    "teams": replace(TRADITIONAL, players=4, teams="on"),
}


def possible_seatings() -> Iterator[tuple[int | str, ...]]:
    """The values of SEATING_OPTIONS that go together."""
    for values in product(*map(OPTIONS.__getitem__, SEATING_OPTIONS)):
        with suppress(DurakError):
            Rules.from_json(dict(zip(SEATING_OPTIONS, values, strict=True)))
            yield values


def every_table() -> Iterator[Rules]:
    for values in product(*OPTIONS.values()):
        with suppress(DurakError):
            yield Rules(*values)  # type: ignore[arg-type]
