"""mod init, preview and screenshots."""

from pathlib import Path

import click
from PIL import Image

from durak_nes.ai.weights import Weights
from durak_nes.cli.options import FILE, MOD, find_inputs, mod_option
from durak_nes.files import replacing, write_bytes
from durak_nes.generate.cartridge import generate
from durak_nes.generate.inputs import own_files
from durak_nes.generate.preview import Preview
from durak_nes.generate.text.catalogue import LANGUAGES
from durak_nes.harness.tour import FILM_MILLISECONDS, Tour
from durak_nes.rom.build import build_rom

FOLDER = click.Path(file_okay=False, path_type=Path)
scale_option = click.option("--scale", type=click.IntRange(1, 8), default=2, help="Pixels to a pixel.")


@click.group()
def mod() -> None:
    """Change the art, text and music."""


@mod.command()
@click.argument("folder", metavar="[DIR]", type=FOLDER, default=MOD)
def init(folder: Path) -> None:
    """Copy the art, text and music into mod/ for editing. Files that are already there are kept."""
    present = {path.relative_to(folder).as_posix().lower() for path in folder.glob("*/*")}
    missing = {name: path for name, path in own_files().items() if name not in present}
    for name, path in missing.items():
        write_bytes(folder / name, path.read_bytes())
    kept = len(own_files()) - len(missing)
    click.echo(
        f"Copied {len(missing)} files into {folder}" + (f", and kept the {kept} that were there." if kept else ".")
    )
    click.echo("Edit any of them, then run: durak-nes build" + ("" if folder == MOD else f" --mod {folder}"))


@click.command()
@click.option("-o", "--output", type=FILE, default=Path("build/preview.png"), help="The PNG to write.")
@mod_option
@scale_option
def preview(output: Path, mod: Path | None, scale: int) -> None:
    """Draw the cards, and each character's expressions and phrases."""
    inputs = find_inputs(mod)
    generate(inputs)  # stops at whatever would stop a build
    _save(Preview(inputs).image(), output, scale)
    click.echo(f"Wrote {output}")


@click.command()
@click.option("-o", "--output", type=FOLDER, default=Path("build/screens"), help="The folder to write to.")
@mod_option
@scale_option
def screenshots(output: Path, mod: Path | None, scale: int) -> None:
    """Play the ROM in Nestopia, and save every screen and a GIF of a bout, in each language."""
    rom = build_rom(find_inputs(mod), Weights())
    for language in LANGUAGES:
        tour = Tour(rom, language)
        for name, picture in tour.screens():
            _save(picture, output / language / f"{name}.png", scale)
        first, *rest = (_enlarged(frame, scale) for frame in tour.bout())
        with replacing(output / language / "bout.gif") as file:
            first.save(file, "GIF", save_all=True, append_images=rest, duration=FILM_MILLISECONDS, loop=0)
    click.echo(f"Wrote the screens into {output}")


def _enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def _save(image: Image.Image, path: Path, scale: int) -> None:
    with replacing(path) as file:
        _enlarged(image, scale).save(file, "PNG", optimize=True)
