"""Tables, and commands for the user to copy."""

import shlex

import click
from rich.console import Console
from rich.table import Table


def print_table(table: Table, may_wrap: bool = True) -> None:
    """Into a file or a pipe, each row stays on one line. A cell is only text, whatever it holds."""
    screen = Console()
    console = Console(width=screen.width if screen.is_terminal and may_wrap else 1000, markup=False, emoji=False)
    with console.capture() as captured:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in captured.get().splitlines()))


def command_line(*words: object, **options: object) -> str:
    """Options that are None are left out."""
    flags = [word for name, value in options.items() if value is not None for word in (f"--{name}", value)]
    return shlex.join(map(str, ["durak-nes", *words, *flags]))
