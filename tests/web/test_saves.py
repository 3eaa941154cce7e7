"""The page's save: in storage, in files, and between tabs."""

import base64
from pathlib import Path

import pytest

from durak_nes.ai.weights import Weights
from durak_nes.generate.inputs import Inputs
from durak_nes.rom.build import build_rom
from durak_nes.saves.battery import Battery, last_game
from durak_nes.saves.files import battery_ram
from durak_nes.saves.format import LABEL, SAVED_AT
from durak_nes.web.page import Site, page
from tests.cli.test_save_files import BAD, FORMS, SAVE
from tests.samples import CASES
from tests.web.browsing import DESKTOP, PHONE, PRELUDE, SIDEWAYS, read, settle
from tests.web.person import Person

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
    press(newer, rom, "Enter", "Enter", "x")
    game = stored(newer)
    older.wait_for_function(f"localStorage.getItem('{KEY}') === '{base64.b64encode(game).decode()}'", polling=20)
    if not hears:
        older.keyboard.press("z")
        older.evaluate("play(20)")
    older.wait_for_selector("#status:has-text('another tab')")
    press(older, rom, "x")
    assert stored(older) == game
    press(older, rom, "Enter")
    assert read(older, rom, "cursor_shown")
    assert last_game(stored(older), "") == last_game(game, "")


@pytest.mark.long
def test_saves_load_in_every_form_and_a_bad_file_changes_nothing(open_page, rom):
    tab = open_page(DESKTOP)
    settle(tab, rom)
    press(tab, rom, "z")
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
    press(tab, rom, "z")
    box = tab.locator("#status:has-text('refuses to store')").bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] < device["viewport"]["height"] / 2


@pytest.mark.long(after=1)
@pytest.mark.parametrize("value", ["not base64!", "c2hvcnQ="])
def test_an_unreadable_stored_value_is_set_aside_and_called_so(open_page, value):
    tab = open_page(DESKTOP, save=value)
    tab.evaluate("play(40)")
    assert "could not be read" in tab.text_content("#status")
    assert value in tab.evaluate(f"localStorage.getItem('durak-nes-earlier saves of {KEY}')")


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
    tab = open_page(DESKTOP, save=SAVE)
    settle(tab, rom)
    assert tab.evaluate("state.save.earlier") == []
    assert stored(tab).startswith(LABEL)
    assert Battery.read(stored(tab)) == Battery.read(SAVE)


THREE_LEGS, DAMAGED = ((CASES / f"{name}.sav").read_bytes() for name in ("three-legs", "damaged-game"))


def stars(tab):
    return Battery.read(stored(tab)).profile["leg_stars"][:3]


@pytest.mark.long
def test_undo_outlasts_a_bad_file_a_second_load_and_a_reload(open_page, rom):
    tab = open_page(DESKTOP, save=THREE_LEGS)
    for name, data in (
        ("one.sav", SAVE),
        ("two.sav", (CASES / "version-1-between.sav").read_bytes()),
        ("a.txt", b"no"),
    ):
        load(tab, name, data)
        settle(tab, rom)
    assert tab.is_visible("#undo")
    tab.reload()
    for _ in range(2):
        settle(tab, rom)
        assert stars(tab) == bytes(3)
        tab.click("#undo")
    assert stars(tab) == b"\7\7\7"


@pytest.mark.long
def test_playing_on_ends_the_undo_and_a_restore_keeps_the_save_that_it_replaces(open_page, rom):
    tab = open_page(DESKTOP, save=THREE_LEGS)
    load(tab, "one.sav", SAVE)
    settle(tab, rom)
    press(tab, rom, "Enter", "x", "Enter")
    played = last_game(stored(tab))
    assert tab.is_hidden("#undo")
    for expected in (last_game(THREE_LEGS), played):
        tab.reload()
        tab.click("#open-more")
        tab.click("#earlier-list li:first-child button:first-of-type")
        assert last_game(stored(tab)) == expected


def test_a_save_whose_game_is_damaged_is_called_so_and_loads_only_on_request(open_page, rom):
    tab = open_page(DESKTOP, save=THREE_LEGS)
    assert "its game can't be read. Nothing has changed" in load(tab, "damaged-game.sav", DAMAGED)
    assert stars(tab) == b"\7\7\7"
    tab.click("#offer")
    assert Battery.read(stored(tab)).profile == Battery.read(DAMAGED).profile
    assert tab.is_visible("#undo")


def test_a_file_is_not_loaded_when_the_present_save_could_not_be_kept(open_page):
    full = "const set = Storage.prototype.setItem; Storage.prototype.setItem = function (key, value) {"
    full += "if (key.includes('earlier')) throw new Error(); set.call(this, key, value); };"
    tab = open_page(DESKTOP, PRELUDE + full, save=THREE_LEGS)
    tab.set_input_files("#file", CASES / "version-1.sav")
    tab.wait_for_selector("#status:has-text('no room')")
    assert stars(tab) == b"\7\7\7"


def test_a_newer_versions_save_is_kept_when_the_player_starts_afresh(open_page, rom):
    tab = open_page(PHONE, save=(newer := THREE_LEGS.replace(b"DURK\2", b"DURK\x63")))
    Person(tab, rom, by_touch=True).touch("#offer")
    settle(tab, rom)
    assert [base64.b64decode(save["data"]) for save in tab.evaluate("state.save.earlier")] == [newer]


@pytest.mark.long
@pytest.mark.parametrize("is_inherited", [True, False], ids=["stored by the last release", "stored since"])
def test_two_cartridges_on_one_origin_keep_a_save_each(open_page, rom, cache, is_inherited):
    modded = build_rom(Inputs.find(CASES / "mods/moon-mod"), Weights(), cache)
    Path("moon.html").write_text(page(modded, Site()), "utf-8")
    tab = open_page(DESKTOP, save=THREE_LEGS if is_inherited else None)
    settle(tab, rom)
    press(tab, rom, "z", "Enter")
    before = stored(tab)
    tab.goto(Path("moon.html").absolute().as_uri())
    settle(tab, modded)
    assert (read(tab, modded, "status") > 0, read(tab, modded, "leg_stars")) == (is_inherited, 0)
    press(tab, modded, "x")
    assert stored(tab) == before


@pytest.mark.long
@pytest.mark.parametrize("is_granted", [True, False])
def test_lasting_storage_is_asked_for_once_there_is_progress_and_a_refusal_brings_an_offer(open_page, rom, is_granted):
    asking = f"window.asked = 0; navigator.storage.persist = async () => (asked++, {str(is_granted).lower()});"
    tab = open_page(DESKTOP, PRELUDE + asking)
    settle(tab, rom)
    assert (tab.evaluate("asked"), tab.is_hidden("#notice")) == (0, True)
    tab = open_page(DESKTOP, PRELUDE + asking, save=THREE_LEGS)
    settle(tab, rom)
    assert (tab.evaluate("asked"), tab.is_hidden("#notice")) == (1, is_granted)
    if not is_granted:
        assert "after a week" in tab.text_content("#status")
        with tab.expect_download() as download:
            tab.click("#offer")
        assert Battery.read(Path(download.value.path()).read_bytes()) == Battery.read(THREE_LEGS)
        tab.reload()
        settle(tab, rom)
        assert tab.is_hidden("#notice")
    tab.click("#open-more")
    assert ("may delete" in tab.text_content("#safety")) != is_granted


def test_in_a_frame_the_save_is_never_called_safe(open_page):
    tab = open_page(DESKTOP, PRELUDE + "navigator.storage.persisted = async () => true;")
    Path("host.html").write_text('<iframe src="durak.html" width="900" height="700"></iframe>')
    tab.goto(Path("host.html").absolute().as_uri())
    tab.frames[1].click("#open-more")
    assert "whenever it quits" in tab.frames[1].text_content("#safety")
