"""Reading a sheet in the console's colours, recoloured to match the mod's colours.png."""

from dataclasses import replace

from durak_nes.errors import DurakError
from durak_nes.generate.art.colours import BLACK, CLEAR, Palette, unlikeness
from durak_nes.generate.art.sheet_list import form_of
from durak_nes.generate.art.sheets import BLOCK, TILE, Area
from durak_nes.generate.inputs import Inputs

# A colour this close to one of the table's four colours is treated as that colour.
NEAR = 0.2


class SheetReader:
    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
        self.notices: list[str] = []
        # Each sheet read so far, by name, in the colours that the cartridge will show
        self.sheets: dict[str, Area] = {}
        self.own_palette = table_palette(Area.load(inputs.own["chr/colours.png"], 4 * TILE, TILE, BLACK))
        self.palette = table_palette(self.read("colours"))

    def read(self, name: str) -> Area:
        """Reads a sheet, and changes the four stock colours to the mod's, unless `keep_colours` lists the sheet."""
        form = form_of(name)
        sheet = Area.load(self.inputs[f"chr/{name}.png"], form.width, form.height)
        if form.kind == "swatches":
            sheet = sheet.recoloured([CLEAR], [BLACK])
        else:
            drawn_in = self.palette if name in self.inputs.settings.keep_colours else self.own_palette
            if form.kind != "cut_out":
                sheet = sheet.recoloured([CLEAR], drawn_in[:1])
            if form.kind == "table":
                sheet = snapped(sheet, (*drawn_in, *self.palette), self.notices)
            sheet = sheet.recoloured(drawn_in, self.palette)
            if form.kind == "table" and sheet.colours - set(self.palette):
                sheet.tiles(self.palette)  # raises the error that names the tiles at fault
        self.sheets[name] = sheet
        return sheet

    def sprites(self, name: str) -> list[Area]:
        sheet = self.read(name)
        if CLEAR not in sheet.colours:
            ground = max(sheet.colours, key=sheet.pixels.tobytes().count)
            if ground in self.palette:
                raise DurakError(
                    f"has no transparent pixel, and {sheet.names([ground])} could be ground or drawing. "
                    "Save it with its transparency, or on a ground of a colour that nothing else has, such as #ff00ff.",
                    sheet.path,
                )
            self.notices.append(
                f"{sheet.path}: has no transparent pixel, so {sheet.names([ground])} is taken for that."
            )
            sheet = self.sheets[name] = sheet.recoloured([ground], [CLEAR])
        return list(sheet.cells(BLOCK, BLOCK))


def snapped(sheet: Area, allowed: Palette, notices: list[str]) -> Area:
    """Changes each nearly allowed colour to the allowed one, unless the two touch, since a shape would then vanish."""
    for stray in sorted(sheet.colours - set(allowed)):
        like = min(allowed, key=lambda code: unlikeness(sheet.drawn[stray], code))
        if unlikeness(sheet.drawn[stray], like) <= NEAR and not sheet.touches(stray, like):
            if like in sheet.colours:
                notices.append(f"{sheet.path}: {sheet.names([stray])} is drawn as {sheet.names([like])} is.")
            sheet = replace(sheet.recoloured([stray], [like]), drawn={like: sheet.drawn[stray], **sheet.drawn})
    return sheet


def table_palette(swatches: Area) -> Palette:
    palette: list[int] = []
    for swatch in swatches.cells(TILE, TILE):
        if len(swatch.colours) > 1 or swatch.colours <= set(palette):
            swatch.refuse(f"has {swatch.names(swatch.colours)}. Fill each swatch with 1 colour of its own.")
        palette += swatch.colours
    return tuple(palette)
