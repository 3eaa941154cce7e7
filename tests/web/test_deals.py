"""The deal of the day, and sending a game to a friend."""

from datetime import UTC, datetime

import pytest

from durak_nes.ai.levels import Hard
from durak_nes.game.chance import Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.notation import move_name
from durak_nes.game.rules import Rules
from durak_nes.harness.machine import Machine
from durak_nes.harness.staging import battery_of, find_position, thrifty
from durak_nes.harness.verify import Verifier
from durak_nes.ladder.codes import DAILY_RUNGS, code_of, daily_table
from durak_nes.saves.battery import last_game
from durak_nes.saves.format import STATUSES
from tests.web.browsing import DESKTOP, PHONE, PRELUDE
from tests.web.person import Person


def at(day, hour):
    """A prelude in which it is this hour of a day in March 2027, in Greenwich."""
    moment = int(datetime(2027, 3, day, hour, tzinfo=UTC).timestamp() * 1000)
    return f"""{PRELUDE}
        window.moment = {moment};
        window.Date = class extends Date {{ constructor(...parts) {{ super(...(parts.length ? parts : [moment])); }} }};
    """


def game_of(person):
    return last_game(bytes(person.tab.evaluate("Array.from(battery())")), "").played()


def start_daily(person):
    person.touch("#open-daily")
    person.touch("#play-daily")
    person.until("isAtTable()")
    person.settle()


@pytest.mark.long
def test_a_date_has_one_deal_in_every_time_zone_with_no_network(open_page, rom):
    decks = []
    for zone, day, hour in (("Asia/Vladivostok", 9, 15), ("America/Los_Angeles", 11, 6), ("Asia/Vladivostok", 10, 15)):
        person = Person(open_page({**DESKTOP, "timezone_id": zone}, at(day, hour)), rom)
        start_daily(person)
        number = bytes(person.read("deal_number", 4))
        assert [bytes(person.read(name, 3)) for name in daily_table("pad_1")] == [*daily_table("pad_1").values()]
        code = person.tab.evaluate("durak['deals/codes.js'].dailyCode(durak['deals/daily.js'].localDate())")
        assert code == code_of(daily_table("pad_1") | {"deal_number": number})
        decks.append(game_of(person).deck)
    assert decks[0] == decks[1] != decks[2]


def fate_of(game):
    is_last = game.durak is None and game.out_places[0] in (0, max(game.out_places))
    return (
        "the durak" if game.durak == 0 else "a draw" if is_last else ("out first", "out second")[game.out_places[0] - 1]
    )


def hards_game(rom, number):
    players = Verifier(Machine(rom)).players
    seats = [Hard(rom.network()), *[players[f"rung:{rung}"] for rung in DAILY_RUNGS]]
    game, stream = Game(Rules(), deck_of(Rules(), number)), Stream(number)
    while not game.over:
        game.play(seats[game.seat].choose(game.view(), stream))
    return game


def finish(person):
    while not (game := game_of(person)).over:
        if game.out & 1:
            person.tab.keyboard.press("x")
            person.tab.evaluate("play(60)")
        else:
            person.move(move_name(thrifty(game)))
            person.until(f"{person.listens} || peek('view_out')")
    person.until("!byId('see-daily').hidden")
    return game


@pytest.mark.long
def test_a_day_is_told_with_hards_fate_and_a_streak_that_a_missed_day_ends(open_page, rom):
    person = Person(open_page(PHONE, at(10, 12)), rom, True)
    person.tab.evaluate(
        "localStorage.setItem('durak-nes-daily', JSON.stringify({date: '2027-03-09', streak: 4, hardsFate: 'safe'}))"
    )
    start_daily(person)
    person.move(move_name(thrifty(game_of(person))))
    person.settle()
    history = game_of(person).history
    person.tab.reload()
    start_daily(person)
    assert game_of(person).history == history

    game = finish(person)
    person.touch("#see-daily")
    person.until("!byId('copy-daily').disabled")
    _, mine, hards, streak = person.tab.input_value("#daily-line").splitlines()
    number = int.from_bytes(person.read("deal_number", 4), "little")
    assert (mine.endswith(fate_of(game)), hards.endswith(fate_of(hards_game(rom, number))), streak[-1]) == (
        True,
        True,
        "5",
    )
    for days, is_hidden in ((1, False), (1, True)):
        person.tab.evaluate(f"moment += {days * 86_400_000}; play(2)")
        assert person.tab.is_hidden("#daily-streak") == is_hidden


@pytest.mark.long
def test_a_finished_games_link_deals_a_friend_the_same_cards(open_page, rom):
    deal_number, game = find_position(Rules(deck=24), thrifty, lambda game: game.over)
    save = battery_of(deal_number, game, ["pad_1", "easy", "hard"], status=STATUSES.index("between"), match_length=3)
    person = Person(open_page(DESKTOP, save=save), rom)
    person.settle()
    assert person.tab.is_hidden("#open-sending")
    person.tab.keyboard.press("Enter")
    person.touch("#open-sending")
    code = person.text("#sent-code").lower().replace("0", "o").replace(" ", "-")

    friend = Person(open_page(DESKTOP), rom)
    address = friend.tab.url
    friend.tab.goto(f"{address}#deal=NOT-A-DEAL-U")
    friend.until("state.notice?.word === 'not_a_deal'")
    friend.tab.goto(f"{address}#deal={code}.")
    friend.until("isAtTable()")
    friend.settle()
    assert (game_of(friend).deck, friend.read("kinds", 3), friend.tab.url) == (
        game.deck,
        person.read("kinds", 3),
        address,
    )
