"""The page that `review` writes."""

import json
import re
from pathlib import Path

import pytest

import durak_nes
from tests.samples import CASES

NAME = "<img src=x onerror=alert(1)>$style"


@pytest.fixture
def open_review(browser):
    faults = []

    def open_file(width=1100):
        tab = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("request", lambda request: "review.html" in request.url or faults.append(request.url))
        tab.goto(Path("build/review.html").resolve().as_uri())
        return tab

    yield open_file
    for context in browser.contexts:
        context.close()
    assert faults == []


def careless_game():
    """Seat 0 always makes its last legal move, so it takes every attack and leads its highest card."""
    game, views = durak_nes.Game(4, players=2, deck=24), []
    while not game.over:
        views.append(game.view())
        game.play(durak_nes.ask("normal", views[-1], seed=0) if game.seat else game.legal_moves()[-1])
    Path("game.jsonl").write_text(json.dumps(game.record() | {"players": [NAME, "nina"]}))
    return game, views


def shown(tab):
    return tab.locator("section:visible")


@pytest.mark.long
def test_the_page_steps_through_the_game_and_leads_to_each_costly_move(durak, open_review):
    game, views = careless_game()
    durak("review", "game.jsonl", "--you", 0)
    tab = open_review()
    assert tab.inner_text("h1").startswith(f"{NAME} (you) is the durak")
    for press, heading in (("ArrowLeft", "Move 1:"), ("ArrowRight", "Move 2:"), ("End", NAME), ("ArrowRight", NAME)):
        tab.keyboard.press(press)
        assert shown(tab).locator("h2").inner_text().startswith(heading)
    tab.dblclick("#back")
    tab.reload()
    assert shown(tab).locator("h2").inner_text().startswith(f"Move {len(views) - 1}:")
    links = tab.locator("ol a").all()
    assert 0 < len(links) == tab.locator("svg circle").count()
    for link in links:
        link.click()
        number = int(re.match(r"Move (\d+)", link.inner_text())[1])
        tab.wait_for_selector(f"section:visible h2:has-text('Move {number}:')")
        view, played = views[number - 1], game.record()["moves"][number - 1]
        assert (view["seat"], shown(tab).locator(".mover .card").count()) == (0, len(view["hand"]))
        assert shown(tab).locator(".chances li").count() == len(view["legal"])
        chances = durak_nes.evaluate(view, seed=99)
        assert max(chances.values()) > chances[played]


def test_other_hands_stay_face_down_until_they_are_asked_for_and_a_phone_fits(durak, open_review):
    durak("review", CASES / "version-1.sav")
    tab = open_review(340)
    secret = shown(tab).locator(".secret:not(.played)").first
    assert secret.evaluate("card => getComputedStyle(card).color") == "rgba(0, 0, 0, 0)"
    tab.check("#reveal")
    assert secret.evaluate("card => getComputedStyle(card).color") != "rgba(0, 0, 0, 0)"
    assert tab.evaluate("document.documentElement.scrollWidth") <= 340


def test_a_game_with_no_moves_has_a_page_and_a_file_of_another_kind_is_spared(durak):
    Path("game.jsonl").write_text(json.dumps(durak_nes.Game(1).record()))
    assert "0 of 0" in durak("review", "game.jsonl")
    assert "is not a web page" in durak("review", "game.jsonl", "-o", "game.jsonl", fails=True)
