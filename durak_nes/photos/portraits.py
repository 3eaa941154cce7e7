"""A character's four moods, and their picture in the fool's cap, from one photograph."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import cv2
import numpy as np

from durak_nes.files import CHR, DATA
from durak_nes.generate.art.colours import BLACK, CLEAR
from durak_nes.generate.art.sepia import SEPIA, blocks_of, in_sepia
from durak_nes.generate.art.sheet_list import MOODS
from durak_nes.generate.art.sheets import BLOCK, TILE, Area
from durak_nes.photos.faces import Face, Frame, Pixels, find_other_head, silhouette
from durak_nes.photos.features import Features, draw
from durak_nes.photos.tones import BROWN, CREAM, FINER, INK, RUST, head_light, head_tones, picture_tones

_PORTRAIT: Final = Frame(32, 9.0, 14.9)
_IN_CAP: Final = Frame(80, 19, 33)
_IN_CAP_AT: Final = 88, 16
_COLOURS: Final = np.array(SEPIA, np.uint8)


class Pull(NamedTuple):
    """Drags the face around a point. Its lengths are in eye spans, from the point between the eyes."""

    x: float
    y: float
    right: float
    down: float
    reach: float

    def and_mirrored(self) -> tuple["Pull", "Pull"]:
        return self, self._replace(x=-self.x, right=-self.right)


# How each mood moves the eyebrows
_BROWS: Final = {
    "calm": (),
    "glad": Pull(0.5, -0.4, 0, -0.08, 0.25).and_mirrored(),
    "sour": Pull(0.2, -0.38, 0, -0.17, 0.16).and_mirrored(),
    "thinking": (Pull(0.55, -0.42, 0, -0.2, 0.24),),
}
# The top right tile of each mood has a heart, a tear or a question mark.
_SIGNS: Final = {
    "calm": "",
    "glad": "..##.##. .#oo#oo# .#ooooo# .#ooooo# ..#ooo#. ...#o#.. ....#...",
    "sour": ".....#.. ....#o#. ...#ooo# ..#oooo# ..#oo+o# ...#ooo# ....###.",
    "thinking": "...###.. ..#ooo#. .#o##oo# ..##oo#. ...###.. ...#o#.. ....#...",
}
# The four moods may have 32 tiles, and the calm face takes 16. So each other mood changes only five: two in the eyes'
# row, two in the mouth's, and the one with its sign.
_MOVING_ROWS: Final = slice(8, 16), slice(24, 32)


def portrait_row(rgb: Pixels, face: Face | None) -> Pixels:
    """The colours' codes for all four moods. Without a face, the picture is hung in a frame."""
    if face:
        cover, light = silhouette(rgb, face, _PORTRAIT), head_light(rgb, face, _PORTRAIT)
        room = Area.load(CHR / "room.png", 256, 48, BLACK).part(64, BLOCK, 32, 32)
        wall = np.where(np.asarray(room.pixels) == BLACK, INK, BROWN)
        features = Features.measure(rgb, face, _PORTRAIT)
        heads = {
            mood: features.drawn(head_tones(_pulled(light, _BROWS[mood]), cover), mood, _PORTRAIT) for mood in MOODS
        }
        faces = {mood: _pasted(wall, head, cover) for mood, head in heads.items()}
    else:
        faces = dict.fromkeys(MOODS, _in_a_frame(rgb, _PORTRAIT.side))
    row = []
    for mood in MOODS:
        row.append(tones := faces["calm"].copy())
        for rows in _MOVING_ROWS:
            tones[rows, TILE:-TILE] = faces[mood][rows, TILE:-TILE]
        if not face and _SIGNS[mood]:
            tones[:TILE, -TILE:] = INK
        draw(tones[:, -TILE:], _SIGNS[mood])
    return np.asarray(_COLOURS[np.hstack(row)])


def in_fools_cap(rgb: Pixels, face: Face | None) -> Pixels:
    """The colours' codes for an ending."""
    layers = in_sepia(Area.load(DATA / "fools-cap.png", 256, 224))
    stage, front = np.vsplit(np.array(layers.pixels), 2)
    if face:
        _, below = _IN_CAP.grid()
        # The cap hides the top of the head, and the jacket takes the place of the shoulders.
        cover = silhouette(rgb, face, _IN_CAP) * _IN_CAP.oval(0.3, 1.65, 1.72) * (below > -0.85)
        tones = head_tones(head_light(rgb, face, _IN_CAP), cover.astype(np.float32))
    else:
        cover, tones = np.zeros((2, _IN_CAP.side, _IN_CAP.side), np.uint8)
        cover[20:72, 14:66], tones[20:72, 14:66] = 1, _in_a_frame(rgb, 52)
    left, top = _IN_CAP_AT
    place = stage[top : top + _IN_CAP.side, left : left + _IN_CAP.side]
    place[:] = _pasted(place, _COLOURS[tones], cover, BLACK)
    return _one_palette_a_block(np.where(front == CLEAR, stage, front))


def _pulled(light: Pixels, pulls: Sequence[Pull]) -> Pixels:
    frame = _PORTRAIT.scaled(_PORTRAIT.side * FINER)
    x, y = frame.grid()
    source_y, source_x = np.mgrid[: frame.side, : frame.side].astype(np.float32)
    for pull in pulls:
        strength = frame.span * np.exp(-((x - pull.x) ** 2 + (y - pull.y) ** 2) / (2 * pull.reach**2))
        source_x -= strength * pull.right
        source_y -= strength * pull.down
    return cv2.remap(light, source_x, source_y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _pasted(ground: Pixels, figure: Pixels, cover: Pixels, ink: int = INK) -> Pixels:
    """The figure on the ground, with a line of ink around it."""
    inside = cover > 0.5
    return np.where(inside, figure, np.where(_widened(inside), ink, ground)).astype(np.uint8)


def _widened(shape: Pixels) -> Pixels:
    return np.asarray(cv2.dilate(shape.astype(np.uint8), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))) > 0)


def _in_a_frame(rgb: Pixels, side: int) -> Pixels:
    height, width = rgb.shape[:2]
    (x, y), head = find_other_head(rgb) or ((width / 2, height * 0.4), width + height)
    size = min(round(head * 1.5), height, width)
    left, top = (int(np.clip(at - size / 2, 0, whole - size)) for at, whole in ((x, width), (y, height)))
    tones = picture_tones(rgb[top : top + size, left : left + size], side - 4)
    return np.pad(np.pad(tones, 1, constant_values=INK), 1, constant_values=CREAM)


def _one_palette_a_block(codes: Pixels) -> Pixels:
    """Recolours the blocks in which the face's rust meets a colour of another palette.

    By the cap, its blue turns to rust. By the cards, the chin's rust turns to brown, so that they stay white.
    """
    for top, block in blocks_of(codes):
        if SEPIA[RUST] not in block or np.isin(block, SEPIA).all():
            continue
        if top >= _IN_CAP_AT[1] + 4 * BLOCK:
            block[block == SEPIA[RUST]] = SEPIA[BROWN]
        else:
            block[~np.isin(block, SEPIA)] = SEPIA[RUST]
    return codes
