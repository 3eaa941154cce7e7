"""`play --watch`, in a process of its own, with its page open."""

import base64
import os
import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from durak_nes.game.rules import Rules
from durak_nes.harness.staging import battery_of, find_position, thrifty
from tests.web.browsing import DESKTOP

SHOWN_FAULT = "!byId('notice').hidden && byId('status').textContent"


@pytest.fixture
def watched(html):
    Path("mod/text").mkdir(parents=True)
    Path("mod/text/en.txt").write_text("")
    command = [sys.executable, "-m", "durak_nes", "play", "--watch", "--port", "0"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "BROWSER": "true"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job would ignore it
    ) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


@pytest.mark.long
def test_a_saved_file_comes_into_the_same_game_and_a_fault_leaves_the_last_good_rom(watched, arrive):
    person = arrive(DESKTOP, watched)
    position = find_position(Rules(), thrifty, lambda game: game.seat == 0 and len(game.history) > 9)
    battery = base64.b64encode(battery_of(*position, ["pad_1", "easy", "easy"])).decode()
    person.tab.evaluate(f"powerOn(bytesOf('{battery}'))")
    person.settle()
    person.touch_words("Continue")
    person.settle()
    hand = person.read("hand_cards", person.read("hand_size"))

    def save(name, text):
        person.tab.evaluate("window.before = facts.rom")
        Path(name).write_text(text)

    for name, text in (("mod/text/en.txt", "[nina]\nname = Anna"), ("weights.toml", "nina.lead.pair = 1")):
        save(name, text)
        person.until("facts.rom !== before", 0)
        person.settle()
        assert person.tab.evaluate("isAtTable() && cartridgeText('nina.name')") == "Anna"
        assert person.read("hand_cards", person.read("hand_size")) == hand

    good = Path("build/durak.nes").read_bytes()
    save("mod/text/en.txt", "[nina]\nname = <b>Anastasia")
    person.until(SHOWN_FAULT, 0)
    assert "en.txt, line 2: 12 characters don't fit" in person.text("#status")
    assert person.tab.evaluate("facts.rom === before && isAtTable()")
    assert Path("build/durak.nes").read_bytes() == good
    save("mod/text/en.txt", "[nina]\nname = Anna")
    person.until(f"!({SHOWN_FAULT})", 0)

    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(urllib.request.Request(watched, headers={"Host": "durak.test"}))
