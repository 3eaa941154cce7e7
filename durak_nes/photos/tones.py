"""A head in four tones: ink, brown, rust and cream."""

from typing import Final

import cv2
import numpy as np

from durak_nes.photos.faces import Face, Frame, Pixels, framed

INK, BROWN, RUST, CREAM = range(4)
# A head is worked on at this many times its size.
FINER: Final = 6
_LINE_DEPTH, _STRANDS, _SHARPENING = 0.25, 10, 0.45
# The least lightness of brown, rust and cream, as a share of the skin's
_STEPS: Final = (0.34, 0.58, 0.79)


def lightness_of(rgb: Pixels) -> Pixels:
    return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2LAB)[..., 0] / np.float32(255), np.float32)


def head_light(rgb: Pixels, face: Face, frame: Frame) -> Pixels:
    """The head at FINER times its size, with the lighting evened out and the features deepened. Fair skin is 1."""
    fine = frame.scaled(frame.side * FINER)
    light = framed(lightness_of(rgb), face, fine).clip(0.01)
    skin = fine.oval(0.3, 0.85, 1.2).astype(np.float32)
    usual = float(np.percentile(light[skin > 0], 60))
    # The light that falls on the face: its skin, with the thin dark features closed over, and then blurred
    closed = cv2.morphologyEx(light, cv2.MORPH_CLOSE, _disc(fine.span * 0.35))
    falling = _blurred(closed * skin, fine.span * 0.35) / _blurred(skin, fine.span * 0.35).clip(1e-4)
    evening = 0.7 * _blurred(fine.oval(0.3, 1.05, 1.45).astype(np.float32), fine.span * 0.12)
    lit = (evening * falling + (1 - evening) * usual).clip(0.05)
    lines = cv2.morphologyEx(light, cv2.MORPH_CLOSE, _disc(FINER * 2.5)) - light
    # Fair or white hair is as light as the skin, and only its strands tell it from a bald head.
    lines *= 1 + _STRANDS * _blurred(1 - fine.oval(0.55, 1.0, 1.65).astype(np.float32), fine.span * 0.1) * (
        light > 0.8 * usual
    )
    # Dark skin is drawn in rust, with cream where the light catches it. A fair face in the shade is dark too, but its
    # eyes and highlights are then hardly lighter than it is.
    fairness = np.clip(max(usual / 0.55, usual / float(np.percentile(light[skin > 0], 99.7)) / 0.75), 0.74, 1)
    return np.asarray((light - _LINE_DEPTH * lines) / lit * fairness, np.float32)


def head_tones(light: Pixels, cover: Pixels) -> Pixels:
    """Shrinks `head_light` to the size of `cover`, which is the head's silhouette."""
    levels = cv2.resize(light, (len(cover), len(cover)), interpolation=cv2.INTER_AREA)
    around = _blurred(levels * cover, 1.2) / _blurred(cover, 1.2).clip(1e-3)
    return np.asarray(np.digitize(levels + _SHARPENING * (levels - around), _STEPS), np.uint8)


def picture_tones(rgb: Pixels, side: int) -> Pixels:
    """A square picture that has no face to go by. Its own range of lightness is spread over the four tones."""
    fine = cv2.resize(lightness_of(rgb), (side * FINER, side * FINER), interpolation=cv2.INTER_AREA)
    lines = cv2.morphologyEx(fine, cv2.MORPH_CLOSE, _disc(FINER * 2.5)) - fine
    darkest, lightest = np.percentile(fine, (2, 92))
    spread = (fine - _LINE_DEPTH * lines - darkest) / max(lightest - darkest, 0.1)
    return head_tones((0.12 + 0.88 * spread).astype(np.float32), np.ones((side, side), np.float32))


def _blurred(pixels: Pixels, sigma: float) -> Pixels:
    return cv2.GaussianBlur(pixels, (0, 0), sigma)


def _disc(width: float) -> Pixels:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (int(width) | 1, int(width) | 1))
