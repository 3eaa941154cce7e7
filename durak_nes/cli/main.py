"""The `durak-nes` command. Each subcommand's module is imported only when it runs, which keeps a rebuild quick."""

import io
import os
import signal
import sys
from importlib import import_module
from typing import Any

import click

from durak_nes.errors import DurakError

# Each command's module, and its line in `durak-nes --help`. The lines are here so that the list imports no module.
COMMANDS = {
    "build": ("building", "Build the ROM."),
    "play": ("playing", "Build the ROM, and play it."),
    "web": ("playing", "Write one HTML file that plays the ROM offline."),
    "serve": ("serving", "Serve the game, with rooms for friends."),
    "weights": ("weights", "See and change how Easy, Normal and the characters play."),
    "arena": ("arena", "Play computer players against each other."),
    "tournament": ("tournament", "Rate many players, by playing every pair."),
    "bot": ("arena", "Lend a computer player to another program, or to a room."),
    "tune": ("tuning", "Search for stronger weights."),
    "train": ("training", "Train new tables for Hard."),
    "convert": ("training", "Bring Hard's tables of an older format into the cartridge."),
    "replay": ("replay", "Check a record or a saved game, and explain its moves."),
    "explain": ("explaining", "Show why a move is chosen, and which weight would change it."),
    "review": ("reviewing", "Write a web page that goes through a game and marks its costly moves."),
    "puzzles": ("puzzles", "Print the puzzles with their answers, or mine new ones."),
    "verify": ("checking", "Compare the ROM's rules and players with Python's."),
    "fuzz": ("checking", "Press random buttons, and watch for faults."),
    "profile": ("checking", "Count the cycles of a level's thinking."),
    "mod": ("modding", "Change the art, text and music."),
    "preview": ("modding", "Draw every sheet in the console's colours."),
    "screenshots": ("modding", "Save a picture of every screen."),
    "listen": ("modding", "Record a tune or a sound effect."),
    "release": ("releasing", "Write one zip for itch.io or a flash cart."),
    "doctor": ("doctor", "Say what is missing for each command, and how to get it."),
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"durak_nes.cli.{COMMANDS[cmd_name][0]}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DurakError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(
                f"{place}{error.strerror or error}. Check the path and its permissions."
            ) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="durak-nes")
def durak_nes() -> None:
    """Build, play and change Durak for the NES."""


def _stop(number: int, _: object) -> None:
    """Turns a signal into an exception, so that bots are stopped and drafts removed. Later signals are ignored."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    os.write(2, b"Stopped before the end.\n")
    sys.exit(128 + number)


def main() -> None:
    signal.signal(signal.SIGTERM, _stop)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    durak_nes(prog_name="durak-nes")
