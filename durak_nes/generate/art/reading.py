"""A sheet as its maker meant it: in the console's colours, and following the table's swatches."""

from contextlib import suppress
from dataclasses import replace

from durak_nes.errors import DurakError
from durak_nes.generate.art.colours import BLACK, CLEAR, Palette, likest, unlikeness
from durak_nes.generate.art.sheets import BLOCK, TILE, Area, fit_palettes
from durak_nes.generate.inputs import Inputs

# The swatches of the first release, in which a mod's sheets may have been drawn
FIRST_PALETTE = (0x0F, 0x0A, 0x30, 0x16)
# A colour this like one of the table's four is taken for it.
NEAR = 0.2


class SheetReader:
    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
        self.notices: list[str] = []
        # By name, as the cartridge has them
        self.sheets: dict[str, Area] = {}
        self.palette = _table_palette(self.load("colours", 4 * TILE, TILE, BLACK))
        self.own_palette = _table_palette(Area.load(inputs.own["chr/colours.png"], 4 * TILE, TILE, BLACK))

    def sheet(self, name: str, width: int, height: int) -> Area:
        """A sheet in the table's four colours. One drawn in an earlier or our own four follows the swatches."""
        sheet = self.load(name, width, height, CLEAR)

        def misfit(palette: Palette) -> float:
            return sum(unlikeness(code, likest(code, palette)) for code in sheet.colours - {CLEAR})

        palette = min(dict.fromkeys((self.palette, self.own_palette, FIRST_PALETTE)), key=misfit)
        sheet = self._within(sheet.recoloured([CLEAR], palette[:1]), palette)
        if sheet.colours - set(palette):
            sheet.tiles(palette)  # refuses it, in the colours that it has
        self.sheets[name] = sheet.recoloured(palette, self.palette)
        return self.sheets[name]

    def _within(self, sheet: Area, palette: Palette) -> Area:
        """A near miss becomes the colour that it is like, unless a shape would vanish in that."""
        for stray in sorted(sheet.colours - set(palette)):
            like = min(palette, key=lambda code: unlikeness(sheet.drawn[stray], code))
            if unlikeness(sheet.drawn[stray], like) <= NEAR and not sheet.touches(stray, like):
                if like in sheet.colours:
                    self.notices.append(f"{sheet.path}: {sheet.names([stray])} is drawn as {sheet.names([like])} is.")
                sheet = replace(sheet.recoloured([stray], [like]), drawn={like: sheet.drawn[stray], **sheet.drawn})
        return sheet

    def picture(self, name: str, width: int, height: int, part: tuple[int, int] | None = None) -> Area:
        self.sheets[name] = self._following_swatches(name, width, height, part)
        return self.sheets[name]

    def _following_swatches(self, name: str, width: int, height: int, part: tuple[int, int] | None) -> Area:
        """Ours follow the swatches, and so does a mod's that is drawn over ours or that fits only if it does."""
        if f"chr/{name}.png" not in self.inputs.changed:
            return self.load(name, width, height, self.own_palette[0]).recoloured(self.own_palette, self.palette)
        likeliest = self._likeliest_swatches(name, width, height)
        for palette in dict.fromkeys((likeliest, self.palette, self.own_palette, FIRST_PALETTE)):
            picture = self.load(name, width, height, palette[0]).recoloured(palette, self.palette)
            with suppress(DurakError):
                for area in picture.cells(*(part or (width, height))):
                    fit_palettes(list(area.cells(BLOCK, BLOCK)), self.palette)
                return picture
        return self.load(name, width, height, self.palette[0])

    def _likeliest_swatches(self, name: str, width: int, height: int) -> Palette:
        if self._is_drawn_over_ours(name, width, height):
            return self.own_palette
        return FIRST_PALETTE if self.inputs.is_coarse and self.palette == self.own_palette else self.palette

    def _is_drawn_over_ours(self, name: str, width: int, height: int) -> bool:
        """Whether most of its pixels in the colours that the swatches gave up lie where ours has them."""
        path, old = self.inputs.own.get(f"chr/{name}.png"), set(self.own_palette) - set(self.palette)
        if not path or not old:
            return False
        ours, theirs = Area.load(path, width, height), self.load(name, width, height, CLEAR)
        pairs = zip(ours.pixels.tobytes(), theirs.pixels.tobytes(), strict=True)
        kept = [our == their for our, their in pairs if their in old]
        return 2 * sum(kept) > len(kept)

    def load(self, name: str, width: int, height: int, clear: int) -> Area:
        self.sheets[name] = Area.load(self.inputs[f"chr/{name}.png"], width, height, clear, self.inputs.is_coarse)
        return self.sheets[name]

    def with_holes(self, name: str, width: int, height: int) -> Area:
        """A picture that keeps its transparent pixels."""
        swatches = self.own_palette if self._is_drawn_over_ours(name, width, height) else self.palette
        self.sheets[name] = self.load(name, width, height, CLEAR).recoloured(swatches, self.palette)
        return self.sheets[name]

    def sprites(self, name: str, cells: int) -> list[Area]:
        sheet = self.with_holes(name, BLOCK * cells, BLOCK)
        if CLEAR not in sheet.colours:
            ground = max(sheet.colours, key=sheet.pixels.tobytes().count)
            if ground in self.palette:
                raise DurakError(
                    f"{sheet.path}: has no transparent pixel, and {sheet.names([ground])} could be ground or drawing. "
                    "Save it with its transparency, or on a ground of a colour that nothing else has, such as #ff00ff."
                )
            self.notices.append(
                f"{sheet.path}: has no transparent pixel, so {sheet.names([ground])} is taken for that."
            )
            sheet = self.sheets[name] = sheet.recoloured([ground], [CLEAR])
        return list(sheet.cells(BLOCK, BLOCK))


def _table_palette(swatches: Area) -> Palette:
    palette: list[int] = []
    for swatch in swatches.cells(TILE, TILE):
        if len(swatch.colours) > 1 or swatch.colours <= set(palette):
            swatch.refuse(f"has {swatch.names(swatch.colours)}. Fill each swatch with 1 colour of its own.")
        palette += swatch.colours
    return tuple(palette)
