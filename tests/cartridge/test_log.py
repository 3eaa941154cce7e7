"""The bout log."""

from durak_nes.ai.levels import Random, Thrifty
from durak_nes.game import engine
from durak_nes.game.cards import TAKE
from durak_nes.game.chance import Stream
from durak_nes.game.records import Record
from durak_nes.game.rules import LEAD, Rules
from durak_nes.game.saves import JOURNAL_BYTES
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, A, B
from durak_nes.harness.staging import find_position
from tests.cartridge.referee import name_of
from tests.cartridge.screen import Screen

VERBS = {engine.COVERED: "cover", engine.TRANSFERRED: "transfer", engine.SHOWED: "show", engine.TOOK: "take"}


def bouts_of(moves, played):
    game, bouts = Record.of(played).dealt(), []
    for _, move in played.history[:moves]:
        if game.phase == LEAD:
            bouts.append([])
        bouts[-1] += game.play(move)
    return bouts


def check_page(pilot, number, events):
    screen = Screen(pilot.nes)
    assert screen.says("log", "heading", figure=number)
    entries = [entry for entry in events if entry[0] in (engine.ATTACKED, *VERBS)]
    for index, (event, seat, card) in enumerate(entries):
        column, row = 2 + 14 * (index // 8), 5 + 2 * (index % 8)
        assert screen.cards([row], [column]) == ({} if event == engine.TOOK else {(column, row): card})
        assert (column + 4, row) in screen.find(screen.text(name_of(pilot, seat), "name"))
        verb = VERBS.get(event, "throw" if index else "attack")
        assert (column + 4, row + 1) in screen.find(screen.text("log", verb))
    assert len(screen.cards()) == sum(event != engine.TOOK for event, _, _ in entries)
    ends = [(engine.EVENTS[event], seat) for event, seat, _ in events if event in (engine.BITO, engine.PICKED_UP)]
    ending, seat = ends[0] if ends else ("open", 0)
    assert screen.says("log", ending, name=screen.text(name_of(pilot, seat), "name"))


def test_the_log_matches_the_moves_during_and_after_a_game(resume):
    stream = Stream(1)

    def varied(game):
        return game.seat == 0 and game.covers and {1, 2} <= {move >> 6 for _, move in game.history}

    position = find_position(Rules(transfer="show"), lambda game: Random().choose(game.view(), stream), varied)
    pilot = resume(position, option_speed=2)
    for screen in ("table", "game_over"):
        game = pilot.game()
        bouts = bouts_of(None, game)
        pilot.press(DOWN)
        for number in range(len(bouts), 0, -1):
            check_page(pilot, number, bouts[number - 1])
            pilot.press(LEFT)
        pilot.press(RIGHT)
        check_page(pilot, 1, bouts[0])
        pilot.press(B)
        assert (pilot.screen, pilot.game().history) == (screen, game.history)
        pilot.finish(Thrifty())


def test_play_goes_on_beyond_a_full_journal_and_the_log_says_where_it_stops(resume):
    def dawdle(game):
        """Cards circle among six, and one is beaten only to put off the 60-bout draw."""
        if game.phase == LEAD:
            return game.legal[0]
        return game.legal[0] if game.idle > 50 and game.legal[-1] == TAKE else game.legal[-1]

    rules = Rules(deck=54, players=6)
    deal_number, game = find_position(rules, dawdle, lambda game: len(game.history) == JOURNAL_BYTES - 6)
    pilot = resume((deal_number, game), ["pad_1"] * 6, option_speed=2)
    for _ in range(14):
        if not pilot.nes["hand_open"]:
            pilot.press(A)
        Screen(pilot.nes).check_table(game)
        pilot.play(move := dawdle(game))
        game.play(move)
    pilot.press(A)
    pilot.press(DOWN)
    bouts = bouts_of(JOURNAL_BYTES, game)
    assert len(bouts) > 255
    check_page(pilot, len(bouts), bouts[-1])
    assert Screen(pilot.nes).says("log", "full")
    pilot.press(LEFT)
    check_page(pilot, len(bouts) - 1, bouts[-2])
    pilot.press(B)
    pilot.press(A)
    Screen(pilot.nes).check_table(game)
