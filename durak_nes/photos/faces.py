"""Finding faces in a picture, and cutting a head out of its background."""

from functools import cache
from math import atan2, degrees, dist
from pathlib import Path
from typing import Any, Final, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
Point = tuple[float, float]

_SEARCH_SIDE: Final = 640
# The detector knows only upright faces, so it is shown the picture at each of these tilts.
_TILTS: Final = (0, 20, -20)
_FEWEST_VOTES: Final = 6
_CUTTING_SIDE: Final = 96


class Face(NamedTuple):
    """The eyes as the picture has them, from its left."""

    left_eye: Point
    right_eye: Point

    @property
    def span(self) -> float:
        return dist(*self)


class Frame(NamedTuple):
    """A square of `side` pixels, in which the eyes lie level, `span` apart, and `eye_line` from the top."""

    side: int
    span: float
    eye_line: float

    def scaled(self, side: int) -> "Frame":
        return Frame(side, self.span * side / self.side, self.eye_line * side / self.side)

    def grid(self) -> tuple[Pixels, Pixels]:
        """Each pixel's distance right of and below the point between the eyes, in eye spans."""
        y, x = np.mgrid[: self.side, : self.side] + 0.5
        return (x - self.side / 2) / self.span, (y - self.eye_line) / self.span

    def oval(self, below: float, half_width: float, half_height: float) -> Pixels:
        x, y = self.grid()
        return np.asarray((x / half_width) ** 2 + ((y - below) / half_height) ** 2 <= 1)


def find_faces(rgb: Pixels) -> list[Face]:
    """The faces that look towards the camera, from left to right."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    small, scale = _for_searching(grey)
    size = small.shape[1], small.shape[0]
    sightings: list[tuple[int, Face]] = []
    for tilt in _TILTS:
        turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), tilt, 1)
        back = cv2.invertAffineTransform(turn) / scale
        for votes, (x, y, width, height) in _detected("frontalface_alt2", cv2.warpAffine(small, turn, size)):
            eyes = [_moved(back, (x + width * across, y + height * 0.39)) for across in (0.31, 0.69)]
            sightings.append((votes, Face(*eyes)))
    faces: list[Face] = []
    for votes, face in sorted(sightings, reverse=True):
        # Wallpaper and folds of cloth get a few votes too.
        is_likely = 4 * votes >= max(sightings)[0]
        if is_likely and all(dist(face.left_eye, other.left_eye) > 1.5 * other.span for other in faces):
            faces.append(face)
    return sorted(_with_eyes_found(grey, face) for face in faces)


def find_other_head(rgb: Pixels) -> tuple[Point, float] | None:
    """The middle and the width of a face seen from the side, or of a cat's."""
    small, scale = _for_searching(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY))
    mirrored = [
        (votes, (small.shape[1] - x - w, y, w, h)) for votes, (x, y, w, h) in _detected("profileface", small[:, ::-1])
    ]
    if sightings := [*_detected("profileface", small), *mirrored, *_detected("frontalcatface", small)]:
        _, (x, y, width, height) = max(sightings)
        return ((x + width / 2) / scale, (y + height / 2) / scale), width / scale
    return None


def framed(pixels: Pixels, face: Face, frame: Frame) -> Pixels:
    """The head in this frame. Where the picture ends, its edge is continued."""
    if (shrinking := face.span / frame.span) > 1:
        pixels = cv2.GaussianBlur(pixels, (0, 0), shrinking / 2.5)
    size = frame.side, frame.side
    return cv2.warpAffine(pixels, _framing(face, frame), size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def silhouette(rgb: Pixels, face: Face, frame: Frame) -> Pixels:
    """How much of each of the frame's pixels the head and shoulders cover, from 0 to 1."""
    # The cut is made in a wider view, which has more of the background to learn its colours from.
    wide = Frame(_CUTTING_SIDE, _CUTTING_SIDE / 5, _CUTTING_SIDE * 0.48)
    x, y = wide.grid()
    shoulders = (y > 1.9) & (abs(x) < 0.6 + (y - 1.9) * 3)
    labels = np.full(x.shape, cv2.GC_BGD, np.uint8)
    labels[wide.oval(0, 1.9, 2.3) | (y > 1.2)] = cv2.GC_PR_BGD
    labels[wide.oval(-0.05, 1.3, 1.75) | shoulders] = cv2.GC_PR_FGD
    labels[wide.oval(0.15, 0.85, 1.45) | wide.oval(-0.7, 0.8, 0.95) | ((y > 1) & (abs(x) < 0.45))] = cv2.GC_FGD
    cv2.setRNGSeed(0)
    cv2.grabCut(
        framed(rgb, face, wide), labels, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 4, cv2.GC_INIT_WITH_MASK
    )
    kept = cv2.morphologyEx(labels & 1, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7)))
    parts = cv2.connectedComponents(kept)[1]
    head = cv2.GaussianBlur((parts == parts[_CUTTING_SIDE // 2, _CUTTING_SIDE // 2]).astype(np.float32), (0, 0), 1.5)
    eyes = Face(*[(wide.side / 2 + side * wide.span / 2 - 0.5, wide.eye_line - 0.5) for side in (-1, 1)])
    return framed(head, eyes, frame)


def _for_searching(grey: Pixels) -> tuple[Pixels, float]:
    scale = min(_SEARCH_SIDE / max(grey.shape), 2)
    size = max(round(grey.shape[1] * scale), 1), max(round(grey.shape[0] * scale), 1)
    return cv2.resize(grey, size, interpolation=cv2.INTER_AREA), scale


def _detected(name: str, grey: Pixels) -> list[tuple[int, tuple[int, ...]]]:
    """Each box that the detector finds, after the number of its votes."""
    boxes, votes = _detector(name).detectMultiScale2(grey, 1.1, _FEWEST_VOTES - 1, minSize=(24, 24))
    return [(int(count), tuple(map(int, box))) for count, box in zip(votes, boxes, strict=True)]


def _with_eyes_found(grey: Pixels, guess: Face) -> Face:
    """Moves the guessed eyes to the detected ones, if both are found near them."""
    frame = Frame(200, 72, 80)
    close_up, back = framed(grey, guess, frame), cv2.invertAffineTransform(_framing(guess, frame))
    for name in ("eye", "eye_tree_eyeglasses"):
        boxes = _detector(name).detectMultiScale(close_up[:130], 1.05, 3, minSize=(24, 24), maxSize=(72, 72))
        found = [_moved(back, (x + w / 2, y + h / 2)) for x, y, w, h in boxes]
        near = [[point for point in found if dist(point, eye) < 0.28 * guess.span] for eye in guess]
        if all(near):
            return Face(*[(float(x), float(y)) for x, y in (np.mean(points, axis=0) for points in near)])
    return guess


def _framing(face: Face, frame: Frame) -> Pixels:
    (left_x, left_y), (right_x, right_y) = face
    middle = (left_x + right_x) / 2, (left_y + right_y) / 2
    matrix = cv2.getRotationMatrix2D(middle, degrees(atan2(right_y - left_y, right_x - left_x)), frame.span / face.span)
    shift = [[0, 0, frame.side / 2 - 0.5 - middle[0]], [0, 0, frame.eye_line - 0.5 - middle[1]]]
    return np.asarray(matrix + np.array(shift))


def _moved(matrix: Pixels, point: Point) -> Point:
    x, y = matrix @ (*point, 1)
    return float(x), float(y)


@cache
def _detector(name: str) -> cv2.CascadeClassifier:
    """OpenCV opens a path in the system's code page, so it is given the file's text."""
    text = (Path(cv2.__file__).parent / f"data/haarcascade_{name}.xml").read_text("utf-8")
    storage, detector = cv2.FileStorage(text, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY), cv2.CascadeClassifier()
    detector.read(storage.getFirstTopLevelNode())
    return detector
