"""replay."""

import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, cast

import click

from durak_nes.ai.network import Network
from durak_nes.ai.weights import Weights
from durak_nes.cli.options import engine_option, find_tables, json_option, load_weights, tables_option, weights_option
from durak_nes.files import MEGABYTE
from durak_nes.game import events
from durak_nes.game.cards import members
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name, names
from durak_nes.game.records import Record, read_records
from durak_nes.game.rules import IDLE_LIMIT, LEAD, PHASES
from durak_nes.game.view import defended_place
from durak_nes.generate.inputs import Inputs
from durak_nes.harness.machine import Machine
from durak_nes.harness.twin import CartridgeGame
from durak_nes.harness.verify import Verifier
from durak_nes.lab.explain import Opinion, Panel
from durak_nes.rom.build import build_rom
from durak_nes.saves.battery import Battery
from durak_nes.saves.files import SAVE_SUFFIXES, battery_ram, is_save

_VERBS = {
    events.LOWEST: "seat {} shows the lowest trump, {}",
    events.ATTACKED: "seat {} attacks with {}",
    events.COVERED: "seat {} beats {beaten} with {}",
    events.TRANSFERRED: "seat {} transfers with {}",
    events.SHOWED: "seat {} shows {}",
    events.PASSED: "seat {} passes",
    events.TOOK: "seat {} takes",
    events.PICKED_UP: "seat {} picks the cards up",
    events.BITO: "bito",
    events.WENT_OUT: "seat {} is out",
}


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@json_option
@engine_option
@click.option("--explain", is_flag=True, help="Add what each level would play, and mark where Hard differs.")
@weights_option
@tables_option
def replay(
    path: str, as_json: bool, engine: str, explain: bool, weights_file: Path | None, tables: Path | None
) -> None:
    """Check the records in a file, or the last game in an emulator's battery save, and print their bouts."""
    panel = Panel(load_weights(weights_file), Network.load(find_tables(tables))) if explain else None
    verifier = Verifier(Machine(build_rom(Inputs.find(), Weights()))) if engine == "6502" else None
    for number, record in enumerate(_records(path), 1):
        if as_json:
            click.echo(json.dumps(_summary(record, verifier, panel)))
            continue
        if verifier:
            _summary(record, verifier, None)
        click.echo("\n".join(_story(number, record, panel)))


def _records(path: str) -> Iterator[Record]:
    name = "standard input" if path == "-" else path
    with click.open_file(path, "rb") as opened:
        file = io.BufferedReader(cast(io.RawIOBase, opened))
        head = file.peek()
        if not (is_save(head) or (path.lower().endswith(SAVE_SUFFIXES) and not head.startswith(b"{"))):
            yield from read_records(file, name)
            return
        saved = Battery.read(battery_ram(file.read(MEGABYTE), name), name).last_game(name)
    record = saved.record(name)
    if saved.is_cut_short:
        click.echo(f"{name}: the journal is full, so the game is shown up to move {len(record.moves)}.", err=True)
    yield record


def _summary(record: Record, verifier: Verifier | None, panel: Panel | None) -> dict[str, Any]:
    """On the 6502, the answer comes from the ROM, and the Python engine follows only to be compared with it."""
    game = record.dealt()
    twin = CartridgeGame(verifier.machine, record.rules, record.deck, record.leader) if verifier else None
    source = twin or game
    turns = []
    for move in record.moves:
        turn: dict[str, Any] = {"seat": source.seat, "phase": PHASES[source.phase], "legal": names(source.legal)}
        if panel:
            turn["explain"] = [opinion._asdict() for opinion in panel.opinions(game.view())]
        turns.append(turn)
        game.play(move)
        if twin and verifier:
            twin.play(move)
            verifier.check_state(game)
    return {"turns": turns, "over": source.over, "durak": source.durak, "epaulettes": source.epaulettes}


def _story(number: int, record: Record, panel: Panel | None) -> Iterator[str]:
    game, bout = record.dealt(), 0
    yield f"Game {number}: " + ", ".join(f"{name} {value}" for name, value in record.rules.to_json().items())
    yield "; ".join([f"The trump card is {move_name(game.trump)}", *_happenings(game)])
    for move in record.moves:
        if game.phase == LEAD:
            bout += 1
            defended = defended_place(game.rules, game.place, game.defender)
            sides = f"{_player(game.attacker, game.place)} against {_player(game.defender, defended)}"
            yield f"Bout {bout}: {sides}, {game.talon} in the talon"
        view = game.view()
        opinions = panel.opinions(view) if panel and len(game.legal) > 1 else []
        game.play(move)
        differs = opinions and opinions[-1].move != move_name(move)
        told = "; ".join(_happenings(game, view.attacks[len(view.covers) :]))
        yield f"  {told}" + (f"  <- Hard would play {opinions[-1].move}" if differs else "")
        if opinions:
            yield f"      hand    {' '.join(names(members(view.hand)))}"
            yield from map(_opinion_line, opinions)
    yield _outcome(game)


def _player(seat: int, place: int) -> str:
    return f"seat {seat}" if seat == place else f"seat {seat} (for {place})"


def _happenings(game: Game, uncovered: Sequence[int] = ()) -> list[str]:
    beaten = "".join(names(uncovered[:1]))
    told = [(_VERBS[event], seat, card) for event, seat, card in game.report if event in _VERBS]
    return [verb.format(seat, move_name(card), beaten=beaten) for verb, seat, card in told]


def _opinion_line(opinion: Opinion) -> str:
    terms = ", ".join(f"{name} {term:+}" for name, term in opinion.terms.items())
    return f"      {opinion.level:<8}{opinion.move}: {opinion.note}" + (f" ({terms})" if terms else "")


def _outcome(game: Game) -> str:
    if not game.over:
        return f"Unfinished: seat {game.seat} is to move."
    if game.durak is not None:
        loser = f"The {('even', 'odd')[game.durak]} seats are" if game.rules.has_teams else f"Seat {game.durak} is"
        return f"{loser} the durak{('', ', with an epaulette', ', with two epaulettes')[game.epaulettes]}."
    return f"A draw: {IDLE_LIMIT} bouts with no card discarded or drawn." if game.idle == IDLE_LIMIT else "A draw."
