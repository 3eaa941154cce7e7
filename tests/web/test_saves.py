"""The page's save: in storage, in files, and between tabs."""

import base64
from pathlib import Path

import pytest

from durak_nes.saves.battery import Battery, last_game
from durak_nes.saves.files import battery_ram
from durak_nes.saves.format import LABEL, SAVED_AT
from tests.cli.test_save_files import BAD, FORMS, SAVE
from tests.samples import CASES
from tests.web.browsing import DESKTOP, PHONE, PRELUDE, SIDEWAYS, read, settle

KEY = "durak-nes-battery"


def stored(tab):
    return base64.b64decode(tab.evaluate(f"localStorage.getItem('{KEY}')"))


def press(tab, rom, *keys):
    for key in keys:
        tab.keyboard.press(key)
        settle(tab, rom)


def load(tab, name, data):
    Path(name).write_bytes(data)
    tab.click("#open-more")
    with tab.expect_file_chooser() as chooser:
        tab.click("#load")
    chooser.value.set_files(name)
    tab.wait_for_selector(f"#status:has-text('{name}')")
    return tab.text_content("#status")


@pytest.mark.parametrize("hears", [True, False], ids=["told by the browser", "not told"])
@pytest.mark.long
def test_a_stale_tab_never_writes_over_a_newer_save(open_page, rom, hears):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
    older = open_page(DESKTOP, PRELUDE + deaf * (not hears))
    settle(older, rom)
    newer = open_page(DESKTOP, beside=older)
    settle(newer, rom)
    press(newer, rom, "Enter", "x")
    game = stored(newer)
    older.wait_for_function(f"localStorage.getItem('{KEY}') === '{base64.b64encode(game).decode()}'", polling=20)
    if not hears:
        older.keyboard.press("x")
        older.evaluate("play(20)")
    older.wait_for_selector("#status:has-text('another tab')")
    press(older, rom, "x")
    assert stored(older) == game
    press(older, rom, "Enter")
    assert read(older, rom, "cursor_shown")
    assert last_game(stored(older), "") == last_game(game, "")


def test_saves_load_in_every_form_and_a_bad_file_changes_nothing(open_page, rom):
    tab = open_page(DESKTOP)
    settle(tab, rom)
    press(tab, rom, "x")
    before = stored(tab)
    newer = SAVE.replace(b"DURK\1", b"DURK\x63")
    for name, data in [*[(name, data) for name, (data, _) in BAD.items()], ("rom.nes", rom.data), ("new.sav", newer)]:
        assert "Nothing has changed" in load(tab, name, data)
        tab.evaluate("play(2)")
        assert stored(tab)[SAVED_AT:] == before[SAVED_AT:]
    for name, data in (FORMS | {"real.srm": (CASES / "compressed.srm").read_bytes()}).items():
        load(tab, name, data)
        tab.evaluate("play(40)")
        assert last_game(stored(tab), "") == last_game(battery_ram(data, ""), "")
        tab.click("#undo")
        assert stored(tab)[SAVED_AT:] == before[SAVED_AT:]


@pytest.mark.parametrize("device", [DESKTOP, PHONE, SIDEWAYS], ids=["desktop", "phone", "sideways"])
@pytest.mark.long(after=1)
def test_a_refusal_to_store_is_in_sight(open_page, rom, device):
    tab = open_page(device, PRELUDE + "Storage.prototype.setItem = () => { throw new Error(); };")
    settle(tab, rom)
    press(tab, rom, "x")
    box = tab.locator("#status:has-text('refuses to store')").bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] < device["viewport"]["height"] / 2


@pytest.mark.parametrize("value", ["not base64!", "c2hvcnQ="])
def test_an_unreadable_stored_value_is_set_aside_and_called_so(open_page, value):
    tab = open_page(DESKTOP, f"{PRELUDE}; localStorage.setItem('{KEY}', '{value}')")
    tab.evaluate("play(40)")
    assert "could not be read" in tab.text_content("#status")
    assert tab.evaluate(f"localStorage.getItem('{KEY}-unreadable')") == value


@pytest.mark.long
def test_enter_on_the_download_link_downloads_and_presses_nothing(open_page, rom):
    tab = open_page(DESKTOP)
    settle(tab, rom)
    title = read(tab, rom, "screen")
    tab.click("#open-more")
    tab.focus("#download")
    with tab.expect_download():
        press(tab, rom, "Enter")
    assert read(tab, rom, "screen") == title
    with tab.expect_download():
        tab.click("#download")
    tab.click("#more .close")
    tab.wait_for_function("document.activeElement === document.body", polling=20)
    press(tab, rom, "Enter")
    assert read(tab, rom, "screen") != title


def test_a_save_stored_by_the_first_release_is_migrated(open_page, rom):
    tab = open_page(DESKTOP, f"{PRELUDE}; localStorage.setItem('{KEY}', '{base64.b64encode(SAVE).decode()}')")
    settle(tab, rom)
    assert tab.is_hidden("#notice")
    assert stored(tab).startswith(LABEL)
    assert Battery.read(stored(tab)) == Battery.read(SAVE)
