"""The web page, in headless Chromium with the network off."""

import io
from pathlib import Path

import pytest
from PIL import Image

from durak_nes.game.rules import Rules
from durak_nes.generate.art.colours import RGB
from durak_nes.harness.staging import battery_of, find_position, thrifty
from durak_nes.saves.battery import last_game
from tests.cartridge.screen import ART
from tests.web.browsing import DESKTOP, HANDLES, PHONE, SIDEWAYS, read, settle
from tests.web.person import Person


@pytest.mark.long
def test_the_keyboard_plays_and_the_save_survives_a_reload(open_page, rom):
    tab = open_page(DESKTOP)
    assert tab.is_visible("#legend")
    assert not tab.is_visible("#cross")
    assert [text.split()[0] for text in tab.locator("pre").all_text_contents()] == ["MIT", "Apache"]
    tab.evaluate("play(40)")
    for key in ("ArrowRight", "ArrowDown", "Enter", "x"):
        tab.keyboard.press(key)
        settle(tab, rom)
    moves = read(tab, rom, "journal_length")
    tab.reload()
    tab.evaluate("play(40)")
    tab.keyboard.press("Enter")
    settle(tab, rom)
    tab.click("#open-more")
    with tab.expect_download() as download:
        tab.click("#download")
    record = last_game(Path(download.value.path()).read_bytes(), "")
    assert (record.rules.deck, len(record.moves), read(tab, rom, "cursor_shown")) == (36, moves, 1)
    assert moves > 0


@pytest.mark.parametrize(
    ("device", "width", "height", "picture_width"),
    [(DESKTOP, 1280, 800, 914), (PHONE, 375, 667, 375), (PHONE, 375, 553, 375), (SIDEWAYS, 568, 270, 308)],
)
@pytest.mark.long(after=1)
def test_the_picture_fills_the_screen_in_sharp_pixels_and_nothing_scrolls(
    open_page, device, width, height, picture_width
):
    tab = open_page({**device, "viewport": {"width": width, "height": height}})
    if device is not DESKTOP:
        tab.tap("#show-pad")
    tab.evaluate("play(40)")
    assert tab.locator("#screen").bounding_box()["width"] >= picture_width
    shot = Image.open(io.BytesIO(tab.locator("#screen").screenshot())).convert("RGB")
    pure = sum(count for count, colour in shot.getcolors(1 << 24) if colour in RGB.values())
    assert pure > 0.85 * shot.width * shot.height
    title = b"".join(bytes([*RGB[code], 255]) for code in ART.title("en").pixels.tobytes()[256 * 8 :])
    drawn = bytes(tab.evaluate("Array.from(output.picture.data)"))
    assert sum(ours != theirs for ours, theirs in zip(title, drawn, strict=False)) < 600  # the snow
    boxes = [element.bounding_box() for element in tab.locator("#screen, main button:visible, #legend:visible").all()]
    assert len(boxes) == (7 if device is DESKTOP else 14)
    for box in boxes:
        assert -0.5 <= box["x"] <= width - box["width"] + 0.5
        assert -0.5 <= box["y"] <= height - box["height"] + 0.5
    assert tab.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        width,
        height,
    ]


def test_touch_buttons_and_a_gamepad_move_the_menu(open_page, rom):
    tab = open_page(PHONE)
    tab.evaluate("play(40)")
    tab.tap("#show-pad")
    box = tab.locator("[data-button=DOWN]").bounding_box()
    tab.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    settle(tab, rom)
    assert read(tab, rom, "menu_cursor") == 2
    tab.evaluate("pads = [null, {buttons: [{pressed: false}, {pressed: true}], axes: [0, 0]}]; play(3); pads = []")
    settle(tab, rom)
    tab.evaluate("pads = [{buttons: [], axes: [0, 1]}]; play(3); pads = []")
    assert (read(tab, rom, "menu_cursor"), read(tab, rom, "training")) == (3, 1)


@pytest.mark.parametrize("hertz", [30, 60, 144])
@pytest.mark.long(after=1)
def test_the_speed_is_the_consoles_on_any_display(open_page, hertz):
    tab = open_page(DESKTOP)
    assert tab.evaluate(f"play({hertz * 3 + 1}, {hertz}); state.frames") == 180


@pytest.mark.long
def test_it_runs_by_itself_and_sound_starts_at_the_first_press(open_page):
    listen = """
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            const sound = this.buffer.getChannelData(0);
            if (Math.max(...sound) - Math.min(...sound) > 0.02) window.heard = sound.length;
            start.call(this, when);
        };
    """
    tab = open_page(DESKTOP, HANDLES + listen)
    tab.wait_for_function("state.frames > 40")
    assert tab.evaluate("window.heard") is None
    tab.keyboard.press("ArrowDown")
    assert tab.wait_for_function("window.heard").json_value() >= 790
    tab.click("#mute")
    muted = tab.evaluate("window.heard = null, state.frames")
    tab.wait_for_function(f"state.frames > {muted + 30}")
    assert tab.evaluate("window.heard") is None


def test_text_on_the_ribbon_is_drawn_cleanly(open_page):
    tab = open_page(DESKTOP)
    tab.evaluate("play(40)")
    # The picture's last line, and the first of the word on the plate
    for _ in range(20):
        drawn = bytes(tab.evaluate("play(1), Array.from(output.picture.data.slice(1024 * 103, 1024 * 105))"))
        assert drawn[:1024] == b"".join(bytes([*RGB[code], 255]) for code in ART.title("en").pixels.tobytes()[-256:])
        word = b"".join(bytes([*RGB[ART.palette[at]], 255]) for glyph in "Русский" for at in ART.glyphs[glyph][:8])
        assert word in drawn[1024:]


def test_white_fades_through_greys(open_page):
    tab = open_page(DESKTOP)
    tab.evaluate("play(40); window.pixels = new Uint32Array(output.picture.data.buffer)")
    tab.evaluate("window.whites = [...pixels.keys()].filter((at) => pixels[at] === 0xffffffff)")
    tab.keyboard.press("Enter")
    steps = tab.evaluate("Array.from({length: 12}, () => (play(1), pixels[whites.at(-1)] & 0xff))")
    assert list(dict.fromkeys(steps)) == [255, 171, 98, 0]
    assert steps == sorted(steps, reverse=True)


def test_a_phones_one_pad_answers_for_pad_2(open_page, rom):
    position = find_position(Rules(), thrifty, lambda game: game.seat == 0 and not game.attacks)
    tab = open_page(PHONE, save=battery_of(*position, ["pad_2", "pad_1", "easy"]))
    settle(tab, rom)
    tab.tap("#show-pad")
    for button in ("START", "A", "A"):
        Person(tab, rom, by_touch=True).touch(f"[data-button={button}]")
        settle(tab, rom)
    assert len(last_game(bytes(tab.evaluate("[...battery()]")), "").moves) == len(position[1].history) + 1
