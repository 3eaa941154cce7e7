"""The table and its controls, by what is drawn."""

from dataclasses import replace
from itertools import groupby, pairwise

import pytest

from durak_nes.ai.ending import WIN
from durak_nes.ai.levels import Thrifty
from durak_nes.ai.search import NO, OUT_OF_TICKS, is_searched
from durak_nes.ai.weights import CHARACTERS
from durak_nes.coach.hints import hint_for
from durak_nes.coach.proofs import prove
from durak_nes.game.beating import trumps_under
from durak_nes.game.cards import CARD_BITS, PASS, RED_JOKER, SAME_RANK, SHOW, TAKE, TRANSFER, members
from durak_nes.game.rules import DEFEND, LEAD, MORE, PHASES, PILE, THROW, Rules
from durak_nes.generate.art.colours import CLEAR
from durak_nes.harness.emulator import LEFT, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.staging import find_position, hoarding, thrifty
from durak_nes.saves.battery import Battery
from tests.cartridge.screen import ART, Screen, most_sprites_on_a_line

SUITS = ("clubs", "diamonds", "hearts", "spades")


def at(phase, wanted=lambda game: True, rules=None):
    return find_position(rules or Rules(), thrifty, lambda game: (game.seat, game.phase) == (0, phase) and wanted(game))


def some_playable(game):
    return 1 < len(game.legal) <= game.hands[0].bit_count() == 6


def pointed_card(pilot, cursor="hand"):
    screen = Screen(pilot.nes)
    tip = (screen.sprite(cursor)[0] + 7) // 8
    return next(reversed(screen.cards(range(20, 22), [tip - 1, tip]).values()), None)


def point_at(pilot, card):
    while pointed_card(pilot) != card:
        pilot.press(RIGHT)


def next_move(pilot, game):
    return pilot.game().history[len(game.history)][1]


def test_the_deal_flies_out_turns_the_trump_and_shows_the_lowest_for_two_seconds(power_on):
    pilot, flights, shown = power_on(), set(), []
    pilot.set_rules(Rules(), deal_number=42)
    pilot.set_seats(["pad_1", "normal", "normal"])
    pilot.tap(START)
    pilot.run(50)
    assert Screen(pilot.nes).says("table", "deal", deal="0000002A")
    game = pilot.game()
    _, leader, lowest = game.report[-1]
    assert leader != 0
    held_up = ART.cards("en")[lowest]
    held_up = replace(held_up, pixels=held_up.pixels.point(lambda code: CLEAR if code == ART.palette[1] else code))
    while not pilot.nes["journal_length"]:
        pilot.run(2)
        screen = Screen(pilot.nes)
        flights.add(pilot.nes.read("flying_x", 2))
        shown.append(
            (bool(screen.cards([14], [2])), screen.matches(held_up, pilot.nes.read("seat_columns", 3)[leader] * 8, 64))
        )
    spells = [(state, 2 * len(list(frames))) for state, frames in groupby(shown)]
    assert [state for state, _ in spells] == [(False, False), (True, False), (True, True), (True, False)]
    assert spells[1][1] >= 30
    assert 110 <= spells[2][1] <= 135
    assert len(flights) > 12


def test_the_table_names_everyone_and_marks_roles_and_has_one_gold_pointer(resume):
    position = at(DEFEND, lambda game: len(game.covers) == 1)
    pilot, game = resume(position), position[1]
    screen = Screen(pilot.nes)
    screen.check_table(game)
    assert screen.across() == []
    assert screen.says("prompt", "defend") or screen.says("item", "defend")
    assert all(screen.says(name, "name") for name in CHARACTERS[:3])
    assert screen.matches(next(ART.portraits[1].cells(32, 32)), 64, 16)
    backs = list(ART.backs.cells(16, 16))
    assert all(any(screen.matches(backs[seat], x, 64) for x in range(0, 256, 8)) for seat in (1, 2))
    assert screen.sprite("sword")[0] // 8 == 23
    assert screen.sprite("shield")[1] > 120
    assert screen.sprite(SUITS[game.trump % 4])
    assert screen.sprite("crown")
    assert [name for name in ("hand", "arrow", "aim", "turn") if screen.sprite(name)] == ["hand"]


def test_with_several_cards_to_beat_a_target_marks_the_next(resume):
    def wanted(game):
        return game.seat == 0 and game.phase == DEFEND and len(game.attacks) == len(game.covers) + 2 == 3

    screen = Screen(resume(find_position(Rules(transfer="play", lead="several"), thrifty, wanted)).nes)
    (column, _), _ = [*screen.cards([13], range(6, 32)).items()][1]
    assert screen.sprite("aim")[0] == column * 8 + 8


@pytest.mark.parametrize("sort", [0, 1])
@pytest.mark.parametrize("has_plain", [False, True])
def test_a_habitual_a_never_throws_in_a_trump(resume, has_plain, sort):
    def wanted(game):
        kinds = [game.trumps >> move & 1 for move in game.legal[:-1]]
        return game.seat == 0 and game.phase in (THROW, PILE) and kinds[:1] == [1] and (0 in kinds) == has_plain

    _, game = position = find_position(Rules(), thrifty, wanted)
    pilot = resume(position, option_sort=sort)
    pilot.press(A)
    move = pilot.game().history[len(game.history)][1]
    assert (move != PASS, game.trumps >> move & 1) == (has_plain, 0)


def test_a_hand_never_takes_less_width_than_a_smaller_one(resume):
    widths = []
    for size in range(6, 21):
        position = find_position(
            Rules(deck=52),
            hoarding(0),
            lambda game, size=size: game.seat == 0 and game.legal[1:] and game.counts[0] == size,
        )
        screen = Screen(resume(position).nes)
        screen.check_table(position[1])
        columns = [column for column, _ in screen.hand_places()]
        widths.append(max(columns) - min(columns) + (3 if size <= 18 else 2))
    assert widths == [18, 18, 18, *[20] * 12]


def test_no_card_wears_a_crown_before_the_trump_is_turned(power_on):
    pilot, crowned = power_on(), set()
    pilot.watch = lambda: (
        pilot.screen == "table" and crowned.add((pilot.nes["trump_up"], bool(Screen(pilot.nes).crowned())))
    )
    pilot.start_custom(
        Rules(),
        ["pad_1", "easy", "easy"],
        deal_number=find_position(Rules(), thrifty, lambda game: game.hands[0] & game.trumps)[0],
    )
    assert ((0, True) in crowned, (1, True) in crowned) == (False, True)


def test_a_joker_for_trumps_shows_both_suits_even_with_no_talon(resume):
    position = at(LEAD, lambda game: game.trump == RED_JOKER and not game.talon, Rules(deck=54))
    screen = Screen(resume(position).nes)
    screen.check_table(position[1])
    assert [bool(screen.sprite(suit)) for suit in SUITS] == [False, True, True, False]
    assert screen.crowned() == members(position[1].hands[0] & trumps_under(RED_JOKER))


def test_the_hand_is_sorted_and_the_cursor_wraps_through_the_take_item(resume):
    position = at(DEFEND, some_playable)
    pilot, game = resume(position), position[1]
    hand, trumps = Screen(pilot.nes).hand(), game.trumps
    assert hand == sorted(hand, key=lambda card: (trumps >> card & 1, (0, 1, 3, 2)[card % 4], card))
    assert pointed_card(pilot) in game.legal
    point_at(pilot, hand[0])
    walk = []
    for button in [RIGHT] * 7 + [LEFT] * 2:
        pilot.press(button)
        walk.append(pointed_card(pilot))
    assert walk == [*hand[1:], None, hand[0], None, hand[-1]]


def test_the_cursor_answers_on_the_next_frame_and_repeats_while_held(resume):
    pilot = resume(at(LEAD, lambda game: game.hands[0].bit_count() == 6))
    hand, seen = Screen(pilot.nes).hand(), []
    pilot.nes.pads[0] = RIGHT
    for _ in range(40):
        pilot.run()
        seen.append(pointed_card(pilot))
    assert seen[1] == hand[1]
    assert [card for card, _ in groupby(seen[1:])][:6] == [*hand[1:], hand[0]]


@pytest.mark.parametrize("button", [A, B])
def test_a_or_b_plays_the_card_which_flies_to_the_table(resume, button):
    position = at(LEAD)
    pilot, path = resume(position), []
    card = pointed_card(pilot)
    pilot.tap(button)
    while card not in Screen(pilot.nes).bout()[0]:
        pilot.run()
        path.append(pilot.nes["flying_y"])
        assert most_sprites_on_a_line(pilot.nes) <= 8
    assert next_move(pilot, position[1]) == card
    assert len(set(path)) > 8


@pytest.mark.parametrize(("phase", "name", "move"), [(DEFEND, "defend", TAKE), (THROW, "throw", PASS)])
def test_a_wrong_card_gets_its_reason_and_start_takes_or_passes(resume, phase, name, move):
    position = at(phase, some_playable)
    pilot, game = resume(position), position[1]
    assert Screen(pilot.nes).sprite("take" if move == TAKE else "pass")
    point_at(pilot, next(card for card in members(game.hands[0]) if card not in game.legal))
    pilot.press(A)
    assert Screen(pilot.nes).says("refuse", name)
    assert pilot.game().history == game.history
    pilot.press(START)
    assert next_move(pilot, game) == move


def test_start_does_not_skip_a_lead(resume):
    position = at(LEAD)
    pilot = resume(position)
    pilot.press(START)
    assert Screen(pilot.nes).says("refuse", "lead")
    assert pilot.game().history == position[1].history


def test_a_defender_with_no_answer_is_not_made_to_take_even_by_an_early_start(resume):
    pilot = resume(at(DEFEND, lambda game: game.legal == (TAKE,)))
    before = pilot.game().history
    pilot.run(600)
    assert pilot.game().history == before
    pilot.press(SELECT)
    pilot.tap(START)
    for _ in range(200):
        pilot.nes.pads[0] ^= START
        pilot.run()
    pilot.run(60)
    assert pilot.game().history == before


def test_forced_passes_take_no_visible_time(resume):
    pilot, moved_at = resume(at(LEAD)), {}
    pilot.watch = lambda: moved_at.setdefault(pilot.nes["journal_length"], pilot.nes.frame)
    for _, game in zip(range(8), pilot.turns(), strict=False):
        pilot.play(thrifty(game))
    history = pilot.game().history
    twice = [n for n, (first, second) in enumerate(pairwise(history), 1) if first[1] == second[1] == PASS]
    gaps = [moved_at[n + 1] - moved_at[n] for n in twice if n in moved_at and n + 1 in moved_at]
    assert twice
    assert max(gaps, default=0) <= 8


@pytest.mark.parametrize("way", [0, TRANSFER, SHOW])
def test_one_card_can_beat_transfer_or_be_shown(resume, way):
    def three_ways(game):
        return any(move & 0xC0 == SHOW and {move ^ SHOW, move ^ 0xC0} <= set(game.legal) for move in game.legal)

    position = at(DEFEND, three_ways, Rules(transfer="show"))
    pilot, game = resume(position), position[1]
    card = game.legal[-2] & CARD_BITS
    point_at(pilot, card)
    assert Screen(pilot.nes).says("prompt", "ways")
    pilot.press(A)
    assert Screen(pilot.nes).find("►Beat  Transfer  Show")
    pilot.press(B)
    assert not Screen(pilot.nes).find("Beat")
    for button in {0: [A], TRANSFER: [A, RIGHT], SHOW: [A, LEFT]}[way]:
        pilot.press(button)
    assert pilot.game().history == game.history
    pilot.press(A)
    assert next_move(pilot, game) == way | card


def test_several_cards_are_led_together_and_start_ends_the_lead(resume):
    position = at(
        MORE,
        lambda game: len(game.legal) > 2 and game.limit > 3 and not any(game.trumps >> move & 1 for move in game.legal),
        Rules(lead="several"),
    )
    pilot, game = resume(position), position[1]
    pilot.press(A)
    assert len(Screen(pilot.nes).bout()[0]) == len(game.attacks) + 1
    assert Screen(pilot.nes).says("prompt", "more")
    pilot.press(START)
    assert pilot.game().history[len(game.history) + 1] == (0, PASS)


@pytest.mark.parametrize("size", [7, 9, 18, 19, 39, 41, 48])
@pytest.mark.parametrize("holder", [0, 1])
def test_large_hands_are_readable_and_every_card_can_be_reached(resume, holder, size):
    rules = Rules(deck=54)

    def wanted(game):
        return game.seat == 0 and game.legal != (PASS,) and game.hands[holder].bit_count() == size

    position = find_position(rules, hoarding(holder), wanted)
    pilot, game = resume(position, training=1), position[1]
    screen = Screen(pilot.nes)
    screen.check_table(game)
    assert sorted(screen.across()) == members(game.hands[1] | game.hands[2])
    places, crowned = set(), set()
    for _ in range(game.hands[0].bit_count()):
        pilot.press(LEFT)
        places.add(pilot.nes["cursor"])
        assert most_sprites_on_a_line(pilot.nes) <= 8
        screen = Screen(pilot.nes)
        assert sorted(screen.hand()) == members(game.hands[0])
        crowned |= {*screen.crowned()}  # the cursor may lie over one
    assert len(places) == game.hands[0].bit_count()
    assert sorted(crowned) == members(game.hands[0] & game.trumps)


@pytest.mark.parametrize("players", [3, 6])
def test_six_covered_cards_are_readable_and_no_line_has_over_eight_sprites(resume, players):
    position = at(DEFEND, lambda game: len(game.covers) == 5 and len(game.legal) > 1, Rules(deck=54, players=players))
    pilot, game, bouts = resume(position, training=1), position[1], []
    assert sorted(Screen(pilot.nes).across()) == members(sum(game.hands[1:]))

    def watch():
        assert most_sprites_on_a_line(pilot.nes) <= 8
        bouts.append(Screen(pilot.nes).bout())

    pilot.watch = watch
    pilot.play(game.legal[0])
    assert [game.attacks, [*game.covers, game.legal[0]]] in bouts


def test_training_changes_nothing_but_the_picture(resume):
    histories = [resume(at(LEAD), training=training, option_speed=2).finish(Thrifty()).history for training in (0, 1)]
    assert histories[0] == histories[1]


def test_the_60_bout_draw_is_announced_and_explained(resume):
    rules, people = Rules(deck=54), ["pad_1"] * 3
    pilot = resume(find_position(rules, thrifty, lambda game: game.idle == 58), people)
    assert Screen(pilot.nes).says("table", "stuck", number=2)
    assert pilot.finish(Thrifty()).durak is None
    assert Screen(pilot.nes).says("over", "stuck")


def test_the_hint_is_pythons_and_changes_nothing(resume, rom):
    position = at(LEAD, rules=Rules(deck=24, transfer="show"))
    plain = resume(position, option_speed=2).finish(Thrifty()).history
    pilot, kinds = resume(position, option_speed=2), set()
    for game in pilot.turns():
        saved = Battery.read(bytes(pilot.nes.battery))
        pilot.press(UP)
        move = hint_for(game.view(), rom.network()).move
        kind = {PASS: "pass", TAKE: "take"}.get(move) or ("", "transfer", "show")[move >> 6] or PHASES[game.phase]
        assert pointed_card(pilot, "bulb") == (move & CARD_BITS if move < PASS else None)
        assert Screen(pilot.nes).says("hint", kind)
        assert not kinds or Battery.read(bytes(pilot.nes.battery)) == saved  # the first hint is noted
        kinds.add(kind)
        pilot.play(thrifty(game))
    assert pilot.game().history == plain
    assert len(kinds) >= 3


def test_picture_music_and_select_stay_alive_while_hard_thinks(resume):
    def long_thought(game):
        if game.seat != 0 or not is_searched(view := game.view()) or len(game.legal) < 2:
            return False
        return all(prove(view, move, WIN, NO, 5000)[0] == OUT_OF_TICKS for move in game.legal)

    pilot = resume(find_position(Rules(players=2), thrifty, lambda g: long_thought(g) and g.phase == LEAD))
    before, marks, tune = pilot.game().history, set(), set()
    pilot.tap(UP)
    for _ in range(34):
        pilot.run()
        marks.add(pilot.nes["oam"])
        tune.add(pilot.nes.read("steps_left", 4))
    assert pilot.nes["job_running"]
    assert len(marks) == 2
    assert len(tune) > 2
    pilot.tap(SELECT)
    pilot.run()
    assert pilot.screen == "title"
    pilot.settle()
    pilot.choose("continue")
    assert pilot.game().history == before
    Screen(pilot.nes).check_table(pilot.game())


@pytest.mark.parametrize("way", [TRANSFER, SHOW])
def test_after_a_hint_the_pop_up_opens_on_its_way(resume, rom, way):
    def hinted(game):
        if not any(move & 0xC0 == way and move & CARD_BITS in game.legal for move in game.legal):
            return False
        move = hint_for(game.view(), rom.network()).move
        return move & 0xC0 == way and move & CARD_BITS in game.legal

    position = at(DEFEND, hinted, Rules(transfer="show" if way == SHOW else "play"))
    pilot = resume(position)
    for button in (UP, A, A):
        pilot.press(button)
    assert next_move(pilot, position[1]) & 0xC0 == way


@pytest.mark.parametrize("reason", ["no_room", "too_late"])
def test_a_transfer_that_is_barred_gets_its_reason(resume, reason):
    def barred(game):
        return [card for card in members(game.hands[0] & SAME_RANK[game.attacks[0]]) if card not in game.legal]

    def wanted(game):
        return (
            barred(game) and bool(game.covers) == (reason == "too_late") and not any(64 <= m < PASS for m in game.legal)
        )

    position = at(DEFEND, wanted, Rules(transfer="play"))
    pilot = resume(position)
    point_at(pilot, barred(position[1])[0])
    pilot.press(A)
    assert Screen(pilot.nes).says("refuse", reason)


@pytest.mark.parametrize("players", [5, 6])
def test_long_names_side_by_side_stay_apart(resume, players):
    characters = bytes(map(CHARACTERS.index, ["nina", "oleg", "vera", "sasha", "masha", "boris"]))
    screen = Screen(resume(at(LEAD, rules=Rules(players=players)), characters=characters).nes)
    starts = [screen.find(name)[0][0] for name in ("Sasha", "Masha", "Boris")[: players - 3]]
    assert all(right - left > 5 for left, right in pairwise(starts))
