"""The options of a table, and the numbers that every table shares."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, Final

from durak_nes.errors import DurakError, brief
from durak_nes.game.cards import WHOLE_DECK, CardSet
from durak_nes.game.stored_options import RULE_BYTES, option_fields

HAND_SIZE: Final = 6
MAX_ATTACKS: Final = 6
MAX_SEATS: Final = 6
# A game is drawn after this many bouts in a row in which no card was discarded or drawn.
IDLE_LIMIT: Final = 60
# With `redeal`, a hand with this many cards of one suit voids the deal.
VOIDING_SUIT: Final = 5
MOST_EPAULETTES: Final = 2
# The six, and with 24 cards the nine
EPAULETTE_RANK, EPAULETTE_RANK_24 = 4, 7
# A match is lost by the first side to lose this many games.
MATCHES: Final = (1, 3, 5)
# Who attacks first after a lost game, counted in seats from the durak
NEXT_LEADERS: Final = {"after": 1, "before": -1, "durak": 0}

LEAD, MORE, DEFEND, THROW, PILE, OVER = range(6)
PHASES: Final = ("lead", "more", "defend", "throw", "pile", "over")

# Each option's values. Saves store a value by its index here, so a new option or value goes at the end.
# A new option's first value must be the game as it was played before.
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
    "spades": ("plain", "own"),
    "redeal": ("no", "five"),
}
# Only some combinations of these three options are valid. Every other option goes with any table.
SEATING_OPTIONS: Final = ("deck", "players", "teams")
TEAM_TABLES: Final = (4, 6)
OPTION_FIELDS: Final = option_fields(OPTIONS)


@dataclass(frozen=True)
class Rules:
    """A table's options. The defaults are the cartridge rules.

    The engine and the players must read the cached properties, never the options' strings, because the compiled engine
    holds only numbers. It gets every int field and every cached property, under the same name.
    """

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
    spades: str = "plain"
    redeal: str = "no"

    def __post_init__(self) -> None:
        for name, values in OPTIONS.items():
            value = getattr(self, name)
            if value not in values or type(value) is not type(values[0]):
                raise DurakError(f"{name} can't be {brief(value)}. Use one of: {', '.join(map(str, values))}.")
        if self.players * HAND_SIZE > self.deck:
            raise DurakError(f"{self.deck} cards serve at most {self.deck // HAND_SIZE} players, not {self.players}.")
        if self.has_teams and self.players not in TEAM_TABLES:
            raise DurakError(f"teams need 4 or 6 players, not {self.players}.")

    @cached_property
    def whole_deck(self) -> CardSet:
        return WHOLE_DECK[self.deck]

    @cached_property
    def allows_transfer(self) -> bool:
        return self.transfer != "off"

    @cached_property
    def allows_show(self) -> bool:
        return self.transfer == "show"

    @cached_property
    def allows_first_transfer(self) -> bool:
        return self.first_transfer == "yes"

    @cached_property
    def most_throwers(self) -> int:
        return {"all": MAX_SEATS, "neighbours": 2, "attacker": 1, "nobody": 0}[self.throwers]

    @cached_property
    def leads_several(self) -> bool:
        return self.lead == "several"

    @cached_property
    def throwers_alternate(self) -> bool:
        return self.throw_order == "alternate"

    @cached_property
    def defender_draws_last(self) -> bool:
        return self.draw_order == "defender-last"

    @cached_property
    def has_teams(self) -> bool:
        return self.teams == "on"

    @cached_property
    def only_spades_beat_spades(self) -> bool:
        return self.spades == "own"

    @cached_property
    def redeals(self) -> bool:
        return self.redeal == "five"

    @cached_property
    def sides(self) -> int:
        """How many sides can lose: the two teams, or else every seat."""
        return 2 if self.has_teams else self.players

    @cached_property
    def epaulette_rank(self) -> int:
        return EPAULETTE_RANK_24 if self.deck == 24 else EPAULETTE_RANK

    @cached_property
    def deck_index(self) -> int:
        return self.indexes()["deck"]

    @cached_property
    def throwers_index(self) -> int:
        return self.indexes()["throwers"]

    def indexes(self) -> dict[str, int]:
        """For each option, the index of its value in OPTIONS."""
        return {name: values.index(getattr(self, name)) for name, values in OPTIONS.items()}

    @classmethod
    def from_json(cls, options: object) -> "Rules":
        if not isinstance(options, Mapping):
            raise DurakError('rules must be an object, such as {"deck": 24}.')
        try:
            return _rules_with(tuple(options.items()))
        except TypeError:  # a value such as a list can't be a key of the cache
            return _rules_with.__wrapped__(tuple(options.items()))

    def to_json(self) -> dict[str, int | str]:
        return {name: getattr(self, name) for name in OPTIONS}

    @classmethod
    def from_bytes(cls, stored: bytes) -> "Rules":
        fields = OPTION_FIELDS.items()
        return cls.from_json({name: OPTIONS[name][(stored[at] & mask) >> shift] for name, (at, shift, mask) in fields})

    def __bytes__(self) -> bytes:
        stored = bytearray(RULE_BYTES)
        for name, index in self.indexes().items():
            stored[OPTION_FIELDS[name].byte] |= index << OPTION_FIELDS[name].shift
        return bytes(stored)


@lru_cache(maxsize=256)
def _rules_with(options: tuple[tuple[str, object], ...]) -> Rules:
    """Every view states its rules, and checking them anew would take as long as reading the rest."""
    chosen: dict[str, Any] = {}
    for name, value in options:
        if (option := str(name).lower()) not in OPTIONS:
            raise DurakError(f"unknown option {brief(name)}. The options are: {', '.join(OPTIONS)}.")
        spellings = {str(known): known for known in OPTIONS[option]}
        chosen[option] = spellings.get(str(value).lower().removesuffix(".0"), value)
    return Rules(**chosen)


TRADITIONAL: Final = Rules(lead="several", throw_order="priority", draw_order="defender-last")
# The named sets of rules that the custom game offers. Choosing one leaves the deck as it was, and also the number of
# players, except for "teams".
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
