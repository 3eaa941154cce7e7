"""Which journey and puzzles a cartridge has, and where the shelf's routines find each kind of progress."""

from collections.abc import Iterable
from itertools import accumulate

from durak_nes.files import DATA
from durak_nes.generate.ca65 import Source
from durak_nes.generate.game_tables import numbered, symbol
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.journey_tables import session_of
from durak_nes.generate.layout import CARTRIDGE_RAM
from durak_nes.journey.deeds import TROPHIES
from durak_nes.journey.legs import JOURNEY_NAME, Journey
from durak_nes.saves.format import GAME, PROFILE, SHELF_AT
from durak_nes.saves.shelf import ENTRY, PROGRESS, SHELF_BYTES, progress_id
from durak_nes.saves.slots import checksum
from durak_nes.school.puzzles import PUZZLES_NAME, read_puzzles

(_TROPHY_BYTE,) = {TROPHIES.index(name) // 8 for kind in PROGRESS.values() for name in kind.trophies}


def shelf_constants() -> dict[str, int]:
    offsets = zip([*ENTRY, "bytes"], accumulate(ENTRY.values(), initial=0), strict=True)
    return {
        **{symbol("entry", name): at for name, at in offsets},
        **numbered("progress", PROGRESS),
        "PROGRESS_TROPHY_BYTE": _TROPHY_BYTE,
        "SHELF_ADDRESS": CARTRIDGE_RAM + SHELF_AT,
        "SHELF_BYTES": SHELF_BYTES,
    }


def progress_ids(inputs: Inputs) -> dict[str, int]:
    """The ids under which a save keeps its progress in this journey and these puzzles.

    An id depends only on what affects play. Changing a story, a station's position or a puzzle's grade keeps it.
    """
    journeys = [
        repr([(leg.section, _print_of(journey, number)) for number, leg in enumerate(journey.legs)]).encode()
        for journey in (Journey(inputs[JOURNEY_NAME]), Journey(DATA / JOURNEY_NAME))
    ]
    puzzle_sets = [
        "".join(puzzle._replace(grade="\n").to_line() for puzzle in read_puzzles(path)).encode()
        for path in (inputs[PUZZLES_NAME], DATA / PUZZLES_NAME)
    ]
    return {"journey": progress_id(*journeys), "puzzles": progress_id(*puzzle_sets)}


def shelf_source(journey: Journey, ids: dict[str, int]) -> Source:
    """The shelf's tables. Those by kind of progress all have two bytes an entry, so that one index serves them all."""
    source, kinds, at = Source("DEALER"), PROGRESS.values(), PROFILE.offsets
    sizes = [at[kind.last_field] + PROFILE.sizes[kind.last_field] - at[kind.first_field] for kind in kinds]
    if max(sizes) > ENTRY["progress"]:
        raise ValueError(f"a shelf entry holds {ENTRY['progress']} bytes of progress, and one kind has {max(sizes)}")
    source.table("own_progress_ids", _words(ids[name] for name in PROGRESS))
    source.table("progress_id_ats", _words(at[kind.id_field] for kind in kinds))
    source.table("progress_ats", _words(at[kind.first_field] for kind in kinds))
    source.table("progress_sizes", _words(sizes))
    source.table("progress_trophies", _words(sum(1 << TROPHIES.index(t) % 8 for t in kind.trophies) for kind in kinds))
    # The cartridge recognises a save with no journey id by the CRC of its waiting leg. A leg that the stock journey has
    # too would prove nothing, so it gets 0.
    stock = Journey(DATA / JOURNEY_NAME)
    stock_prints = {(number, _print_of(stock, number)) for number in range(len(stock.legs))}
    prints = [(number, _print_of(journey, number)) for number in range(len(journey.legs))]
    source.split_table("leg_prints", [0 if each in stock_prints else each[1] for each in prints])
    return source


def _print_of(journey: Journey, number: int) -> int:
    """A CRC of the fields that this leg sets in a saved game."""
    session = session_of(journey.legs[number], journey.traveller)
    fields = GAME.fields(GAME.payload(session))
    return int.from_bytes(checksum(b"".join(data for name, data in fields.items() if name in session)), "little")


def _words(numbers: Iterable[int]) -> bytes:
    return b"".join(number.to_bytes(2, "little") for number in numbers)
