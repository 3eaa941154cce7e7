"""Rooms through the page, against a server of the test's own."""

import json
import random
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest

from durak_nes.ai.weights import Weights
from durak_nes.coach.review import review
from durak_nes.dealer.mailbox import Outcome, Seating, events_snapshot, memory_snapshot, record_snapshot, view_snapshot
from durak_nes.game.cards import NONE
from durak_nes.game.chance import deck_of
from durak_nes.game.engine import Game
from durak_nes.game.protocol import view_from_json, view_to_json
from durak_nes.game.records import Record
from durak_nes.generate.inputs import Inputs
from durak_nes.rom.build import build_rom
from durak_nes.rooms import messages
from durak_nes.rooms.room import Room, RoomSettings
from durak_nes.web.page import Site, page
from tests.lab.test_bots import wait_for
from tests.rooms.hosting import QUICK, venue_in_thread
from tests.samples import pairwise_tables
from tests.web.browsing import DESKTOP, PHONE, PLAIN_HOST, PRELUDE
from tests.web.firefox import firefox_tab
from tests.web.person import Person

KEY = "localStorage.getItem('durak-nes-battery')"
# The first deal of these dice has seat 0 lead at a table of two or three with 24 cards.
DICE = 3
KEEP_RECORDS = """
    window.records = [];
    const hear = visit.hear.bind(visit);
    visit.hear = (message, isRejoin) => (message.record && records.push(message.record), hear(message, isRejoin));
    null;
"""


@pytest.fixture
def place(assets):
    with venue_in_thread(assets=assets, dice=random.Random(DICE)) as place:
        yield place


def make_room(host, **settings):
    host.touch("#friends")
    host.touch("#make-room")
    host.touch("#table-settings summary")
    for name, value in settings.items():
        host.tab.select_option(f"select[name={name}]", json.dumps(value))
        host.until(f"({{...visit.connection.room, ...visit.connection.room.rules}}).{name} === {json.dumps(value)}", 1)
    return host.tab.input_value("#link")


def at_table(person):
    person.until(f"visit?.dealer.isShown && isAtTable() && ({person.listens} || peek('request') === 2)")
    person.tab.evaluate("play(20)")


def play_game(people):
    """Everyone plays the first legal move, until every console shows the ending."""
    ended = set()
    for _ in range(3000):
        for person in set(people) - ended:
            asked = person.tab.evaluate(
                f"for (let n = 0; n < 300 && (!n || !{person.listens} && !peek('request')); n++) play(1);"
                f"{person.listens} && (isAtTable() ? visit.dealer.latest.state.view.legal[0] : 'end')"
            )
            if asked == "end":
                ended.add(person)
            elif isinstance(asked, str):
                person.move(asked)
        if len(ended) == len(people):
            return
    pytest.fail("the game never ended")


@pytest.mark.long
def test_three_browsers_and_a_computer_finish_a_match(place, arrive, rom, tmp_path, durak):
    with firefox_tab(tmp_path / "firefox") as tab:
        host = arrive(DESKTOP, place.url)
        link = make_room(host, players=4, deck=24, match=3)
        phone = arrive({**PHONE, "locale": "ru-RU"}, link)
        phone.touch("#join")
        tab.goto(place.url)
        tab.evaluate(f"{PRELUDE}; 0")
        typist = Person(tab, rom)
        typist.touch("#friends")
        typist.type("#name", "Kim")
        typist.type("#code", f"{link[-8:-4]} {link[-4:]}")
        typist.touch("#join")
        host.until("visit.connection.room.seats.filter(({present}) => present).length === 3", 1)
        assert "Kim" in host.text("#seats")
        host.tab.evaluate(KEEP_RECORDS)
        people = [host, phone, typist]
        for person in people:
            person.tab.evaluate(f"nes.cpu.mem[{rom.symbols['option_speed'].address}] = 2")
        host.touch("#start")
        while True:
            for person in people:
                person.until("isAtTable()")
            play_game(people)
            losses = host.tab.evaluate("visit.connection.room.losses")
            assert all(person.read("table_losses", 4) == losses for person in people)
            if 3 in losses:
                break
            host.touch_words("START")
    records = host.tab.evaluate("records")
    replays = durak("replay", "-", "--json", stdin="\n".join(map(json.dumps, records))).splitlines()
    duraks = [game["durak"] for game in map(json.loads, replays) if game["over"]]
    assert ([duraks.count(seat) for seat in range(4)], len(duraks)) == (losses, len(records))


@pytest.mark.long
def test_a_reload_and_a_restart_cost_nothing_and_the_solo_game_is_untouched(assets, arrive):
    with venue_in_thread(assets=assets, dice=random.Random(DICE)) as place:
        host = arrive(PHONE, place.url)
        host.touch_words("Durak 24")
        host.settle()
        solo = host.tab.evaluate(KEY)
        make_room(host, players=2, deck=24)
        host.touch("#start")
        at_table(host)
        hand = host.read("hand_cards", 6)
        assert host.tab.title().startswith("● Your move")
        host.tab.reload()
        at_table(host)
        assert host.read("hand_cards", 6) == hand
    host.until("byId('room-status').textContent === 'Reconnecting…'")
    host.move(card := host.tab.evaluate("visit.dealer.latest.state.view.legal.at(-1)"))
    with venue_in_thread(assets=assets, port=int(place.url.split(":")[-1][:-1])):
        host.until("visit.dealer.latest.state.view.history.length > 1")
        assert host.tab.evaluate("visit.dealer.latest.state.view.history[0]") == [0, card]
        at_table(host)
        host.touch("#show-pad")
        host.touch("[data-button=SELECT]")
        host.touch("#lobby .close")
        at_table(host)
        host.touch("#open-room")
        host.touch("#step-out")
        host.settle()
        assert host.tab.evaluate(KEY) == solo
        host.touch_words("Continue")
        host.settle()
        assert (host.read("table_seats"), host.read("cursor_shown")) == (3, 1)
        host.touch("#friends")
        host.touch("#return")
        at_table(host)


@pytest.mark.long
def test_over_plain_http_names_stay_text_and_phrases_reach_each_table_in_its_language(place, arrive):
    host = arrive(DESKTOP, place.url.replace("127.0.0.1", PLAIN_HOST))
    link = make_room(host, deck=24)
    host.touch("#copy")
    assert (host.tab.evaluate("isSecureContext"), host.text("#copy")) == (False, "Copied")
    friends = [arrive({**PHONE, "locale": "ru"}, link), arrive(PHONE, link)]
    for friend, name in zip(friends, ["Жаннэт", "<img src onerror=x()>"], strict=True):
        friend.type("#name", name)
        friend.touch("#join")
        friend.touch("#lobby h1")
    host.until("visit.connection.room.seats[2].present", 1)
    assert "<img src onerror=x()>" in host.text("#seats")
    assert all(quote(link, safe="") in host.tab.get_attribute(name, "href") for name in ("#whatsapp", "#telegram"))
    host.until("byId('qr').naturalWidth", 1)
    host.touch("#start")
    for person in (host, friends[0]):
        at_table(person)
    glyphs = host.tab.evaluate("facts.languages.en.glyphs")
    drawn = [glyphs[str(number)] for number in host.read("table_names", 24)[8:]]
    assert all(letter in alike for letter, alike in zip("Жаннэт  img     ", drawn, strict=True))
    friends[0].touch("#open-phrases")
    said = friends[0].text("#phrase-list button")
    friends[0].touch("#phrase-list button")
    host.await_words("Sit up straight")
    friends[0].until(f"byId('aside').textContent.includes({json.dumps(f'Жаннэт: {said}')})")
    host.await_words("Sit up straight", False)
    assert host.read("cursor_shown")


@pytest.mark.long
def test_the_countdown_shows_and_a_touch_takes_the_seat_back(assets, arrive):
    pace = replace(QUICK, clock=2, defence=60)
    with venue_in_thread(assets=assets, dice=random.Random(DICE), pace=pace) as place:
        host = arrive(PHONE, place.url)
        make_room(host, players=2, deck=24)
        host.touch("#start")
        host.until("/^Your move: [12] s$/.test(byId('room-status').textContent)", 1)
        host.until("byId('room-status').textContent.includes('A computer is playing for you')")
        host.until("peek('view_attack_count') && peek('request')")
        host.touch_pixel(128, 100)
        host.until("!visit.connection.room.seats[0].stood_in", 1)


@pytest.mark.long
def test_a_preset_makes_teams_and_a_friend_chooses_a_partner(place, arrive):
    link = make_room(host := arrive(DESKTOP, place.url))
    host.tab.select_option("select[name=preset]", '"teams"')
    friend = arrive(PHONE, link)
    friend.touch("#join")
    friend.touch("#seats li:nth-child(3) button:last-child")
    host.until("visit.connection.room.seats[2]?.present", 1)
    assert "your partner" in host.text("#seats li:nth-child(3)")
    host.touch("#start")
    at_table(friend)
    assert [friend.read(name) for name in ("view_seat", "table_teams", "table_seats")] == [2, 1, 4]


def test_a_line_that_dies_without_a_word_is_opened_again(place, arrive):
    host = arrive(DESKTOP, place.url)
    host.tab.clock.install()
    code = make_room(host)[-8:]
    (line,) = place.hall.tables[code]._connections.values()
    line.send = lambda message: None
    for _ in range(2):
        host.tab.clock.fast_forward(13_000)
    assert wait_for(lambda: code in place.hall.tables and place.hall.tables[code]._connections.get(0, line) is not line)


@pytest.mark.long
def test_a_lost_welcome_leaves_no_seat_behind(place, arrive):
    link = make_room(arrive(DESKTOP, place.url))
    table = place.hall.tables[link[-8:]]
    friend = arrive(DESKTOP, link)
    friend.tab.evaluate("Object.defineProperty(WebSocket.prototype, 'onmessage', {set() {}}); null")
    friend.touch("#join")
    assert wait_for(lambda: table.room.people[1])
    friend = arrive(DESKTOP, link, beside=friend.tab)
    friend.touch("#join")
    friend.touch("#lobby h1")
    assert (friend.tab.evaluate("visit.connection.seat"), table.room.people[2]) == (1, None)


@pytest.mark.long
def test_a_wrong_code_a_second_tab_and_being_turned_out_are_told(place, arrive):
    stranger = arrive(DESKTOP, f"{place.url}r/00000000")
    stranger.until("byId('door-trouble').textContent === 'No room has that code.'", 1)
    link = make_room(host := arrive(DESKTOP, place.url))
    stranger.type("#code", link)
    stranger.touch("#join")
    stranger.touch("#lobby h1")
    second = arrive(DESKTOP, link, beside=stranger.tab)
    stranger.until("byId('door-trouble').textContent.includes('another tab')", 1)
    host.confirm("#seats li:nth-child(2) button")
    second.until("byId('door-trouble').textContent.includes('no longer')", 1)


@pytest.mark.long
def test_a_static_page_uses_a_server_elsewhere(place, arrive, durak, monkeypatch, rom):
    monkeypatch.setattr("durak_nes.cli.playing.built_rom", lambda *_: rom)
    assert "not a web address" in durak("web", "--server", "javascript:x()", fails=True)
    durak("web", "-o", "durak.html", "--server", place.url.rstrip("/"))
    host = arrive(DESKTOP, Path("durak.html").absolute().as_uri())
    assert make_room(host).startswith(f"{place.url}r/")
    host.tab.reload()
    host.touch("#start")
    at_table(host)


def test_a_mods_text_cannot_end_the_pages_script(html, cache):
    Path("mod/text").mkdir(parents=True)
    Path("mod/text/en.txt").write_text("[nina]\nattack = </script><!--\n")
    modded = page(build_rom(Inputs.find(Path("mod")), Weights(), cache), Site())
    assert "/script><!--" in modded.replace("\\u003c", "<")
    assert modded.count("</script>") == html.count("</script>")


@pytest.mark.long
def test_the_page_writes_the_same_snapshots_as_a_python_host(open_page):
    tab, dice = open_page(DESKTOP), random.Random(0)
    moments, expected = [], []
    for number, rules in enumerate(pairwise_tables()):
        game, seat = Game(rules, deck_of(rules, number)), dice.randrange(rules.players)
        room = Room(RoomSettings(rules), deck=bytes(game.deck))
        while not game.over:
            game.play(dice.choice([game.legal[0], game.legal[0], dice.choice(game.legal)]))
            state = messages.states(room, game, {seat: game.events(seat)}, None)[seat]
            moments.append({"state": state, "ending": messages.over(room, game) if game.over else None})
            letter = view_snapshot(game.view(seat), NONE if game.over else game.seat, Outcome.of(game), Seating())
            expected.append(letter | events_snapshot(game.events(seat)))
    script = """(text) => JSON.stringify(JSON.parse(text).map((moment) => {
        const {viewSnapshot, eventsSnapshot} = durak["rooms/snapshots.js"];
        return Object.entries({...viewSnapshot(moment), ...eventsSnapshot(moment.state.events)})
            .map(([name, value]) => [name, [value].flat().map(Number)]);
    }))"""
    for fields, wanted in zip(json.loads(tab.evaluate(script, json.dumps(moments))), expected, strict=True):
        assert {name: bytes(values) for name, values in fields}.items() <= wanted.items()


def test_the_page_writes_the_same_card_memory_and_record_as_a_python_host(open_page):
    tab, dice = open_page(DESKTOP), random.Random(0)
    script = """([view, record]) => {
        const {memorySnapshot, recordSnapshot} = durak["rooms/snapshots.js"];
        const parts = [0, 44, 88, 9999].map((at) => recordSnapshot(record, at).event_cards);
        return [memorySnapshot(view).view_holders, parts];
    }"""
    for number, rules in enumerate(pairwise_tables()):
        game = Game(rules, deck_of(rules, number), number % 2 or None)
        while len(game.history) < 20 + 3 * number and not game.over:
            game.play(dice.choice(game.legal))
        holders, parts = tab.evaluate(script, [view_to_json(game.view(0)), Record.of(game).to_json()])
        assert bytes(holders) == memory_snapshot(game.view(0))["view_holders"]
        assert [*map(bytes, parts)] == [record_snapshot(Record.of(game), at)["event_cards"] for at in (0, 44, 88, 9999)]


@pytest.mark.long
def test_a_host_who_steps_out_and_comes_back_can_still_change_the_table_and_turn_a_guest_out(place, arrive):
    link = make_room(host := arrive(DESKTOP, place.url))
    (guest := arrive(DESKTOP, link)).touch("#join")
    host.until("visit.connection.room.seats[1].present", 1)
    for selector in ("#step-out", "#friends", "#return", "#lobby h1"):
        host.touch(selector)
    host.tab.select_option("select[name=deck]", "24")
    guest.until("document.querySelector('select[name=deck]')?.value === '24'", 1)
    host.confirm("#seats li:nth-child(2) button")
    guest.until("byId('door-trouble').textContent.includes('no longer')", 1)


def test_a_setting_that_never_reached_the_server_is_not_shown_as_made(place, arrive):
    make_room(host := arrive(DESKTOP, place.url))
    host.tab.evaluate("visit.connection.close()")
    host.tab.select_option("select[name=deck]", "24")
    assert host.tab.input_value("select[name=deck]") == "36"


@pytest.mark.long
def test_a_newcomer_gets_the_lobby_while_the_others_go_on_looking_at_their_ending(place, arrive):
    link = make_room(host := arrive(DESKTOP, place.url), players=2, deck=24)
    host.touch("#start")
    host.until("isAtTable()")
    play_game([host])
    ending = host.rows()
    (newcomer := arrive(PHONE, link)).type("#name", "Late")
    newcomer.touch("#join")
    host.until("visit.connection.room.seats[1].present")
    newcomer.until("byId('lobby').open && state.frames > 300")
    assert (newcomer.read("dealer"), host.rows()) == (0, ending)
    host.touch_words("START")
    host.until("isAtTable()")
    at_table(newcomer)


@pytest.mark.long
def test_a_guest_is_offered_the_next_game_once_the_host_is_silent(assets, arrive):
    with venue_in_thread(assets=assets, dice=random.Random(DICE), pace=replace(QUICK, host_silence=1)) as place:
        link = make_room(host := arrive(DESKTOP, place.url), players=2, deck=24, match=3)
        (guest := arrive(PHONE, link)).touch("#join")
        host.until("visit.connection.room.seats[1].present", 1)
        host.touch("#start")
        for person in (host, guest):
            person.until("isAtTable()")
        play_game([host, guest])
        guest.until("byId('room-status').textContent.includes('anyone can start')")
        guest.touch("#next-game")
        at_table(host)


@pytest.mark.long
def test_the_screen_is_kept_on_during_a_match_and_no_longer(place, arrive):
    host = arrive(DESKTOP, place.url)
    host.tab.evaluate(
        "window.locks = 0; navigator.wakeLock.request = async () => (locks++, {release: () => locks--}); 0"
    )
    make_room(host)
    assert host.tab.evaluate("locks") == 0
    host.touch("#start")
    host.until("locks === 1", 1)
    host.touch("#open-room")
    host.touch("#step-out")
    host.until("locks === 0", 1)


@pytest.mark.long
def test_a_rooms_game_has_the_card_memory_and_is_reviewed_until_the_host_deals_again(place, arrive, rom):
    host = arrive(PHONE, place.url)
    link = make_room(host, deck=24, players=2, spades="own")
    guest = arrive(DESKTOP, link)
    guest.type("#name", "Kim")
    guest.touch("#join")
    host.until("visit.connection.room.seats[1].name")
    host.touch("#start")
    for person in (host, guest):
        at_table(person)
    guest.tab.evaluate(KEEP_RECORDS)
    for key in ("ArrowDown", "ArrowDown"):
        host.tab.keyboard.press(key)
        host.settle()
    view = view_from_json(host.tab.evaluate("visit.dealer.latest.state.view"))
    assert bytes(host.read("view_holders", 54)) == memory_snapshot(view)["view_holders"]
    host.touch_words("B")
    at_table(host)
    play_game([host, guest])

    guest.tab.evaluate("play(60)")
    guest.touch_words("review")
    guest.until("peek('review_stage') === 2", 200)
    expected = review(Record.from_json(guest.tab.evaluate("records[0]")), 1, rom.network())
    assert (guest.read("review_chances", len(expected.chances)), guest.read("mark_count")) == (
        expected.chances,
        len(expected.marks),
    )
    guest.await_words(f"Kim: accuracy {expected.accuracy}%")
    assert guest.tab.is_hidden("#lobby")
    host.tab.evaluate("play(60)")
    host.touch_words("START")
    at_table(host)
    at_table(guest)
    assert (guest.read("reviewing"), guest.read("view_talon")) == (0, 12)
