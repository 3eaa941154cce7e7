"""A whole evening in a room, by taps at phone size."""

import random

import pytest

from durak_nes.game.notation import parse_move
from tests.rooms.hosting import venue_in_thread
from tests.web.browsing import PHONE
from tests.web.test_rooms import DICE, at_table, make_room, play_game


@pytest.fixture
def place(assets):
    with venue_in_thread(assets=assets, dice=random.Random(DICE)) as place:
        yield place


@pytest.fixture
def come(arrive):
    def come_as(name, link):
        person = arrive(PHONE, link)
        person.type("#name", name)
        person.touch("#join")
        person.until("visit?.connection.room", 1)
        return person

    return come_as


def sees(person, element, text):
    person.until(f"byId('{element}').textContent.includes({text!r})", 1)


@pytest.mark.long
def test_friends_come_and_go(place, arrive, come, rom):
    host = arrive(PHONE, place.url)
    link = make_room(host, players=4, deck=24, teams="on")
    first, second = come("Alexander", link), come("Alexandra", f"{link}.")
    sees(first, "table-summary", "24")
    sees(second, "seats", "shown as Alex3")
    host.touch("#start")
    late = come("李明", link)
    sees(late, "aside", "will play in the next game")
    sees(host, "onlookers", "李明")
    for person in (host, first, second, late):
        at_table(person)
        person.tab.evaluate(f"nes.cpu.mem[{rom.symbols['option_speed'].address}] = 2")
    assert late.tab.evaluate("visit.dealer.latest.state.view.hand") == []

    hand = first.read("hand_cards", 6)
    first.tab.close()
    sees(second, "company", "away")
    first = come("Alexander", link)
    sees(first, "aside", "gives you your seat back")
    host.touch("#onlookers button")
    first.until(f"String(nes.cpu.mem.slice({(at := rom.symbols['hand_cards'].address)}, {at + 6})) === String({hand})")
    play_game([host, first, second])
    late.until("visit.connection.seat === 3")
    late.until(f"!isAtTable() && {late.listens}")

    host.touch("#open-room")
    for seat in (1, 2):
        host.touch(f"#seats li:nth-child({seat}) button:last-child")
    host.until("visit.connection.seat === 1 && visit.connection.room.host === 1", 1)
    sees(host, "tally", "Alexandra")
    assert "李明" not in host.text("#tally")
    host.confirm("#give-up")
    host.until("!visit && !state.dialog", 1)
    late.touch("#open-room")
    late.confirm("#give-up")

    first.touch("#open-room")
    sees(first, "awaited", "You are the host")
    first.touch("#table-settings summary")
    first.tab.select_option("select[name=players]", "2")
    second.until("visit.connection.seat === 1", 1)
    first.until("!byId('start').disabled", 1)
    first.touch("#start")
    for person in (first, second):
        at_table(person)
    play_game([first, second])
    assert [line["games"] for line in second.tab.evaluate("visit.connection.room.tally")[-2:]] == [2, 2]
    second.touch("#open-room")
    sees(second, "records", "Download game 2")


def test_enter_in_the_name_makes_a_room_and_its_language_is_kept(place, arrive):
    host = arrive(PHONE, place.url)
    host.touch("#friends")
    host.type("#name", "Kim\n")
    sees(host, "seats", "Kim")
    host.touch("#lobby details:last-of-type summary")
    host.tab.select_option("#language", '"pl"')
    host.tab.reload()
    sees(host, "awaited", "Jesteś gospodarzem")


def test_the_log_opens_while_a_friend_moves_and_no_hint_is_offered(place, arrive, come):
    host = arrive(PHONE, place.url)
    friend = come("Kim", make_room(host, players=2, deck=24))
    host.touch("#start")
    for person in (host, friend):
        at_table(person)
    assert ("log" in host.rows()[26], "hint" in host.rows()[26]) == (True, False)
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
