"""The commands `weights show`, `set` and `reset`."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import click
from rich.table import Column, Table

from durak_nes.ai.weights import CHARACTERS, PROFILES, STYLES, WEIGHTS, Weights, check_value, default_of, split_name
from durak_nes.ai.weights_file import edit
from durak_nes.cli.comparing import compare, diff
from durak_nes.cli.options import (
    WEIGHTS_FILE,
    json_option,
    weights_option,
)
from durak_nes.cli.printing import print_table
from durak_nes.cli.project import load_weights
from durak_nes.outputs import keep_copy


@click.group()
def weights() -> None:
    """See and change how Easy, Normal and the characters play."""


@weights.command()
@click.argument("who", required=False, type=click.Choice(PROFILES, case_sensitive=False))
@json_option
@weights_option
def show(who: str | None, as_json: bool, weights_file: Path | None) -> None:
    """List every weight: its value, default, range, where the value comes from, and its meaning.

    A character is listed only where its style, or your file, gives it a weight of its own; or whole, by name.
    """
    current = load_weights(weights_file)
    entries = {
        f"{profile}.{name}": {
            "value": value,
            "default": default_of(profile, name),
            "source": current.trace(profile, name).source,
            "min": 0,
            "max": WEIGHTS[name].max,
            "help": WEIGHTS[name].help,
        }
        for profile in ([who] if who else ("normal", "easy", *CHARACTERS))
        for name, value in current.profile(profile).items()
        if who or profile not in CHARACTERS or f"{profile}.{name}" in current.overrides or name in STYLES[profile]
    }
    if as_json:
        click.echo(json.dumps(entries, indent=2))
        return
    numbers = [Column(heading, justify="right", no_wrap=True) for heading in ("Value", "Default", "Range")]
    caption = "The move with the highest sum is played, and a pass scores 0. * marks a changed weight."
    columns: tuple[Column | str, ...] = Column("Weight", no_wrap=True), *numbers, "From", "Meaning"
    table = Table(*columns, box=None, pad_edge=False, caption=caption)
    for name, entry in entries.items():
        mark = "*" if entry["value"] != entry["default"] else ""
        profile, weight = split_name(name)
        beside = f"; Normal has {current.trace('normal', weight).value}" if weight in STYLES.get(profile, {}) else ""
        cells = (
            f"{mark}{entry['value']}",
            entry["default"],
            f"0-{entry['max']}",
            f"{entry['source']}{beside}",
            entry["help"],
        )
        table.add_row(name, *map(str, cells))
    print_table(table)


@weights.command("set", context_settings={"ignore_unknown_options": True})
@click.argument("name")
@click.argument("value")
@weights_option
def set_weight(name: str, value: str, weights_file: Path | None) -> None:
    """Set a weight, such as normal.lead.trump, or nina.lead.trump for Nina alone."""
    name = ".".join(split_name(name))
    number = check_value(name, int(value) if re.fullmatch(r"[+-]?[0-9]{1,20}", value) else value)
    overrides = _overrides(path := weights_file or WEIGHTS_FILE)
    edit(path, {name: number})
    click.echo(f"{name} = {number} in {path}.{_before(overrides, name)} Rebuild to play against it.")


@weights.command()
@click.argument("name", required=False)
@weights_option
def reset(name: str | None, weights_file: Path | None) -> None:
    """Put one weight back to its default; or all of one player's, or all, keeping a copy of the file."""
    path = weights_file or WEIGHTS_FILE
    overrides = _overrides(path)
    if name is not None and name.lower() not in PROFILES:
        name = ".".join(split_name(name))
        edit(path, {name: None})
        click.echo(f"{name} is no longer set in {path}.{_before(overrides, name)}")
        return
    prefix = f"{name.lower()}." if name else ""
    if changed := [full for full in overrides if full.startswith(prefix)]:
        keep_copy(path)
        edit(path, dict.fromkeys(changed))
    click.echo(f"{name.lower()} has no weight of its own now." if name else "Every weight is at its default.")


weights.add_command(compare)
weights.add_command(diff)


def _overrides(path: Path) -> Mapping[str, int]:
    return Weights.load(path).overrides if path.exists() else {}


def _before(overrides: Mapping[str, int], name: str) -> str:
    return f" It was {overrides[name]}." if name in overrides else ""
