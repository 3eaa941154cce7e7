"""The commands `mod picture`, `mod tune` and `mod language`, which each write one of a mod's files."""

import re
import shutil
import sys
from pathlib import Path

import click
from PIL import Image

from durak_nes import ledger
from durak_nes.cli.options import MOD, OLD_FILE
from durak_nes.commands import quoted
from durak_nes.errors import DurakError, brief
from durak_nes.files import write_bytes
from durak_nes.generate.inputs import LANGUAGE_CODE, Inputs
from durak_nes.generate.migration.texts import with_present_texts
from durak_nes.generate.music.scores import Score
from durak_nes.generate.music.songs import SONGS
from durak_nes.generate.settings import SETTINGS_NAME
from durak_nes.generate.text.template import template
from durak_nes.outputs import replacing_with_backup, write_output
from durak_nes.pictures import enlarged, png_bytes

PREVIEW_SCALE = 4
folder_option = click.option(
    "--mod", "folder", type=click.Path(file_okay=False, path_type=Path), default=MOD, help="The mod's folder."
)


class ModFolder:
    """It is made by the first write, so a command that fails leaves nothing behind."""

    def __init__(self, path: Path) -> None:
        self._path, self.inputs = path, Inputs.find(path if path.is_dir() else None)
        self.option = "" if path == MOD else f" --mod {quoted(path)}"

    def write(self, name: str, data: bytes) -> Path:
        if not self.inputs.modded:
            write_bytes(self._path / SETTINGS_NAME, self.inputs[SETTINGS_NAME].read_bytes())
        old = self.inputs.modded.get(name)
        path = old if old and old.suffix.lower() == Path(name).suffix else self._path / name
        with replacing_with_backup(path) as file:
            file.write(data)
        return path


@click.command()
@click.argument("sheet")
@click.argument("file", type=OLD_FILE)
@click.option("--crop", metavar="L,T,R,B", help="The part to use: its four edges, in percent of the picture.")
@click.option("--face", type=click.IntRange(0), help="Which face, from the left; 0 for none.  [default: the largest]")
@folder_option
def picture(sheet: str, file: Path, crop: str | None, face: int | None, folder: Path) -> None:
    """Turn a photo or any picture into a sheet: portrait-NAME, ending-NAME, title, station-NAME or back.

    A portrait gets its four moods, and its ending in the fool's cap. Whatever is replaced is kept as a .bak copy.
    """
    from durak_nes.photos.conversion import BACK, BACK_BOX, Conversion, sheet_name
    from durak_nes.photos.opening import Crop, open_picture

    mod = ModFolder(folder)
    name = sheet_name(sheet, mod.inputs)
    conversion = Conversion(open_picture(file, Crop.parse(crop) if crop else Crop()), mod.inputs, face)
    shown = []
    for made, image in conversion.sheets(name).items():
        comes_with_portrait = name.startswith("portrait-") and made != name
        drawn = mod.inputs.changed.get(f"chr/{made}.png")
        if comes_with_portrait and drawn and not ledger.is_as_written(drawn):
            click.echo(f"Kept {drawn}. To replace it too: durak-nes mod picture {made} {quoted(file)}{mod.option}")
            continue
        click.echo(f"Wrote {(path := mod.write(f'chr/{made}.png', png_bytes(image)))}")
        if comes_with_portrait:
            ledger.note_written(path)
        else:
            ledger.forget(path)
        shown.append(image.crop(BACK_BOX) if name == BACK else image)
    preview = _stacked(shown[:1] if name == "title" else shown)
    write_output(path := Path(f"build/preview-{name}.png"), png_bytes(enlarged(preview, PREVIEW_SCALE)))
    if sys.stdout.isatty() and "utf" in sys.stdout.encoding.lower():
        _print_picture(shown[0])
    click.echo("\n".join([*conversion.notes, f"See it enlarged in {path}"]))


@click.command()
@click.argument("name")
@click.argument("file", metavar="FILE.mid", type=OLD_FILE)
@click.option(
    "--melody", type=int, metavar="PART", help="The number of the part that has the melody.  [default: a guess]"
)
@folder_option
def tune(name: str, file: Path, melody: int | None, folder: Path) -> None:
    """Write a score, such as title or table1, from a MIDI file."""
    from durak_nes.generate.music.arranging import arrange
    from durak_nes.generate.music.midi import read_midi
    from durak_nes.generate.music.transcribing import ROLES, Transcription

    mod, name = ModFolder(folder), Path(name).stem.lower()
    if name not in SONGS:
        raise DurakError(f"there is no score {brief(name)}. Use one of: {', '.join(SONGS)}.")
    ours = mod.inputs.own.get(key := f"music/{name}.txt")
    arrangement = arrange(piece := read_midi(file), melody)
    score = Transcription(piece, arrangement, bool(ours and Score(ours).loops))
    click.echo(f"Wrote {mod.write(key, score.text.encode())}")
    for role in filter(arrangement.voices.__contains__, ROLES):
        octaves = score.octaves_moved(role)
        moved = f", {12 * abs(octaves)} semitones {'higher' if octaves > 0 else 'lower'}" if octaves else ""
        click.echo(f"  The {role}: {arrangement.voices[role].part}{moved}")
    left_out = [*arrangement.left_out, *["the changes of tempo"] * piece.changes_tempo]
    left_out += [f"all after bar {score.bars} of {score.whole_bars}, for lack of room"] * (
        score.bars < score.whole_bars
    )
    click.echo(f"Left out: {'; '.join(left_out) or 'nothing'}.")
    click.echo(f"To hear it: durak-nes listen {name}{mod.option}\nIf the melody is another part, add --melody N.")


@click.command()
@click.argument("code")
@folder_option
def language(code: str, folder: Path) -> None:
    """Write a language's file, such as de or pt_BR, with every key, its English and its limit.

    What is translated already stays. The old file is kept as a .bak copy.
    """
    if not re.fullmatch(LANGUAGE_CODE, plain := code.lower().replace("_", "-")):
        raise DurakError(f"{brief(code)} is not a language's code. Use one such as de, kk or pt_BR.")
    mod = ModFolder(folder)
    path = mod.write(f"text/{plain}.txt", template(with_present_texts(mod.inputs), plain).encode())
    click.echo(f"Wrote {path}. Fill it in, then see it with: durak-nes screenshots --language {plain}{mod.option}")


def _stacked(images: list[Image.Image]) -> Image.Image:
    whole, top = Image.new("RGB", (max(image.width for image in images), sum(image.height for image in images))), 0
    for image in images:
        whole.paste(image, ((whole.width - image.width) // 2, top))
        top += image.height
    return whole


def _print_picture(image: Image.Image) -> None:
    """Each character of the terminal shows two pixels, one above the other."""
    from rich.console import Console
    from rich.text import Text

    small = image.convert("RGB")
    small.thumbnail((shutil.get_terminal_size().columns - 1, small.height), Image.Resampling.BOX)
    colours, width = ["#" + colour for colour in small.tobytes().hex(" ", 3).split()], small.width
    for start in range(0, len(colours) - width, 2 * width):
        cells = [("▀", f"{colours[at]} on {colours[at + width]}") for at in range(start, start + width)]
        Console().print(Text.assemble(*cells))
