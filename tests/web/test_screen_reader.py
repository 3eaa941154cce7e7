"""The page as a screen reader has it: roles, names and live regions, and clicks with no pointer."""

import pytest

from durak_nes.game.cards import TRANSFER
from durak_nes.game.notation import move_name
from durak_nes.game.rules import Rules
from durak_nes.harness.staging import battery_of, find_position, thrifty
from durak_nes.saves.battery import last_game
from tests.web.browsing import PHONE
from tests.web.person import Person

RANKS = {
    "6": "Six",
    "7": "Seven",
    "8": "Eight",
    "9": "Nine",
    "10": "Ten",
    "J": "Jack",
    "Q": "Queen",
    "K": "King",
    "A": "Ace",
}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def spoken(card):
    name = move_name(card)
    return f"{RANKS[name[:-1]]} of {SUITS[name[-1]]}"


def activate(person, name):
    person.tab.get_by_role("button", name=name, exact=True).dispatch_event("click")
    person.tab.evaluate("play(60)")
    person.settle()


def at_position(open_page, rom, rules, wanted):
    deal, game = find_position(rules, thrifty, lambda game: game.seat == 0 and wanted(game))
    person = Person(open_page(PHONE, save=battery_of(deal, game, ["pad_1", "normal"])), rom)
    person.settle()
    activate(person, "On-screen pad")
    activate(person, "START")
    return person, game


@pytest.mark.long
def test_a_whole_game_is_played_by_the_cards_buttons_and_every_move_is_told(open_page, rom):
    person, start = at_position(open_page, rom, Rules(deck=24, players=2), lambda game: not game.history)
    person.tab.evaluate(
        "window.heard = []; const log = byId('spoken'), append = log.append.bind(log);"
        "log.append = (line) => (heard.push(line.textContent), append(line)); 0"
    )
    assert all(spoken(card) in person.text("#spoken") for card in start.legal)
    activate(person, "On-screen pad")
    while person.tab.evaluate("isAtTable()"):
        cards = person.tab.locator("#hand [aria-disabled=false]").all_text_contents()
        activate(person, cards[-1] if cards else person.text("#press-decline"))
    game = last_game(bytes(person.tab.evaluate("[...battery()]")), "").played()
    heard = person.tab.evaluate("heard")
    told = [line.partition(": ")[2] for line in heard if " attacks: " in line or " beats: " in line]
    assert told == [spoken(move) for _, move in game.history if move < TRANSFER]
    assert heard[-1] == f"{['Sasha', 'Nina'][game.durak]} is the durak!"


@pytest.mark.long
def test_a_card_with_two_uses_offers_both_by_name(open_page, rom):
    def both(game):
        return [move for move in game.legal if move + TRANSFER in game.legal]

    person, game = at_position(open_page, rom, Rules(players=2, transfer="play"), both)
    activate(person, spoken(card := both(game)[0]))
    assert person.tab.locator("#hand button").all_text_contents()[:2] == ["Beat", "Transfer"]
    activate(person, "Transfer")
    assert f"Sasha transfers: {spoken(card)}" in person.text("#spoken")


def test_every_control_and_dialog_has_a_name(open_page):
    tab = open_page(PHONE)
    tab.tap("#show-pad")
    for opener in (None, "#open-daily", "#open-more"):
        if opener:
            tab.tap(opener)
        nodes = tab.context.new_cdp_session(tab).send("Accessibility.getFullAXTree")["nodes"]
        controls = [
            node for node in nodes if node.get("role", {}).get("value") in ("button", "link", "dialog", "image")
        ]
        assert len(controls) >= 3
        assert [node for node in controls if not node["ignored"] and not node["name"]["value"]] == []
        tab.keyboard.press("Escape")
