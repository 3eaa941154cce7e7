import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from durak_nes.errors import DurakError
from durak_nes.generate.art.pages import Chr
from durak_nes.generate.art.sheets import Area
from durak_nes.generate.inputs import own_files

BLUE, GOLD, PINK, GREY = (0, 100, 244), (255, 151, 2), (255, 88, 255), (98, 98, 98)


def indexed(image):
    """With a short palette in another order, and a transparent entry if it needs one."""
    colours = [colour for _, colour in image.getcolors()]
    random.Random(0).shuffle(colours)
    data = image.tobytes()
    numbers = {bytes(colour): number for number, colour in enumerate(colours)}
    result = Image.frombytes("P", image.size, bytes(numbers[data[at : at + 4]] for at in range(0, len(data), 4)))
    result.putpalette([part for colour in colours for part in colour], "RGBA")
    return result


def shifted(image):
    """As an editor with another NES palette would save it."""
    return image.point(lambda level: min(level + 6, 255))


@pytest.mark.long(after=1)
@pytest.mark.parametrize("save_as", [indexed, lambda image: image, shifted], ids=["indexed", "rgba", "near colours"])
def test_sheets_as_people_save_them_give_the_same_cartridge(copy, generated, ours, save_as):
    for name in own_files():
        if name.endswith(".png"):
            path = copy(name)
            save_as(Image.open(path).convert("RGBA")).save(path.with_name(path.name.upper()))
            if not path.with_name(path.name.upper()).samefile(path):
                path.unlink()
    assert generated() == ours


def test_a_changed_pixel_changes_only_the_tiles(copy, generated, ours):
    path = copy("chr/backs.png")
    image = Image.open(path).convert("RGB")
    image.putpixel((4, 4), (0, 73, 78))
    image.save(path)
    assert [name for name, data in generated().items() if data != ours[name]] == ["chr.bin"]


def test_tiles_are_two_planes_and_equal_banks_are_stored_once():
    banks = Chr()
    assert banks.add_background({1: bytes([0, 1, 2, 3] * 16)}) == [0, 1, 1, 1]
    assert bytes(banks)[16:32] == bytes([0b01010101] * 8 + [0b00110011] * 8)


def speckle(image, colours, box):
    dice = random.Random(0)
    for x in range(box[0], box[2]):
        for y in range(box[1], box[3]):
            image.putpixel((x, y), dice.choice(colours))


@pytest.mark.parametrize(
    ("name", "colours", "box", "words"),
    [
        ("cards", [BLUE], (25, 9, 26, 10), r"cards.png: the tile at x=24, y=8 uses #0064f4, but may use only these 4"),
        ("ranks-ru", [BLUE], (9, 9, 10, 10), r"ranks-ru.png: the tile at x=8, y=8"),
        ("title-en", [BLUE, GOLD, PINK, GREY], (16, 0, 32, 16), r"x=16, y=0 has 4 colours besides .*limit is 3"),
        ("title-en", [PINK, GREY, (0, 161, 0)], (240, 96, 256, 112), r"x=240, y=96 needs one more palette.*limit is 3"),
        (
            "ending-draw",
            [(0, 0, 0), (255, 255, 255)],
            (0, 0, 256, 112),
            r"has 448 different 8x8 tiles. The limit is 244",
        ),
        ("cards", [(0, 0, 0), (255, 255, 255)], (0, 0, 96, 40), r"cards.png: has 2\d\d different .* limit is 206"),
        ("colours", [(0, 0, 0)], (8, 0, 16, 8), r"colours.png: the tile at x=8, y=0 .* 1 colour of its own"),
        ("sprites", [(0, 0, 0)], (60, 12, 61, 13), r"sprites.png: the 16x16 area at x=48, y=0 must be drawn in both"),
    ],
)
@pytest.mark.long(after=3)
def test_art_beyond_a_limit_is_named_by_file_tile_and_limit(copy, generated, name, colours, box, words):
    path = copy(f"chr/{name}.png")
    image = Image.open(path).convert("RGBA")
    speckle(image, colours, box)
    image.save(path)
    with pytest.raises(DurakError, match=words):
        generated()


@pytest.mark.long(after=1)
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: Image.new("RGB", (97, 16)).save(path), "is 97x16 pixels. It must be 96x16"),
        (lambda path: Image.new("1", (12_000, 12_000)).save(path), "far too large"),
        (lambda path: Image.new("RGB", (96, 16)).save(path, "JPEG"), "not a PNG"),
        (lambda path: path.write_bytes(path.read_bytes()[:80]), "damaged"),
        (lambda path: path.write_bytes(bytes(17 << 20)), "limit of 16 MB"),
        (lambda path: path.rename(path.with_name("back.png")), "back.png: the cartridge has no file of this name"),
    ],
    ids=["size", "bomb", "jpeg", "cut", "huge", "misnamed"],
)
def test_a_file_that_is_not_the_sheet_is_refused(copy, generated, spoil, words):
    spoil(copy("chr/backs.png"))
    with pytest.raises(DurakError, match=words):
        generated()


@given(st.integers(0, 200), st.binary(max_size=6), st.integers(0, 6))
def test_any_damage_to_a_png_gives_a_sheet_or_a_message(copy, place, noise, cut):
    path = copy("chr/backs.png")
    data = path.read_bytes()
    path.write_bytes(data[:place] + noise + data[place + cut :])
    with suppress(DurakError):
        assert Area.load(path, 96, 16).pixels.size == (96, 16)
