"""The shelf: a save's progress in journeys and puzzle sets that the cartridge in use doesn't have.

One save serves the stock game and every mod, so progress is stored under an id. asm/saves/shelf.s does the shelving.
"""

from typing import Final, NamedTuple

from durak_nes.saves.slots import checksum


class Progress(NamedTuple):
    """One kind of progress. Its fields follow one another in the profile."""

    id_field: str
    first_field: str
    last_field: str
    # The trophies that it earns, which are shelved with it
    trophies: tuple[str, ...]


# The journey's progress includes the chosen prizes, so they are shelved along with the stars that won them.
PROGRESS: Final = {
    "journey": Progress("journey_id", "option_back", "stars_before", ("journey", "all_stars")),
    "puzzles": Progress("puzzles_id", "puzzles_solved", "puzzles_solved", ("solver",)),
}
# An entry's fields and their sizes. `check` is a CRC of the rest.
ENTRY: Final = {"kind": 1, "id": 2, "trophies": 1, "progress": 25, "check": 2}
ENTRIES: Final = 7
SHELF_BYTES: Final = ENTRIES * sum(ENTRY.values())
STOCK_ID: Final = 0


def progress_id(content: bytes, stock_content: bytes) -> int:
    """The id of a journey or a puzzle set. The stock one is always 0, so its progress survives a release's changes."""
    return STOCK_ID if content == stock_content else int.from_bytes(checksum(content), "little") or 1
