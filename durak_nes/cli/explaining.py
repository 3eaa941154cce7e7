"""The command `explain`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from rich.table import Column, Table

from durak_nes.ai.levels import Weighted
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.ai.scoring import terms_of
from durak_nes.ai.weights import PROFILES, WEIGHTS
from durak_nes.cli.game_files import GAMES_FILE, games_in
from durak_nes.cli.options import DEFAULT_ROM, json_option, rules_options, tables_option, weights_option
from durak_nes.cli.printing import command_line, print_table
from durak_nes.cli.project import find_tables, load_weights
from durak_nes.errors import DurakError
from durak_nes.extras import has_numba, how_to_get
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name, names
from durak_nes.game.protocol import view_to_json
from durak_nes.game.rules import Rules
from durak_nes.game.view import View
from durak_nes.lab.describing import cards_in_words, table_in_words
from durak_nes.lab.levers import best_moves, levers
from durak_nes.lab.typed_position import Typed, view_of_typed

# The move that is nearest to being chosen has all its levers listed, and each other move this many.
LEVERS_A_MOVE = 3


@click.command()
@click.argument("path", metavar="[FILE]", type=GAMES_FILE, required=False)
@click.option(
    "--move", "move_number", type=click.IntRange(1), help="The move of FILE, as `replay --explain` numbers it."
)
@click.option("--game", "chosen", type=click.IntRange(1), default=1, help="The game of FILE, counted from 1.")
@click.option("--hand", metavar="CARDS", help='In place of FILE: the mover\'s cards, such as "7C 9D AH".')
@click.option("--trump", metavar="CARD", help="The trump card.")
@click.option("--attacks", metavar="CARDS", default="", help="The attack cards on the table, in order.")
@click.option("--covers", metavar="CARDS", default="", help="The cards that beat them, in the same order.")
@click.option("--taking", is_flag=True, help="The defender is taking, and the mover may throw in.")
@click.option(
    "--rival",
    "rivals",
    metavar="CARDS",
    multiple=True,
    help='Once for each other seat, clockwise: its known cards, a number for the rest, or both, such as "QS 4".',
)
@click.option("--talon", type=click.IntRange(0, 54), help="Cards left to draw.  [default: all that are not placed]")
@click.option("--discard", metavar="CARDS", default="", help="Cards that have been discarded.")
@click.option(
    "--as",
    "who",
    type=click.Choice(PROFILES, case_sensitive=False),
    help="Whose weights to explain.  [default: the seat's own, or normal]",
)
@click.option(
    "--on",
    "engine",
    type=click.Choice(["python", "6502"], case_sensitive=False),
    default="python",
    help=f"6502 also asks {DEFAULT_ROM}, as you last built it.",
)
@json_option
@weights_option
@tables_option
@rules_options
def explain(
    path: str | None,
    move_number: int | None,
    chosen: int,
    hand: str | None,
    trump: str | None,
    attacks: str,
    covers: str,
    taking: bool,
    rivals: tuple[str, ...],
    talon: int | None,
    discard: str,
    who: str | None,
    engine: str,
    as_json: bool,
    weights_file: Path | None,
    tables: Path | None,
    options: dict[str, object],
) -> None:
    """Show every legal move's score, Master's chances, and the least change of a weight that alters the choice.

    Name a move of a record or a save with FILE and --move, or type a position with --hand and --trump.
    """
    is_typed = any((hand, trump, attacks, covers, taking, rivals, talon is not None, discard, options))
    if path and move_number and not is_typed:
        view, players, seats_own, played = _recorded(path, chosen, move_number)
    elif hand and trump and not (path or move_number):
        rules = Rules.from_json({"players": len(rivals) + 1, **options} if rivals else options)
        view = view_of_typed(Typed(hand, trump, attacks, covers, taking, rivals, talon, discard), rules)
        players, seats_own, played = (
            [who or "normal", *[f"seat {seat}" for seat in range(1, rules.players)]],
            None,
            None,
        )
    else:
        raise DurakError('give either FILE and --move, or a position such as --hand "7C 9D AH" --trump 6H.')
    who = who or seats_own or "normal"
    master = Master(Network.load(find_tables(tables))) if has_numba() else None
    found = _findings(view, who, Weighted(load_weights(weights_file).profile(who)), master)
    found["played"] = played
    if engine == "6502":
        found["rom"] = _roms_move(view, who)
    if as_json:
        click.echo(json.dumps(found))
        return
    click.echo("\n".join([*table_in_words(view, players), f"  Gone:   {cards_in_words(view.discard)}", ""]))
    _print_moves(found)
    if engine == "6502":
        stale = "" if found["rom"] in found["choice"] or found["noise"] else " Build it again to give it your weights."
        click.echo(f"In {DEFAULT_ROM}, {who.capitalize()} plays {found['rom']}.{stale}")
    if len(view.legal) > 1:
        _print_levers(found, weights_file)
    if not master:
        click.echo(how_to_get("Numba", "Master's opinion of each move"))


def _recorded(path: str, chosen: int, move_number: int) -> tuple[View, list[str], str | None, str | None]:
    """The view before the move, the players' names, the weights that the seat played by, and the move made."""
    [(_, record, company)] = games_in(path, chosen)
    game = replace(record, moves=record.moves[: move_number - 1]).played()
    if game.over or move_number > len(record.moves) + 1:
        raise DurakError(f"{path}: --move can't be {move_number}, since the last is {len(record.moves)}.")
    level = record.players[game.seat].lower().partition(":")[0] if record.players else None
    seats_own = company.characters[game.seat] or (level if level in PROFILES else None)
    return game.view(), list(company.names), seats_own, next(iter(names(record.moves[move_number - 1 :])), None)


def _roms_move(view: View, who: str) -> str:
    """This asks the ROM as it was last built, since that is what the user will play against."""
    from durak_nes.harness.machine import Machine
    from durak_nes.harness.twin import CartridgePlayer
    from durak_nes.rom.image import Rom

    return move_name(CartridgePlayer(Machine(Rom.load(DEFAULT_ROM)), who).choose(view, Stream(0)))


def _findings(view: View, who: str, player: Weighted, master: Master | None) -> dict[str, Any]:
    chances, weights, moves = master.chances(view, Stream(0)) if master else {}, player.weights, []
    for move in view.legal:
        terms = {name: weights[name] * times for name, times in terms_of(weights, view, move).items()}
        moves.append(
            {"move": move_name(move), "score": sum(terms.values()), "terms": terms, "chance": chances.get(move)}
        )
    return {
        "view": view_to_json(view),
        "player": who,
        "choice": names(best_moves(player, view)),
        "noise": weights["chance.noise"],
        "moves": sorted(moves, key=lambda move: -move["score"]),
        "changes": [
            {"weight": f"{who}.{lever.weight}", "from": lever.before, "to": lever.after, "move": move_name(lever.move)}
            for lever in levers(player, view)
        ],
    }


def _print_moves(found: dict[str, Any]) -> None:
    numbers = [Column(heading, justify="right", no_wrap=True) for heading in ("Score", "Master")]
    table = Table(Column("Move", no_wrap=True), *numbers, "Terms of the score", box=None, pad_edge=False)
    for move in found["moves"]:
        terms = ", ".join(f"{name} {term:+}" for name, term in move["terms"].items() if term)
        table.add_row(
            move["move"], str(move["score"]), "" if move["chance"] is None else f"{move['chance']:.0%}", terms
        )
    print_table(table)
    reason = "has the highest score" if found["moves"][1:] else "is the only legal move"
    choice = f"{found['player'].capitalize()}'s move is {' or '.join(found['choice'])}, which {reason}."
    noise = f" Each score first gains a random amount below {found['noise']}." if found["noise"] else ""
    click.echo(f"\n{choice}{noise}" + (f" In the game, the move was {found['played']}." if found["played"] else ""))
    if found["moves"][0]["chance"] is not None:
        click.echo("Master's figure is the chance of escaping the durak. Chances within 4 points may be equal.")


def _print_levers(found: dict[str, Any], weights_file: Path | None) -> None:
    if not (changes := found["changes"]):
        click.echo("No change of a single weight would alter the choice.")
        return
    columns = [Column(heading, no_wrap=True) for heading in ("To play", "Change", "From", "To")]
    table = Table(*columns, "Meaning", box=None, pad_edge=False)
    for move in dict.fromkeys(change["move"] for change in changes):
        most = None if move == changes[0]["move"] else LEVERS_A_MOVE
        for row, change in enumerate([change for change in changes if change["move"] == move][:most]):
            meaning = WEIGHTS[change["weight"].partition(".")[2]].help
            table.add_row("" if row else move, change["weight"], str(change["from"]), str(change["to"]), meaning)
    click.echo("\nAny one of these changes would alter the choice.")
    print_table(table)
    setting = command_line("weights", "set", changes[0]["weight"], changes[0]["to"], weights=weights_file)
    click.echo(f"\nThe smallest is: {setting}")
