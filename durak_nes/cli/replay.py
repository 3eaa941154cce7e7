"""The command `replay`."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

import click

from durak_nes.ai.coach import Mark
from durak_nes.ai.network import Network
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.cli.options import engine_option, json_option, tables_option, weights_option
from durak_nes.cli.project import find_inputs, find_tables, load_weights
from durak_nes.dealer.seats import KINDS
from durak_nes.errors import DurakError
from durak_nes.files import MEGABYTE
from durak_nes.game.notation import move_name, names
from durak_nes.game.records import Record, read_records
from durak_nes.game.rules import MAX_SEATS, PHASES
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.migration.texts import with_present_texts
from durak_nes.generate.text.layering import language_of
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgeGame
from durak_nes.harness.verify import Verifier
from durak_nes.journey.legs import CAST
from durak_nes.lab.explain import Panel
from durak_nes.lab.narration import Company, story
from durak_nes.rom.build import build_rom
from durak_nes.saves.battery import Battery, SavedGame
from durak_nes.saves.files import SAVE_SUFFIXES, battery_ram, is_save

Numbered = tuple[int, tuple[Record, Company]]


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@json_option
@engine_option
@click.option("--explain", is_flag=True, help="Add the coach's marks, and what each level would play.")
@click.option("--master", "with_master", is_flag=True, help="Explain, and add Master's chance for every legal move.")
@click.option(
    "--you", type=click.IntRange(0, MAX_SEATS - 1), help="The seat to coach.  [default: a save's people, or all]"
)
@click.option("--game", "chosen", type=click.IntRange(1), help="Only this game of the file, counted from 1.")
@click.option(
    "--as",
    "character",
    type=click.Choice(CHARACTERS, case_sensitive=False),
    help="Explain this character's choice at every move.  [default: each seat's own]",
)
@weights_option
@tables_option
def replay(
    path: str,
    as_json: bool,
    engine: str,
    explain: bool,
    with_master: bool,
    you: int | None,
    chosen: int | None,
    character: str | None,
    weights_file: Path | None,
    tables: Path | None,
) -> None:
    """Check the records in a file, or the last game in an emulator's battery save, and print their bouts."""
    explain = explain or with_master or bool(character)
    panel = Panel(load_weights(weights_file), Network.load(find_tables(tables)), with_master) if explain else None
    verifier = Verifier(Machine(build_rom(Inputs.find(), Weights()))) if engine == "6502" else None
    for number, (record, company) in _chosen(enumerate(_records(path), 1), chosen, path):
        company = company._replace(characters=(character,) * len(company.names)) if character else company
        company = company if you is None else company.with_you(you)
        marks = panel.marks(record, company.coached) if panel else []
        if as_json:
            coach = {"coach": [*map(_mark_to_json, marks)]} if panel else {}
            click.echo(json.dumps(_summary(record, verifier, panel, company) | coach))
            continue
        if verifier:
            _summary(record, verifier, None, company)
        click.echo("\n".join(story(number, record, company, panel, marks)))


def _chosen(games: Iterator[Numbered], chosen: int | None, path: str) -> Iterator[Numbered]:
    number = 0
    for number, game in games:
        if chosen in (None, number):
            yield number, game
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
        tuple(who if kind.level == "normal" else None for who, kind in zip(cast, kinds, strict=True)),
        tuple(seat for seat in seats if kinds[seat].pads),
    )


def _mark_to_json(mark: Mark) -> dict[str, Any]:
    return {"turn": mark.move_number, "better": move_name(mark.better), "verdict": mark.verdict}


def _summary(record: Record, verifier: Verifier | None, panel: Panel | None, company: Company) -> dict[str, Any]:
    """With `--on 6502`, the summary comes from the ROM. The Python engine plays along only to check it."""
    game = record.dealt()
    twin = CartridgeGame(verifier.machine, record.rules, record.deck, record.leader) if verifier else None
    source = twin or game
    turns = []
    for move in record.moves:
        turn: dict[str, Any] = {"seat": source.seat, "phase": PHASES[source.phase], "legal": names(source.legal)}
        if panel:
            turn["explain"] = [
                opinion._asdict() for opinion in panel.opinions(game.view(), company.characters[game.seat])
            ]
        turns.append(turn)
        game.play(move)
        if twin and verifier:
            twin.play(move)
            verifier.check_state(game)
    return {"turns": turns, "over": source.over, "durak": source.durak, "epaulettes": source.epaulettes}
