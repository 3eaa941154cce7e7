"""Which sheets a picture becomes, for each name that `mod picture` takes."""

import difflib
from functools import cached_property
from typing import Final

import cv2
import numpy as np
from PIL import Image

from durak_nes.ai.weights import CHARACTERS
from durak_nes.errors import DurakError, brief
from durak_nes.generate.art.colours import CLEAR, RGB
from durak_nes.generate.art.glyphs import read_glyphs
from durak_nes.generate.art.logo import ORANGE, letterings
from durak_nes.generate.art.reading import SheetReader
from durak_nes.generate.art.sheet_list import BANNER_TILES, TILES_WITH_GUESTS, form_of
from durak_nes.generate.art.sheets import BLOCK, TILE, Area
from durak_nes.generate.inputs import Inputs
from durak_nes.journey.legs import JOURNEY_NAME, Journey
from durak_nes.photos.faces import Face, Pixels, find_faces
from durak_nes.photos.merging import merged
from durak_nes.photos.opening import on_ground
from durak_nes.photos.portraits import in_fools_cap, portrait_row
from durak_nes.photos.scenes import scene, vivid
from durak_nes.photos.tones import picture_tones

BACK: Final = "back"
# The place of the talon's back in cards.png, inside its white edge
BACK_BOX: Final = 314, 82, 334, 118
_TITLE_BAND: Final = 2 * BLOCK
_FACE_IMPORTANCE, _LETTER_IMPORTANCE = 8, 1000


def sheet_names(inputs: Inputs) -> list[str]:
    stations = [f"station-{leg.name}" for leg in Journey(inputs[JOURNEY_NAME]).legs]
    people = [f"{kind}-{name}" for kind in ("portrait", "ending") for name in CHARACTERS]
    titles = [f"title-{code}" for code in inputs.settings.languages]
    return [*people, "ending-conductor", "ending-draw", "title", *titles, BACK, *stations, "arrival", "jukebox", "map"]


def sheet_name(typed: str, inputs: Inputs) -> str:
    name = typed.lower().replace("\\", "/").rpartition("/")[2].removesuffix(".png")
    if (name := BACK if name in ("backs", "card-back", "cards-back") else name) in (known := sheet_names(inputs)):
        return name
    close = difflib.get_close_matches(name, known, 1) or difflib.get_close_matches(f"portrait-{name}", known, 1, 0.9)
    advice = f"Did you mean {close[0]}? " if close else ""
    raise DurakError(f"a picture can't become {brief(typed)}. {advice}Use one of: {', '.join(known)}.")


class Conversion:
    """Its sheets are in the colours of the stock table, as a mod's files are. The build recolours them if need be."""

    def __init__(self, picture: Image.Image, inputs: Inputs, face_number: int | None) -> None:
        """Faces are numbered from the left. 0 means that none is looked for, and None takes the largest."""
        self._picture, self._inputs, self._face_number = picture, inputs, face_number
        self._reader = SheetReader(inputs)
        self._table = self._reader.own_palette
        self.notes: list[str] = []

    def sheets(self, name: str) -> dict[str, Image.Image]:
        """The named sheet, and then any that are made with it."""
        kind, _, whose = name.partition("-")
        if name == BACK:
            made = {"cards": self._cards()}
        elif kind == "portrait":
            made = {name: portrait_row(self._on_white, self._face), f"ending-{whose}": self._ending()}
        elif kind == "ending" and whose in CHARACTERS:
            made = {name: self._ending()}
        elif name == "title":
            languages = [code for code in self._inputs.settings.languages if f"chr/title-{code}.png" in self._inputs]
            made = dict.fromkeys([f"title-{code}" for code in ("en", *languages)], self._scene(True))
        else:
            made = {name: self._scene(kind == "title")}
        return {sheet: _indexed(codes) for sheet, codes in made.items()}

    @cached_property
    def _on_white(self) -> Pixels:
        return np.asarray(on_ground(self._picture, (255, 255, 255)))

    @cached_property
    def _faces(self) -> list[Face]:
        faces = [] if self._face_number == 0 else find_faces(self._on_white)
        if (self._face_number or 0) > len(faces):
            raise DurakError(f"there is no face {self._face_number}: {len(faces)} were found. Try --crop instead.")
        return faces

    @cached_property
    def _face(self) -> Face | None:
        if self._face_number:
            return self._faces[self._face_number - 1]
        face = max(self._faces, key=lambda face: face.span, default=None)
        if face and len(self._faces) > 1:
            taken = f"number {self._faces.index(face) + 1} from the left"
            self.notes.append(f"Found {len(self._faces)} faces, and took {taken}. Choose another with --face N.")
        elif not face and self._face_number is None:
            self.notes.append(
                "Found no face that looks at the camera, so the picture hangs in a frame. "
                "To use a part of it, such as its upper half, add --crop 0,0,100,50"
            )
        return face

    def _ending(self) -> Pixels:
        codes = in_fools_cap(self._on_white, self._face)
        importance = np.ones(codes.shape)
        importance[40:80, 104:152] = _FACE_IMPORTANCE
        return merged(codes, self._table, TILES_WITH_GUESTS, importance)

    def _scene(self, is_title: bool) -> Pixels:
        form = form_of("title-en")
        # A stock colour that the mod has replaced would be recoloured with the table.
        replaced = {*self._table} - {*self._reader.palette}
        usable, (ink, _, paper, red) = [code for code in RGB if code not in replaced], self._table
        words = self._inputs.settings.title if is_title else ""
        glyphs = read_glyphs(self._reader) if words else {}
        if not words or {*words.upper()} - glyphs.keys():
            rgb, importance = self._fitted(form.width, form.height)
            return merged(scene(vivid(rgb), importance, [self._table], usable), self._table, BANNER_TILES, importance)
        letters = next(letterings(words, glyphs, self._table, form.width - BLOCK, _TITLE_BAND))
        rgb, importance = self._fitted(form.width, form.height - _TITLE_BAND)
        below = scene(vivid(rgb), importance, [self._table, (ink, ORANGE, paper, red)], usable)
        band = np.pad(np.where(letters == CLEAR, ink, letters), ((0, 0), (TILE, TILE)), constant_values=ink)
        importance = np.vstack([np.full(band.shape, _LETTER_IMPORTANCE), importance])
        return merged(np.vstack([band, below]), self._table, BANNER_TILES, importance)

    def _cards(self) -> Pixels:
        """The mod's cards, with the picture on the talon's back in the table's four colours, from dark to light."""
        left, top, right, bottom = BACK_BOX
        form, (ink, felt, paper, red) = form_of("cards"), self._table
        codes = np.array(Area.load(self._inputs["chr/cards.png"], form.width, form.height, ink).pixels)
        side = bottom - top
        tones = picture_tones(self._fitted(8 * side, 8 * side, 2.4)[0], side)
        margin = (side - (right - left)) // 2
        codes[top:bottom, left:right] = np.array([ink, felt, red, paper])[tones[:, margin:-margin]]
        return codes

    def _fitted(self, width: int, height: int, closeness: float = 0) -> tuple[Pixels, Pixels]:
        """The largest part of the picture that has this shape, around its faces; and a weight for each of its pixels.

        With a `closeness`, the part is only this many eye spans from its middle to its edge, around one face.
        """
        picture = on_ground(self._picture, (0, 0, 0))
        faces = [self._face] if (closeness or self._face_number) and self._faces and self._face else self._faces
        scale = max(width / picture.width, height / picture.height)
        if faces and closeness:
            scale = max(scale, height / (2 * closeness * faces[0].span))
        middle = np.mean(faces, axis=(0, 1)) if faces else np.array(picture.size) / 2
        size = np.array([width, height]) / scale
        corner = np.clip(middle - size * (0.5, 0.45), 0, np.maximum(picture.size - size, 0))
        far = np.minimum(corner + size, picture.size)
        part = picture.resize((width, height), Image.Resampling.LANCZOS, (corner[0], corner[1], far[0], far[1]))
        importance = np.ones((height, width), np.float32)
        for face in faces:
            x, y = ((np.mean(face, axis=0) + np.array([0, face.span / 2]) - corner) * scale).astype(int)
            cv2.circle(importance, (int(x), int(y)), round(face.span * scale), (_FACE_IMPORTANCE,), -1)
        return np.asarray(part), importance


def _indexed(codes: Pixels) -> Image.Image:
    """A PNG whose palette is the console's, so that a paint program offers the right colours."""
    image = Image.fromarray(codes.astype(np.uint8))
    image.putpalette([part for code in range(max(RGB) + 1) for part in RGB.get(code, (0, 0, 0))])
    return image
