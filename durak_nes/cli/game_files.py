"""Finding games in a file of records or in a battery save, for `replay`, `explain` and `review`."""

import io
from collections.abc import Iterator
from typing import cast

import click

from durak_nes.cli.project import find_inputs
from durak_nes.dealer.seats import KINDS
from durak_nes.errors import DurakError
from durak_nes.files import MEGABYTE
from durak_nes.game.records import Record, read_records
from durak_nes.game.rules import MAX_SEATS
from durak_nes.generate.migration.texts import with_present_texts
from durak_nes.generate.text.layering import language_of
from durak_nes.journey.legs import CAST
from durak_nes.lab.narration import Company
from durak_nes.saves.battery import Battery, SavedGame
from durak_nes.saves.files import SAVE_SUFFIXES, battery_ram, is_save

GAMES_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)
you_option = click.option(
    "--you", type=click.IntRange(0, MAX_SEATS - 1), help="The seat to coach.  [default: a save's people, or all]"
)


def games_in(path: str, chosen: int | None) -> Iterator[tuple[int, Record, Company]]:
    """Every game with its number, counted from 1, or only the chosen one."""
    number = 0
    for number, (record, company) in enumerate(_records(path), 1):
        if chosen in (None, number):
            yield number, record, company
        if number == chosen:
            return
    if chosen:
        raise DurakError(f"{path}: --game can't be {chosen}, since the last is {number}.")


def _records(path: str) -> Iterator[tuple[Record, Company]]:
    name = "standard input" if path == "-" else path
    with click.open_file(path, "rb") as opened:
        file = io.BufferedReader(cast(io.RawIOBase, opened))
        head = file.peek()
        if not (is_save(head) or (path.lower().endswith(SAVE_SUFFIXES) and not head.startswith(b"{"))):
            yield from ((record, Company.of(record)) for record in read_records(file, name))
            return
        saved = Battery.read(battery_ram(file.read(MEGABYTE), name), name).last_game(name)
    record = saved.record(name)
    if saved.is_cut_short:
        click.echo(f"{name}: the journal is full, so the game is shown up to move {len(record.moves)}.", err=True)
    yield record, _company(saved, record)


def _company(saved: SavedGame, record: Record) -> Company:
    """Takes the players' names from the English text in use, so that a mod's characters keep their names."""
    language, seats = language_of(with_present_texts(find_inputs()), "en"), range(record.rules.players)
    try:
        cast = [CAST[saved.fields["characters"][seat]] for seat in seats]
        kinds = [list(KINDS.values())[saved.fields["kinds"][seat]] for seat in seats]
    except IndexError:
        return Company.of(record)
    return Company(
        tuple(language.message(who, "name").text for who in cast),
        tuple(who if kind.player == "normal" else None for who, kind in zip(cast, kinds, strict=True)),
        tuple(seat for seat in seats if kinds[seat].pads),
    )
