"""The command `replay`."""

import json
from pathlib import Path
from typing import Any

import click

from durak_nes.ai.network import Network
from durak_nes.ai.weights import CHARACTERS, Weights
from durak_nes.cli.game_files import GAMES_FILE, games_in, you_option
from durak_nes.cli.options import engine_option, json_option, tables_option, weights_option
from durak_nes.cli.project import find_tables, load_weights
from durak_nes.game.notation import move_name, names
from durak_nes.game.records import Record
from durak_nes.game.rules import PHASES
from durak_nes.generate.inputs import Inputs
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgeGame
from durak_nes.harness.verify import Verifier
from durak_nes.lab.coaching import Mistake, mistakes_of
from durak_nes.lab.explain import Panel
from durak_nes.lab.narration import Company, story
from durak_nes.rom.build import build_rom


@click.command()
@click.argument("path", metavar="FILE", type=GAMES_FILE)
@json_option
@engine_option
@click.option("--explain", is_flag=True, help="Add the coach's marks, and what each level would play.")
@click.option("--master", "with_master", is_flag=True, help="Explain, and add Master's chance for every legal move.")
@you_option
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
    wants_marks = as_json and you is not None
    network = Network.load(find_tables(tables)) if explain or wants_marks else None
    panel = Panel(load_weights(weights_file), network, with_master) if network and explain else None
    verifier = Verifier(Machine(build_rom(Inputs.find(), Weights()))) if engine == "6502" else None
    for number, record, company in games_in(path, chosen):
        company = company._replace(characters=(character,) * len(company.names)) if character else company
        company = company if you is None else company.with_you(you)
        mistakes = mistakes_of(record, company.coached, company.names, network) if network else []
        if as_json:
            coach = {"coach": [*map(_verdict_to_json, mistakes)]} if panel else {}
            marks = {"marks": [mistake.to_json() for mistake in mistakes]} if wants_marks else {}
            click.echo(json.dumps(_summary(record, verifier, panel, company) | coach | marks))
            continue
        if verifier:
            _summary(record, verifier, None, company)
        click.echo("\n".join(story(number, record, company, panel, mistakes)))


def _verdict_to_json(mistake: Mistake) -> dict[str, Any]:
    verdict = mistake.mark.verdict
    return {"turn": mistake.mark.move_number, "better": move_name(verdict.better), "verdict": verdict.ground}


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
