"""An older mod's sheets.

Formats 1 and 2 guessed which four table colours a sheet was drawn in: the mod's swatches, the stock ones, or the first
release's with its green felt. Each sheet is read that way once more. If the present rule would read it differently, it
is listed under keep_colours, or else redrawn.
"""

import io
from collections.abc import Iterable
from contextlib import suppress
from math import dist
from typing import Final

from durak_nes.errors import DurakError
from durak_nes.generate.art.colours import BLACK, CLEAR, RGB, Palette, Rgb, likest, matched, unlikeness
from durak_nes.generate.art.reading import SheetReader, snapped, table_palette
from durak_nes.generate.art.sheet_list import form_of
from durak_nes.generate.art.sheets import BLOCK, Area, fit_palettes
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.migration.draft import Draft

FIRST_PALETTE: Final = (0x0F, 0x0A, 0x30, 0x16)


def migrate(draft: Draft, is_coarse: bool) -> None:
    """Migrates each sheet that the mod changed. A faulty sheet is left as it is, so that the build reports it."""
    names = [name[4:-4] for name in draft.original.changed if name.endswith(".png")]
    with suppress(DurakError):
        older = _OlderReader(draft.original, is_coarse)
        for name in sorted(names, key="colours".__ne__):
            with suppress(DurakError):
                _keep_look(draft, name, older.read(name), older)
        draft.notices += older.notices


def _keep_look(draft: Draft, name: str, wanted: Area, older: "_OlderReader") -> None:
    def is_read_as_wanted() -> bool:
        with suppress(DurakError):
            return SheetReader(draft.inputs).read(name).pixels == wanted.pixels
        return False

    is_faulty = form_of(name).kind == "table" and wanted.colours - set(older.palette)
    if is_faulty or is_read_as_wanted():
        return
    # A sheet that is redrawn in the stock colours will still follow later changes to colours.png. That can't work if it
    # needs a stock colour that the mod has replaced, so such a sheet goes under keep_colours.
    is_swatches = form_of(name).kind == "swatches"
    if not is_swatches and wanted.colours & (set(older.stock) - set(older.palette)):
        draft.state("keep_colours", *draft.inputs.settings.keep_colours, name)
    elif not is_swatches:
        draft.rewrite(f"chr/{name}.png", _png(wanted.recoloured(older.palette, older.stock)))
    if not is_read_as_wanted():
        draft.rewrite(f"chr/{name}.png", _png(wanted))


def _png(sheet: Area) -> bytes:
    image = sheet.pixels.copy()
    image.putpalette([part for code in range(256) for part in RGB.get(code, (0, 0, 0))])
    image.save(file := io.BytesIO(), "PNG", transparency=CLEAR)
    return file.getvalue()


def _coarsely_matched(colours: Iterable[Rgb]) -> dict[Rgb, int]:
    """Matches colours as format 1 did: by plain distance in RGB."""
    return {rgb: min(RGB, key=lambda code: dist(rgb, RGB[code])) for rgb in colours}


class _OlderReader:
    def __init__(self, inputs: Inputs, is_coarse: bool) -> None:
        self._inputs, self._is_coarse = inputs, is_coarse
        self.notices: list[str] = []
        self.palette = table_palette(self._load("colours", BLACK))
        self.stock = SheetReader(Inputs(inputs.own, {})).palette

    def read(self, name: str) -> Area:
        match form_of(name).kind:
            case "swatches":
                return self._load(name, BLACK)
            case "table":
                return self._table_sheet(name)
            case "cut_out":
                drawn_in = self.stock if self._is_drawn_over_ours(name) else self.palette
                return self._load(name, CLEAR).recoloured(drawn_in, self.palette)
            case "picture":
                return self._picture(name)

    def _table_sheet(self, name: str) -> Area:
        """Reads a table sheet, assuming that it was drawn in whichever of the three palettes fits it best."""
        sheet = self._load(name, CLEAR)

        def misfit(palette: Palette) -> float:
            return sum(unlikeness(code, likest(code, palette)) for code in sheet.colours - {CLEAR})

        drawn_in = min(dict.fromkeys((self.palette, self.stock, FIRST_PALETTE)), key=misfit)
        return snapped(sheet.recoloured([CLEAR], drawn_in[:1]), drawn_in, self.notices).recoloured(
            drawn_in, self.palette
        )

    def _picture(self, name: str) -> Area:
        """Reads a picture, assuming that it was drawn in the first candidate palette with which its colours fit."""
        form, likeliest = form_of(name), self.palette
        if self._is_drawn_over_ours(name):
            likeliest = self.stock
        elif self._is_coarse and self.palette == self.stock:
            likeliest = FIRST_PALETTE
        for drawn_in in dict.fromkeys((likeliest, self.palette, self.stock, FIRST_PALETTE)):
            picture = self._load(name, drawn_in[0]).recoloured(drawn_in, self.palette)
            with suppress(DurakError):
                for area in picture.cells(*(form.part or (form.width, form.height))):
                    fit_palettes(list(area.cells(BLOCK, BLOCK)), self.palette)
                return picture
        return self._load(name, self.palette[0])

    def _is_drawn_over_ours(self, name: str) -> bool:
        """Whether the sheet is an edited copy of the stock one.

        It looks at the pixels in stock colours that the mod has replaced. Most of them must match the stock sheet.
        """
        path, changed = self._inputs.own.get(f"chr/{name}.png"), set(self.stock) - set(self.palette)
        if not path or not changed:
            return False
        theirs = self._load(name, CLEAR).pixels
        pairs = zip(Area.load(path, *theirs.size).pixels.tobytes(), theirs.tobytes(), strict=True)
        kept = [our == their for our, their in pairs if their in changed]
        return 2 * sum(kept) > len(kept)

    def _load(self, name: str, clear: int) -> Area:
        form, match = form_of(name), _coarsely_matched if self._is_coarse else matched
        return Area.load(self._inputs[f"chr/{name}.png"], form.width, form.height, clear, match)
