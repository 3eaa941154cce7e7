"""arena and bot."""

import asyncio
import json
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import click

from durak_nes.ai.levels import Player
from durak_nes.cli.options import (
    COUNT,
    FILE,
    engine_option,
    jobs_option,
    json_option,
    rules_options,
    seed_option,
    tables_option,
    timeout_option,
    weights_option,
)
from durak_nes.cli.progress import progress
from durak_nes.cli.project import find_tables, load_weights
from durak_nes.errors import DurakError
from durak_nes.game.chance import Stream
from durak_nes.game.rules import Rules
from durak_nes.lab.arena import DealResult, Match
from durak_nes.lab.bots import serve
from durak_nes.lab.players import BASELINES, Roster
from durak_nes.lab.running import run_match
from durak_nes.lab.statistics import durak_rate, match_summary
from durak_nes.lab.style import STYLE


@click.command()
@click.argument("names", metavar="PLAYER PLAYER...", nargs=-1, required=True)
@click.option("--deals", type=COUNT, default=1000, help="Each is played once in each rotation of the seats.")
@seed_option
@jobs_option
@click.option("--record", type=FILE, help="Write every game to this file.")
@click.option("--style", is_flag=True, help="Also count each player's takes, trumps spent and throw-ins a game.")
@json_option
@timeout_option
@weights_option
@tables_option
@rules_options
def arena(
    names: tuple[str, ...],
    deals: int,
    seed: int,
    jobs: int | None,
    record: Path | None,
    style: bool,
    as_json: bool,
    timeout: float,
    weights_file: Path | None,
    tables: Path | None,
    options: dict[str, object],
) -> None:
    """Play players against each other, one a seat, and report how often each is the durak.

    A PLAYER is easy, normal, hard, master, random or thrifty; a character's name; a level with other weights or tables,
    such as normal:mine.toml, hard:mine.tables or normal:default; or exec:COMMAND, a bot.
    """
    if not 2 <= len(names) <= 6 or options.get("players", len(names)) != len(names):
        raise DurakError(f"name one player for each seat: {options.get('players', '2 to 6')}, not {len(names)}.")
    roster = Roster(load_weights(weights_file), find_tables(tables), timeout)
    rules = Rules.from_json({**options, "players": len(names)})
    match = Match(rules, tuple(map(roster.entrant, names)), seed, counts_style=style)
    with progress("Playing", deals) as advance:
        results = run_match(match, deals, jobs, record, advance)
    _report(match, results, as_json)


def _report(match: Match, results: list[DealResult], as_json: bool) -> None:
    result = match_summary(match, results)
    if as_json:
        click.echo(json.dumps(result))
        return
    games, draws, stuck = result["games"], result["draws"], result["idle_draws"]
    rates = [durak_rate(results, index) for index in range(match.rules.players)]
    deals = f"{len(results)} deals" if results[1:] else "1 deal"
    click.echo(f"{games} games on {deals}; {draws} drawn, {stuck} of them by the 60-bout rule.")
    click.echo(f"Durak rate in decided games, with its 95% interval (par is {1 / match.rules.sides:.1%}):")
    width = max(5, *(len(entrant.name) for entrant in match.entrants))
    for entrant, rate in zip(match.entrants, rates, strict=True):
        click.echo(f"  {entrant.name:<{width}}  {rate or 'no game was decided'}")
    if match.counts_style:
        headings = [name.replace("_ins", "-ins").replace("_", " ") for name in STYLE]
        click.echo(f"{'A game:':<{width + 2}}  " + "  ".join(headings))
        for player in result["players"]:
            cells = [
                f"{player['style'][name]:>{len(heading)}.2f}" for name, heading in zip(STYLE, headings, strict=True)
            ]
            click.echo(f"  {player['name']:<{width}}  " + "  ".join(cells))


@click.command()
@click.argument("name", metavar="PLAYER")
@click.option("--join", "link", metavar="LINK", help="Take a seat in this room, and stay until turned out.")
@click.option("--name", "shown_name", help="What the room calls it.  [default: the level, or Bot]")
@click.option("--delay", type=click.FloatRange(0, 50), default=1.5, help="In a room, the seconds before each answer.")
@timeout_option
@engine_option
@seed_option
@weights_option
@tables_option
def bot(
    name: str,
    link: str | None,
    shown_name: str | None,
    delay: float,
    timeout: float,
    engine: str,
    seed: int,
    weights_file: Path | None,
    tables: Path | None,
) -> None:
    """Serve a player by the bot protocol: a view a line in, a move a line out. Or seat it in a room."""
    roster = Roster(load_weights(weights_file), find_tables(tables), timeout)
    with roster.entrant(name).start() if engine == "python" else _on_6502(roster, name) as player:
        if link is None:
            for answer in serve(player, sys.stdin.buffer, Stream(seed)):
                click.echo(answer)
            return
        from durak_nes.rooms.bot_client import BotClient, socket_url

        # A command or a file's path is not for the room to see.
        shown_name = shown_name or ("Bot" if name.lower().startswith("exec:") else name.partition(":")[0].capitalize())
        asyncio.run(BotClient(player, shown_name, Stream(seed), delay, click.echo).stay(socket_url(link)))


def _on_6502(roster: Roster, name: str) -> AbstractContextManager[Player]:
    from durak_nes.generate.inputs import Inputs
    from durak_nes.harness.machine import Machine
    from durak_nes.harness.twin import CartridgePlayer
    from durak_nes.rom.build import build_rom

    if name.lower().partition(":")[0] in (*BASELINES, "exec", "master"):
        raise DurakError(
            f"{name} is not on the cartridge. With --on 6502, use easy, normal, hard, a character or a rung."
        )
    level, roster = roster.split(name)
    return nullcontext(CartridgePlayer(Machine(build_rom(Inputs.find(tables=roster.tables), roster.weights)), level))
