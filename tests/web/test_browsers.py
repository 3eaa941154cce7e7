"""Other browsers than today's Chromium, and a phone's habits."""

import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from durak_nes.errors import DurakError
from durak_nes.web.bundle import bundle
from tests.rooms.hosting import venue_in_thread
from tests.web.browsing import DESKTOP, PHONE, PRELUDE, settle
from tests.web.person import Person
from tests.web.test_rooms import at_table, make_room, play_game
from tests.web.webkit import webkit_tab


def test_no_script_has_syntax_that_came_only_with_safari_16_4(html):
    """The linter checks our modules more closely. This covers the emulator too."""
    scripts = "".join(re.findall(r"<script>(.*?)</script>", html, re.DOTALL))
    assert "jsnes" in scripts
    assert re.findall(r"\(\?<[=!]|\bstatic ?\{", scripts) == []


@pytest.mark.long(after=1)
@pytest.mark.parametrize("lack", ["syntax", "dialog", None])
def test_a_browser_that_is_too_old_is_told_so_in_words(browser, html, lack):
    tab = browser.new_page()
    tab.add_init_script("delete window.HTMLDialogElement" * (lack == "dialog"))
    Path("old.html").write_text(
        html.replace('"use strict";\nconst modules', "@" * (lack == "syntax") + "const modules"), "utf-8"
    )
    tab.goto(Path("old.html").absolute().as_uri())
    assert tab.is_visible("text=iOS 15.4") == bool(lack)
    tab.close()


def test_a_muted_page_never_takes_the_phones_sound(open_page, rom):
    session = "window.types = []; navigator.audioSession = {set type(type) { types.push(type); }};"
    person = Person(tab := open_page(PHONE, PRELUDE + session), rom, by_touch=True)
    for selector, last in (
        ("#mute", None),
        ("#screen", None),
        ("#mute", "playback"),
        ("#mute", "ambient"),
        ("#screen", "ambient"),
    ):
        person.touch(selector)
        assert tab.evaluate("types.at(-1)") == last


@pytest.mark.long
def test_the_installed_page_opens_though_the_network_has_stalled(assets, arrive):
    stalls, ended = threading.Event(), threading.Event()

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            if stalls.is_set():
                ended.wait(60)
            elif asset := assets.get(self.path[1:]):
                self.send_response(200)
                self.send_header("Content-Type", asset.kind)
                self.end_headers()
                self.wfile.write(asset.data)

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            person = arrive(DESKTOP, url := f"http://127.0.0.1:{server.server_port}/")
            person.tab.evaluate("navigator.serviceWorker.ready.then(() => true)")
            stalls.set()
            person.tab.goto(url, timeout=20_000)
            person.await_words("Durak 36")
        finally:
            ended.set()
            server.shutdown()


@pytest.mark.long
def test_in_webkit_a_game_starts_by_a_click_and_outlasts_a_reload(assets, rom):
    with venue_in_thread(assets=assets) as place, webkit_tab() as tab:
        for words in ("Durak 24", "Continue"):
            tab.goto(place.url)
            tab.evaluate(f"{PRELUDE}; 0")
            (person := Person(tab, rom)).await_words(words)
            person.settle()
            person.touch_words(words)
            settle(tab, rom)
            assert (person.read("cursor_shown"), person.read("table_deck")) == (1, 24)


@pytest.mark.long
def test_webkit_and_chromium_finish_a_game_in_a_room(assets, arrive, rom):
    with venue_in_thread(assets=assets) as place, webkit_tab() as tab:
        tab.goto(make_room(host := arrive(DESKTOP, place.url), players=2, deck=24))
        tab.evaluate(f"{PRELUDE}; 0")
        (guest := Person(tab, rom)).type("#name", "Kim")
        guest.touch("#join")
        host.until("visit.connection.room.seats[1].name === 'Kim'", 1)
        host.touch("#start")
        at_table(guest)
        play_game([host, guest])
        assert guest.read("view_durak") == host.read("view_durak")


def test_the_bundle_keeps_each_modules_names_to_itself():
    Path("parts").mkdir()
    Path("parts/a.js").write_text("const own = 1;\nexport const first = () => own;\n")
    Path("b.js").write_text(
        'import {\n  first,\n} from "./parts/a.js";\nconst own = 2;\nexport const both = [first(), own];\n'
    )
    script = f'console.log(JSON.stringify({bundle(Path(), "b.js")}["b.js"]))'
    assert subprocess.check_output(["node", "-e", script], text=True) == '{"both":[1,2]}\n'


@pytest.mark.parametrize(
    ("source", "words"),
    [('import { a } from "./a.js";', "in a circle"), ("export let a = 1;", "doesn't know this form")],
)
def test_the_bundle_refuses_what_it_would_link_wrongly(source, words):
    Path("a.js").write_text(source)
    with pytest.raises(DurakError, match=words):
        bundle(Path(), "a.js")
