"""The bout log."""

from durak_nes.ai.levels import Random
from durak_nes.game import events
from durak_nes.game.chance import Stream
from durak_nes.game.records import Record
from durak_nes.game.rules import LEAD, Rules
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, A, B
from durak_nes.harness.staging import find_position, thrifty
from durak_nes.saves.format import JOURNAL_MOVES
from tests.cartridge.referee import name_of
from tests.cartridge.screen import Screen
from tests.samples import dawdle, long_game

VERBS = {events.COVERED: "beats", events.TRANSFERRED: "transfer", events.SHOWED: "show", events.TOOK: "take"}
VERBS[events.PASSED] = "pass"
LAYING = (events.ATTACKED, events.COVERED, events.TRANSFERRED)


def bouts_of(moves, played):
    """Once the game is over, the passes that seat 0 chose are kept."""
    game, bouts = Record.of(played).dealt(), []
    for _, move in played.history[:moves]:
        if game.phase == LEAD:
            bouts.append([])
        shows_pass = played.over and game.seat == 0 and len(game.legal) > 1
        bouts[-1] += [entry for entry in game.play(move) if shows_pass or entry[0] != events.PASSED]
    return bouts


def check_page(pilot, number, happenings):
    """Each of a bout's pages, from its last. Leaves the log at its first."""
    entries = [entry for entry in happenings if entry[0] in (events.ATTACKED, *VERBS)]
    attacks = [card for event, _, card in entries if event in (events.ATTACKED, events.TRANSFERRED)]
    covers = [card for event, _, card in entries if event == events.COVERED]
    ends = [(events.EVENTS[event], seat) for event, seat, _ in happenings if event in (events.BITO, events.PICKED_UP)]
    ending, ender = ends[0] if ends else ("open", 0)
    for first in [*range(len(entries) - 5, 0, -5), 0]:
        screen = Screen(pilot.nes)
        assert screen.tabletop() == [card for event, _, card in entries if event in LAYING]
        assert screen.says("log", "heading", figure=number)
        for index, (event, seat, card) in enumerate(entries[first : first + 5]):
            row = 12 + 2 * index
            named = [attacks[covers.index(card)], card] if event == events.COVERED else [card]
            assert screen.named_cards(row) == ([] if event in (events.TOOK, events.PASSED) else named)
            assert (3, row) in screen.find(screen.text(name_of(pilot, seat), "name"))
            verb = VERBS.get(event, "throw" if first + index else "attack")
            assert (10, row) in screen.find(screen.text("log", verb))
        more = first + 5 < len(entries)
        assert screen.says("log", "more" if more else ending, name=screen.text(name_of(pilot, ender), "name"))
        if first:
            pilot.press(LEFT)


def test_the_log_matches_the_moves(resume):
    stream = Stream(1)

    def varied(game):
        return game.seat == 0 and game.covers and {1, 2} <= {move >> 6 for _, move in game.history}

    position = find_position(Rules(transfer="show"), lambda game: Random().choose(game.view(), stream), varied)
    pilot = resume(position, option_speed=2)
    game = pilot.game()
    bouts = bouts_of(None, game)
    pilot.press(DOWN)
    for number in range(len(bouts), 0, -1):
        check_page(pilot, number, bouts[number - 1])
        pilot.press(LEFT)
    pilot.press(RIGHT)
    assert Screen(pilot.nes).says("log", "heading", figure=1)
    pilot.press(B)
    assert (pilot.screen, pilot.game().history) == ("table", game.history)


def test_play_goes_on_beyond_a_full_journal_and_the_log_says_where_it_stops(resume):
    deal_number, game = long_game(JOURNAL_MOVES - 6)
    pilot = resume((deal_number, game), ["pad_1"] * 6, option_speed=2)
    for _ in range(14):
        if not pilot.nes["hand_open"]:
            pilot.press(A)
        Screen(pilot.nes).check_table(game)
        pilot.play(move := dawdle(game))
        game.play(move)
    pilot.press(A)
    pilot.press(DOWN)
    bouts = bouts_of(JOURNAL_MOVES, game)
    assert len(bouts) > 255
    check_page(pilot, len(bouts), bouts[-1])
    assert Screen(pilot.nes).says("log", "full")
    pilot.press(LEFT)
    check_page(pilot, len(bouts) - 1, bouts[-2])
    pilot.press(B)
    pilot.press(A)
    Screen(pilot.nes).check_table(game)


def test_a_full_bout_takes_several_pages(resume):
    position = find_position(Rules(players=6), thrifty, lambda game: game.seat == 0 and len(game.covers) == 5)
    pilot, bouts = resume(position), bouts_of(None, position[1])
    pilot.press(DOWN)
    check_page(pilot, len(bouts), bouts[-1])
    while Screen(pilot.nes).says("log", "more"):
        pilot.press(RIGHT)
    check_page(pilot, len(bouts), bouts[-1])
