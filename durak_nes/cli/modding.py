"""The commands `mod init`, `mod upgrade`, `preview`, `screenshots` and `listen`."""

import io
from pathlib import Path

import click
from PIL import Image

from durak_nes.ai.weights import Weights
from durak_nes.cli.importing import language, picture, tune
from durak_nes.cli.options import FILE, MOD, mod_option
from durak_nes.cli.project import built_rom, find_inputs, marking_faults, tell
from durak_nes.errors import DurakError, brief
from durak_nes.files import write_bytes, write_text
from durak_nes.generate.art.colours import gimp_palette
from durak_nes.generate.inputs import own_files
from durak_nes.generate.migration.mods import generate_mod
from durak_nes.generate.music.scores import Score
from durak_nes.generate.music.songs import REGIONS, song_numbers
from durak_nes.generate.preview import PREVIEW_WIDTH, Preview
from durak_nes.generate.settings import MOD_FORMAT, SETTINGS_NAME
from durak_nes.harness.listening import LONGEST_SECONDS, is_recording, recording
from durak_nes.harness.tour import FILM_MILLISECONDS, Tour
from durak_nes.journey.legs import JOURNEY_NAME, Journey
from durak_nes.outputs import refuse_other_kind, replacing_with_backup, write_output
from durak_nes.pictures import enlarged, png_bytes

PALETTE_NAME = "durak-nes.gpl"
FOLDER = click.Path(file_okay=False, path_type=Path)
scale_option = click.option("--scale", type=click.IntRange(1, 8), default=2, help="Pixels to a pixel.")


@click.group()
def mod() -> None:
    """Change the art, text and music."""


for command in (picture, tune, language):
    mod.add_command(command)


@mod.command()
@click.argument("folder", metavar="[DIR]", type=FOLDER, default=MOD)
def init(folder: Path) -> None:
    """Copy the art, text and music into mod/ for editing. Files that are already there are kept."""
    present = {path.relative_to(folder).as_posix().lower() for path in [*folder.glob("*"), *folder.glob("*/*")]}
    missing = {name: path for name, path in own_files().items() if name not in present}
    if SETTINGS_NAME in missing and present & own_files().keys():
        # The folder's files may be in an older format. Adding our mod.txt would wrongly mark them as up to date.
        del missing[SETTINGS_NAME]
        click.echo(f"{folder} has no {SETTINGS_NAME}. To give it one, run: durak-nes mod upgrade {folder}")
    for name, path in missing.items():
        write_bytes(folder / name, path.read_bytes())
    if not (folder / PALETTE_NAME).exists():
        write_text(folder / PALETTE_NAME, gimp_palette())
    kept = len(present & own_files().keys())
    click.echo(
        f"Copied {len(missing)} files into {folder}" + (f", and kept the {kept} that were there." if kept else ".")
    )
    click.echo("Edit any of them, then run: durak-nes build" + ("" if folder == MOD else f" --mod {folder}"))


@mod.command()
@click.argument("folder", metavar="[DIR]", type=click.Path(exists=True, file_okay=False, path_type=Path), default=MOD)
def upgrade(folder: Path) -> None:
    """Bring an older mod to the present format. Each file that changes is first kept as a .bak copy."""
    inputs = find_inputs(folder)
    with marking_faults():
        built = generate_mod(inputs)
    tell(built.generated.notices)
    # mod.txt goes last: until it states the new format, the folder is still read as an older one.
    for name in sorted(built.rewritten, key=SETTINGS_NAME.__eq__):
        with replacing_with_backup(inputs.modded.get(name, folder / name)) as file:
            file.write(built.rewritten[name])
    click.echo(f"{folder} is {'now' if built.rewritten else 'already'} in format {MOD_FORMAT}.")


@click.command()
@click.option("-o", "--output", type=FILE, default=Path("build/preview.png"), help="The PNG to write.")
@mod_option
@scale_option
def preview(output: Path, mod: Path | None, scale: int) -> None:
    """Draw every sheet in the console's colours, and each character's phrases."""
    inputs = find_inputs(mod)
    refuse_other_kind(output, "a preview", _is_like_a_preview)
    with marking_faults():
        built = generate_mod(inputs)  # stops at whatever would stop a build
    tell([*inputs.notices, *built.generated.notices])
    _save(Preview(built.inputs).image(), output, scale)
    click.echo(f"Wrote {output}")


@click.command()
@click.option("-o", "--output", type=FOLDER, default=Path("build/screens"), help="The folder to write to.")
@click.option("--language", "codes", metavar="CODE", multiple=True, help="Only this language.  [default: all]")
@mod_option
@scale_option
def screenshots(output: Path, codes: tuple[str, ...], mod: Path | None, scale: int) -> None:
    """Play the ROM in Nestopia, and save every screen and a GIF of a bout, in each language."""
    rom = built_rom(inputs := find_inputs(mod), Weights())
    codes = tuple(code.lower().replace("_", "-") for code in codes)
    for code in {*codes} - {*rom.languages}:
        raise DurakError(f"the cartridge has no language {brief(code)}. Use one of: {', '.join(rom.languages)}.")
    for code in codes or rom.languages:
        tour = Tour(rom, code, Journey(inputs[JOURNEY_NAME]))
        for name, screen in tour.screens():
            _save(screen, output / code / f"{name}.png", scale)
        first, *rest = (enlarged(frame, scale) for frame in tour.bout())
        first.save(film := io.BytesIO(), "GIF", save_all=True, append_images=rest, duration=FILM_MILLISECONDS, loop=0)
        write_output(output / code / "bout.gif", film.getvalue())
    click.echo(f"Wrote the screens into {output}")


@click.command()
@click.argument("name")
@click.option("-o", "--output", type=FILE, help="The WAV to write.  [default: build/NAME.wav]")
@click.option("--seconds", type=click.FloatRange(0.1, LONGEST_SECONDS), help="[default: once through]")
@click.option("--region", type=click.Choice(list(REGIONS), case_sensitive=False), default="ntsc")
@mod_option
def listen(name: str, output: Path | None, seconds: float | None, region: str, mod: Path | None) -> None:
    """Record a score, such as title or sfx-take, as the ROM's own driver plays it."""
    inputs, name = find_inputs(mod), Path(name).stem.lower()
    if name not in (numbers := song_numbers(inputs)):
        raise DurakError(f"there is no score {brief(name)}. Use one of: {', '.join(numbers)}.")
    refuse_other_kind(output := output or Path(f"build/{name}.wav"), "a recording of ours", is_recording)
    score = inputs[f"music/{name}.txt"]
    if (seconds := seconds or Score(score).seconds) > LONGEST_SECONDS:
        raise DurakError(
            f"{score}: lasts {seconds / 3600:.1f} hours, and a recording's limit is {LONGEST_SECONDS} seconds. "
            "Check its tempo, or record its start with --seconds."
        )
    write_output(output, recording(built_rom(inputs, Weights()), numbers[name], seconds, region))
    click.echo(f"Wrote {output}")


def _is_like_a_preview(data: bytes) -> bool:
    try:
        image = Image.open(io.BytesIO(data), formats=["PNG"])
    except (OSError, Image.DecompressionBombError):
        return False
    return image.mode == "P" and image.width % PREVIEW_WIDTH == 0


def _save(image: Image.Image, path: Path, scale: int) -> None:
    write_output(path, png_bytes(enlarged(image, scale)))
