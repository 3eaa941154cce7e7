"""The `durak-nes` command. Each subcommand's module is imported only when it runs, which keeps a rebuild quick."""

import io
import os
import signal
import sys
from importlib import import_module
from typing import Any

import click

from durak_nes.errors import DurakError

COMMANDS = {
    "build": "building",
    "play": "building",
    "web": "building",
    "serve": "serving",
    "weights": "weights",
    "arena": "arena",
    "bot": "arena",
    "tune": "improving",
    "train": "improving",
    "replay": "replay",
    "puzzles": "puzzles",
    "verify": "checking",
    "fuzz": "checking",
    "profile": "checking",
    "mod": "modding",
    "preview": "modding",
    "screenshots": "modding",
    "listen": "modding",
    "release": "releasing",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"durak_nes.cli.{COMMANDS[cmd_name]}"), cmd_name)
        return command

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
