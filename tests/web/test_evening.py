"""A whole evening in a room, by taps at phone size."""

import os
import random
from dataclasses import replace
from pathlib import Path

import pytest

from durak_nes.game.notation import parse_move
from tests.rooms.hosting import QUICK, venue_in_thread
from tests.web.browsing import PHONE, PRELUDE
from tests.web.firefox import firefox_tab
from tests.web.person import Person
from tests.web.test_rooms import DICE, at_table, make_room, play_game
from tests.web.webkit import webkit_tab


@pytest.fixture
def place(assets):
    with venue_in_thread(assets=assets, dice=random.Random(DICE), pace=replace(QUICK, host_silence=600)) as place:
        yield place


def sits(person, name):
    person.type("#name", name)
    person.touch("#join")
    person.until("visit?.connection.room", 1)
    return person


@pytest.fixture
def come(arrive):
    return lambda name, link: sits(arrive(PHONE, link), name)


@pytest.fixture
def other_browsers(rom, tmp_path):
    """Opens a link in Firefox or in WebKit, in a window as narrow as it will go. WebKit's driver has no finger."""

    def open_in(name, link):
        tabs[name].resize(390, 860)
        tabs[name].goto(link)
        tabs[name].evaluate(f"{PRELUDE}; play(60)")
        return Person(tabs[name], rom, by_touch=name == "firefox")

    with firefox_tab(tmp_path / "firefox") as firefox, webkit_tab() as webkit:
        tabs = {"firefox": firefox, "webkit": webkit}
        yield open_in


def look(step, **people):
    """Checks that nothing spills sideways. If DURAK_PICTURES names a folder, it saves everyone's screen there."""
    for name, person in people.items():
        person.tab.evaluate("play(90)")
        if folder := os.environ.get("DURAK_PICTURES"):
            Path(folder, f"{step}-{name}.png").write_bytes(person.tab.screenshot())
        assert person.tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def sees(person, element, text):
    person.until(f"byId('{element}').textContent.includes({text!r})", 1)


@pytest.mark.long
def test_friends_come_and_go_in_three_browsers(place, arrive, come, other_browsers, rom):
    (host := arrive(PHONE, place.url)).touch("#friends")
    host.type("#name", "Kim")
    host.touch("#door .close")
    link = make_room(host, players=4, deck=24, teams="on")
    host.touch("#table-settings summary")
    first, second = come("Alexandra", link), sits(other_browsers("firefox", f"{link}."), "Alexandrina")
    sees(first, "table-summary", "24")
    sees(second, "seats", "shown as Alexa…na")
    look(1, host=host, first=first, second=second)
    host.touch("#start")
    late = come("李明", link)
    sees(late, "aside", "will play in the next game")
    sees(host, "onlookers", "李明")
    for person in (host, first, second, late):
        at_table(person)
        person.tab.evaluate(f"nes.cpu.mem[{rom.symbols['option_speed'].address}] = 2")
    assert late.tab.evaluate("visit.dealer.latest.state.view.hand") == []
    assert "Kim" in host.bar()
    look(2, host=host, first=first, second=second, late=late)

    hand = first.read("hand_cards", 6)
    first.tab.close()
    sees(second, "aside", "Alexandra is away. The seat is kept.")
    sees(second, "company", "away")
    look(3, host=host, second=second, late=late)
    first = sits(other_browsers("webkit", link), "Alexandra")
    sees(first, "aside", "gives you your seat back")
    at_table(first)
    look(4, host=host, first=first, second=second)
    host.touch("#onlookers button")
    sees(second, "aside", "Alexandra is back.")
    first.until(f"String(nes.cpu.mem.slice({(at := rom.symbols['hand_cards'].address)}, {at + 6})) === String({hand})")
    look(5, host=host, first=first, second=second, late=late)
    play_game([host, first, second])
    late.until("visit.connection.seat === 3")
    late.until(f"!isAtTable() && {late.listens}")
    look(6, host=host, first=first, second=second, late=late)

    host.touch("#open-room")
    for seat in (1, 2):
        host.touch(f"#seats li:nth-child({seat}) button:last-child")
    host.until("visit.connection.seat === 1 && visit.connection.room.host === 1", 1)
    sees(host, "tally", "Alexandrina")
    assert "李明" not in host.text("#tally")
    sees(second, "aside", "Your partner is now Alexandra.")
    look(7, host=host, first=first, second=second, late=late)
    host.confirm("#give-up")
    host.until("!visit && !state.dialog", 1)
    sees(first, "aside", "Kim has left the room. You are the host now.")
    late.touch("#open-room")
    late.confirm("#give-up")
    look(8, first=first, second=second)

    first.touch("#open-room")
    sees(first, "awaited", "You are the host")
    first.touch("#table-settings summary")
    first.select("players", 2)
    second.until("visit.connection.seat === 1", 1)
    first.touch("#start")
    for person in (first, second):
        at_table(person)
    look(9, first=first, second=second)
    play_game([first, second])
    assert [line["games"] for line in second.tab.evaluate("visit.connection.room.tally")[-2:]] == [2, 2]
    second.touch("#open-room")
    sees(second, "records", "Game 2")
    look(10, first=first, second=second)


@pytest.mark.long
def test_an_earlier_game_is_reviewed_after_a_reload_and_a_new_deal_calls_the_reviewer_back(place, arrive, come):
    host = arrive(PHONE, place.url)
    friend = come("Kim", make_room(host, players=2, deck=24))
    for start in ("#start", "#next-game"):
        host.touch(start)
        for person in (host, friend):
            at_table(person)
        play_game([host, friend])
    friend.tab.reload()
    moves = [len(game["ending"]["record"]["moves"]) for game in friend.tab.evaluate("visit.pastGames")]
    assert len(set(moves)) == 2
    friend.until("visit.dealer.latest?.ending")
    for number in (1, 2, 1):
        friend.touch("#open-room")
        friend.touch(f"#records li:nth-child({number}) button")
        friend.await_words("Kim: accuracy", False)
        friend.await_words("Kim: accuracy")
        assert friend.read("journal_length") == moves[number - 1]
    host.touch("#next-game")
    at_table(friend)
    assert (friend.read("reviewing"), friend.read("view_talon")) == (0, 12)


@pytest.mark.long
def test_enter_in_the_name_makes_a_room_and_its_language_is_kept(place, arrive):
    host = arrive(PHONE, place.url)
    host.touch("#friends")
    host.type("#name", "Kim\n")
    sees(host, "seats", "Kim")
    host.touch("#lobby details:last-of-type summary")
    host.tab.select_option("#language", '"pl"')
    host.tab.reload()
    sees(host, "awaited", "Jesteś gospodarzem")


@pytest.mark.long
def test_the_log_opens_while_a_friend_moves_and_no_hint_is_offered(place, arrive, come):
    host = arrive(PHONE, place.url)
    friend = come("Kim", make_room(host, players=2, deck=24))
    host.touch("#start")
    for person in (host, friend):
        at_table(person)
    assert ("log" in host.bar(), "hint" in host.bar()) == (True, False)
    friend.touch("#press-log")
    friend.await_words("Bout 1")
    host.move(card := host.tab.evaluate("visit.dealer.latest.state.view.legal[0]"))
    friend.until("visit.isMyMove")
    friend.settle()
    friend.touch_words("back")
    friend.until("isAtTable() && peek('cursor_shown')")
    assert friend.read("view_attacks") == parse_move(card)


def test_a_link_to_no_room_says_so_and_a_wrong_code_stays_to_be_mended(place, arrive):
    stranger = arrive(PHONE, f"{place.url}r/12345678")
    sees(stranger, "door-trouble", "No room has that code.")
    stranger.type("#code", "8765 4321\n")
    stranger.until("!visit && state.door.trouble", 1)
    assert stranger.tab.input_value("#code") == "8765 4321"


@pytest.mark.parametrize(
    ("names", "plates"),
    [
        (["Alexander", "Alexandra", "Natasha"], ["Alexande", "Alexandr", "Natasha"]),
        (["Alexander", "Alexandra", None, None, None, "Natasha"], ["Al…er", "Al…ra", "", "", "", "Natasha"]),
        (["Kim", "Kim 2", "李明", "Boris", None], ["Kim1", "Kim2", "Guest3", "Boris4", ""]),
    ],
)
def test_no_two_plates_are_alike_even_where_the_table_shortens_them(open_page, names, plates):
    script = """(names) => durak["rooms/plates.js"].platesOf(
        names.map((name, at) => ({name, character: facts.characters[at]})))"""
    assert open_page(PHONE).evaluate(script, names) == plates
