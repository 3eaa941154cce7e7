"""The web page, in headless Chromium with the network off."""

import io
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from durak_nes.errors import DurakError
from durak_nes.game.saves import last_game
from durak_nes.generate.art.colours import RGB
from durak_nes.web.page import page
from tests.cartridge.screen import ART

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 3, "is_mobile": True, "has_touch": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 760, "height": 360}}
# The tests drive the page's clock, and stand in for a gamepad.
PRELUDE = """
    window.requestAnimationFrame = () => {};
    window.clock = 0;
    window.play = (ticks, hertz = 60) => { while (ticks--) tick(clock += 1000 / hertz); };
    window.pads = [];
    navigator.getGamepads = () => pads;
"""


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("Chromium is needed: sudo apt install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def open_page(browser, rom, tmp_path):
    try:
        (tmp_path / "durak.html").write_text(page(rom), "utf-8")
    except DurakError as error:
        pytest.skip(str(error))
    faults = []

    def open_as(device, prelude=PRELUDE):
        tab = browser.new_context(offline=True, **device).new_page()
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        tab.add_init_script(prelude)
        tab.goto((tmp_path / "durak.html").as_uri())
        return tab

    yield open_as
    for context in browser.contexts:
        context.close()
    assert faults == []


def read(tab, rom, name):
    return tab.evaluate(f"nes.cpu.mem[{rom.symbols[name].address}]")


def settle(tab, rom):
    tab.evaluate(
        f"play(10); for (let n = 0; n < 9000 && !nes.cpu.mem[{rom.symbols['listening'].address}]; n++) play(1)"
    )


def test_the_keyboard_plays_and_the_save_survives_a_reload(open_page, rom):
    tab = open_page(DESKTOP)
    assert tab.is_visible("#legend")
    assert not tab.is_visible("#cross")
    assert "Apache License" in tab.text_content("pre")
    tab.evaluate("play(40)")
    for key in ("ArrowDown", "Enter", "x"):
        tab.keyboard.press(key)
        settle(tab, rom)
    moves = read(tab, rom, "journal_length")
    tab.reload()
    tab.evaluate("play(40)")
    tab.keyboard.press("Enter")
    settle(tab, rom)
    with tab.expect_download() as download:
        tab.click("#download")
    record = last_game(Path(download.value.path()).read_bytes(), "")
    assert (record.rules.deck, len(record.moves), read(tab, rom, "cursor_shown")) == (36, moves, 1)
    assert moves > 0


@pytest.mark.parametrize("device", [DESKTOP, PHONE, SIDEWAYS], ids=["desktop", "phone", "sideways"])
def test_the_picture_is_the_cartridges_in_sharp_pixels_and_everything_fits(open_page, device):
    tab = open_page(device)
    tab.evaluate("play(40)")
    shot = Image.open(io.BytesIO(tab.locator("#screen").screenshot())).convert("RGB")
    shot = shot.crop((6, 6, shot.width - 6, shot.height - 6))
    assert {colour for _, colour in shot.getcolors()} <= set(RGB.values())
    title = b"".join(bytes([*RGB[code], 255]) for code in ART.title("en").pixels.tobytes()[256 * 8 :])
    drawn = bytes(tab.evaluate("Array.from(picture.data)"))
    assert sum(ours != theirs for ours, theirs in zip(title, drawn, strict=False)) < 600  # the snow
    boxes = [element.bounding_box() for element in tab.locator("#screen, button:visible, #legend:visible").all()]
    assert len(boxes) == (2 if device is DESKTOP else 9)
    for box in boxes:
        assert 0 <= box["x"] <= device["viewport"]["width"] - box["width"]
        assert 0 <= box["y"] <= device["viewport"]["height"] - box["height"]


def test_touch_buttons_and_a_gamepad_move_the_menu(open_page, rom):
    tab = open_page(PHONE)
    tab.evaluate("play(40)")
    box = tab.locator("[data-button=DOWN]").bounding_box()
    tab.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    settle(tab, rom)
    assert read(tab, rom, "title.item") == 1
    tab.evaluate("pads = [null, {buttons: [{pressed: true}], axes: [0, 0]}]; play(3); pads = []")
    settle(tab, rom)
    tab.evaluate("pads = [{buttons: [], axes: [0, 1]}]; play(3); pads = []")
    assert (read(tab, rom, "title.item"), read(tab, rom, "training")) == (2, 1)


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_the_speed_is_the_consoles_on_any_display(open_page, hertz):
    tab = open_page(DESKTOP)
    assert tab.evaluate(f"play({hertz * 3 + 1}, {hertz}); frames") == 180


def test_it_runs_by_itself_and_sound_starts_at_the_first_press(open_page):
    listen = """
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            const sound = this.buffer.getChannelData(0);
            if (Math.max(...sound) - Math.min(...sound) > 0.02) window.heard = sound.length;
            start.call(this, when);
        };
    """
    tab = open_page(DESKTOP, listen)
    tab.wait_for_function("frames > 40")
    assert tab.evaluate("window.heard") is None
    tab.keyboard.press("ArrowDown")
    assert tab.wait_for_function("window.heard").json_value() >= 790
