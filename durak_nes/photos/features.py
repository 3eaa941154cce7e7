"""A small portrait's eyes and mouth. At this size a photograph's own turn to smudges, so they are drawn in."""

from typing import Final, NamedTuple

import cv2
import numpy as np

from durak_nes.photos.faces import Face, Frame, Pixels, framed
from durak_nes.photos.tones import BROWN, CREAM, FINER, INK, RUST

# In a drawing, rows are parted by spaces, and a dot leaves the pixel as it is.
_TONES: Final = {"#": INK, "-": BROWN, "+": RUST, "o": CREAM}
# Each mood's left eye, from the row above the eyes' line, and its mouth
_EYES: Final = {
    "calm": "+--+. o##o. o++o.",
    "glad": "o--o. -oo-. oooo.",
    "sour": "oo+-. --#o. o++o.",
    "thinking": "+--+. oo##. ooo+.",
}
_MOUTHS: Final = {
    "calm": ".+......+. ..------.. ....++....",
    "grin": "+--------+ .-oooooo-. ..+----+..",
    "glad": "-########- .#oooooo#. ..#++++#.. ...####...",
    "sour": "...----... ..-....-.. .-..++..-.",
    "thinking": ".......... ....----.. .....++...",
}
# The mouth stays in the portrait's last row of tiles, so that a mood changes only two tiles for it.
_MOUTH_ROWS: Final = 24, 27


class Features(NamedTuple):
    mouth_row: int
    # From the middle. A turned head has its mouth to one side.
    mouth_shift: int
    shows_teeth: bool

    @classmethod
    def measure(cls, rgb: Pixels, face: Face, frame: Frame) -> "Features":
        fine = frame.scaled(frame.side * FINER)
        light, red, yellow = np.moveaxis(
            cv2.cvtColor(framed(rgb, face, fine) / np.float32(255), cv2.COLOR_RGB2LAB), 2, 0
        )
        cheeks, (x, y), colour = fine.oval(0.45, 0.7, 0.25), fine.grid(), np.hypot(red, yellow)
        skin_light, skin_red, skin_colour = (max(float(np.median(part[cheeks])), 1) for part in (light, red, colour))
        # Lips are darker and redder than the skin, but the nostrils and the shadow under the chin must not count.
        lips = ((skin_light - light) / skin_light + (red - skin_red) / 25).clip(0) ** 2
        lips = lips * np.exp(-((x / 0.5) ** 4) - ((y - 1.12) / 0.3) ** 4) + 1e-9 * fine.oval(1.12, 0.3, 0.1)
        across, below = (float(np.average(part, weights=lips)) for part in (x, y))
        is_coloured = skin_colour > 8
        is_pale = (colour < 0.65 * skin_colour) & (light > 0.75 * skin_light) & is_coloured
        return cls(
            int(np.clip(round(frame.eye_line + below * frame.span - 1.5), *_MOUTH_ROWS)),
            int(np.clip(round(1.5 * across * frame.span), -2, 2)),
            bool(is_pale[(abs(x - across) < 0.3) & (abs(y - below) < 0.16)].mean() > 0.15),
        )

    def drawn(self, tones: Pixels, mood: str, frame: Frame) -> Pixels:
        tones, middle = tones.copy(), frame.side // 2 + self.mouth_shift
        around = tones[self.mouth_row - 2 : self.mouth_row + 4, middle - 5 : middle + 5]
        # Whatever most of the pixels around the mouth are, skin or beard, is its ground.
        ground = int(np.percentile(around, 80))
        around[1:] = ground
        around[0] = np.maximum(around[0], ground * (around[0] > BROWN))
        mouth = _MOUTHS["grin" if mood == "calm" and self.shows_teeth else mood]
        draw(tones[self.mouth_row :, middle - 5 :], mouth if ground >= RUST else mouth.replace("-", "+"))
        eyes, left = tones[int(frame.eye_line) - 1 :], round(frame.side / 2 - frame.span / 2) - 2
        draw(eyes[:, left:], _EYES[mood])
        # Thinking, both eyes look the same way.
        draw(eyes[:, frame.side - left - 4 :] if mood == "thinking" else eyes[:, ::-1][:, left:], _EYES[mood])
        return tones


def draw(tones: Pixels, drawing: str) -> None:
    """From the top left corner."""
    for y, row in enumerate(drawing.split()):
        for x, mark in enumerate(row):
            tones[y, x] = _TONES.get(mark, tones[y, x])
