"""The command `build`. It loads the toolchain only once it knows that there is something to do."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING

import click

from durak_nes.cli.options import DEFAULT_ROM, FILE, MOD, WEIGHTS_FILE, mod_option, tables_option, weights_option
from durak_nes.errors import DurakError
from durak_nes.rom.last_build import LastBuild, Report

if TYPE_CHECKING:
    from durak_nes.rom.image import Rom


@click.command()
@click.option("-o", "--output", type=FILE, default=DEFAULT_ROM, help="Debug symbols are written beside it.")
@weights_option
@mod_option
@tables_option
@click.option("--headerless", is_flag=True, help="Also write .prg and .chr images, for a real board's chips.")
@click.option("--nsf", "with_nsf", is_flag=True, help="Also write the soundtrack, for an NSF player.")
def build(
    output: Path, weights_file: Path | None, mod: Path | None, tables: Path | None, headerless: bool, with_nsf: bool
) -> None:
    """Build the ROM."""
    if output.suffix.lower() in (".dbg", ".prg", ".chr", ".nsf"):
        raise DurakError(f"{output}: the build writes a file of that name beside the ROM. End the name in .nes.")
    suffixes = [".dbg"] + [".prg", ".chr"] * headerless + [".nsf"] * with_nsf
    outputs = [output, *map(output.with_suffix, suffixes)]
    last = LastBuild([weights_file, mod, tables], [weights_file or WEIGHTS_FILE, tables], mod or MOD, outputs)
    if report := last.report():
        for notice in report.notices:
            click.echo(f"Notice: {notice}", err=True)
    else:
        last.keep(report := _build(output, weights_file, mod, tables, headerless, with_nsf))
    click.echo("\n".join(report.lines))


def _build(
    output: Path, weights_file: Path | None, mod: Path | None, tables: Path | None, headerless: bool, with_nsf: bool
) -> Report:
    # A build makes many objects and little garbage, so frequent collections only cost time.
    gc.set_threshold(100_000)
    from durak_nes.cli.project import built_rom, find_inputs, find_weights, load_weights
    from durak_nes.outputs import refuse_other_kind, write_output
    from durak_nes.rom import nsf
    from durak_nes.rom.files import save_rom

    inputs, weights = find_inputs(mod, tables), load_weights(weights_file, mod)
    rom, lines = built_rom(inputs, weights), []
    save_rom(rom, output, headerless)
    if with_nsf:
        refuse_other_kind(output.with_suffix(".nsf"), "our soundtrack", nsf.is_ours)
        write_output(output.with_suffix(".nsf"), nsf.nsf(rom, inputs))
        lines.append(f"Wrote {output.with_suffix('.nsf')}")
    lines.append(f"Weights: {', '.join(map(str, find_weights(weights_file, mod))) or 'the defaults'}")
    lines += [f"  {name} = {value}" for name, value in weights.overrides.items()]
    if modded := [str(path) for path in inputs.modded.values()]:
        lines.append(f"Mod: {', '.join(modded[:3])}" + (f" and {len(modded) - 3} more" if modded[3:] else ""))
    lines += [*_room_left(rom), f"Wrote {output}, SHA-256 {rom.sha256}"]
    return Report([*inputs.notices, *rom.notices], lines)


def _room_left(rom: "Rom") -> list[str]:
    from durak_nes.rom import space

    rooms = {
        "Free bytes in ROM": space.free_rom(rom),
        "Free bytes in RAM": space.free_ram(rom),
        "Room for more": rom.about["capacities"],
    }
    return [f"{what}: " + ", ".join(f"{name}: {count}" for name, count in free.items()) for what, free in rooms.items()]
