"""Deals' codes: the ROM's against Python's, and a friend's game from one console to another."""

import random

import pytest

from durak_nes.dealer.mailbox import CALLS
from durak_nes.dealer.seats import KINDS, kind_code
from durak_nes.game.cards import NONE
from durak_nes.game.rules import Rules, every_table
from durak_nes.harness.emulator import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from durak_nes.harness.staging import find_position, thrifty
from durak_nes.ladder.codes import ALPHABET, CODE_SYMBOLS, USUAL, code_of, symbols_of
from durak_nes.saves.format import GAME, STATUSES
from tests.cartridge.screen import Screen

TABLES = list(every_table())


def random_fields(dice):
    rules = dice.choice(TABLES)
    return rules, {
        "deal_number": dice.randbytes(4),
        "rules": bytes(rules),
        "leader": bytes([dice.choice([NONE, *range(rules.players)])]),
        "kinds": bytes(dice.choices(range(len(KINDS)), k=6)),
        "characters": bytes(dice.sample(range(6), 6)),
    }


def is_read(machine, symbols):
    machine.write("table_code", bytes(symbols))
    machine.call("read_code")
    return bool(machine.p & machine.CARRY)


def test_the_rom_writes_pythons_code_and_reads_the_table_back(machine):
    dice = random.Random(0)
    for _ in range(60):
        rules, fields = random_fields(dice)
        for name, data in {**fields, "players": bytes([rules.players])}.items():
            machine.write(name, data)
        machine.call("write_code")
        assert [*machine.read("table_code", CODE_SYMBOLS)] == symbols_of(fields)
        assert is_read(machine, symbols_of(fields))
        read = GAME.fields(machine.read("setting", GAME.offsets["players"]))
        for name, data in fields.items():
            size = rules.players if name in ("kinds", "characters") else len(data)
            assert read[name][:size] == data[:size], name


def test_any_one_wrong_symbol_and_any_two_neighbours_changed_round_are_refused(machine):
    dice = random.Random(1)
    code = symbols_of(random_fields(dice)[1])
    for at in range(CODE_SYMBOLS):
        assert not is_read(machine, [*code[:at], code[at] ^ dice.randrange(1, 32), *code[at + 1 :]])
        if at and code[at - 1] != code[at]:
            assert not is_read(machine, [*code[: at - 1], code[at], code[at - 1], *code[at + 1 :]])
    assert not is_read(machine, [0] * CODE_SYMBOLS)


def changed(field, **values):
    data = bytearray(USUAL[field])
    for at, value in values.items():
        data[int(at[1:])] = value
    return {field: bytes(data)}


@pytest.mark.parametrize(
    "fields",
    [
        changed("rules", _2=3),
        changed("rules", _9=1),
        changed("kinds", _1=15),
        changed("characters", _1=7),
        changed("characters", _1=6),
        changed("characters", _0=6) | changed("kinds", _0=kind_code("hard")),
        {"leader": b"\3"},
    ],
    ids=[
        "no such transfer",
        "teams of three",
        "no such kind",
        "nobody",
        "Normal conductor",
        "conductor first",
        "leader",
    ],
)
def test_a_well_checked_code_of_a_table_that_cannot_be_is_refused(machine, monkeypatch, fields):
    monkeypatch.setattr(Rules, "from_bytes", lambda _: Rules())
    assert not is_read(machine, symbols_of(fields))


def test_the_usual_tables_have_short_codes():
    three = {"deal_number": b"\xff" * 4, "characters": bytes([0, 5, 4, 9, 9, 9])}
    assert (len(code_of(three)), len(code_of(three | {"kinds": bytes([0, 4, 4, 0, 0, 0])}))) == (10, 13)


def test_a_finished_game_is_played_again_from_its_code_on_another_console(resume, power_on):
    rules, kinds = Rules(deck=24, transfer="play"), ["pad_1", "rung:6", "easy"]
    deal_number, game = find_position(rules, thrifty, lambda game: game.over and game.durak == 0)
    pilot = resume((deal_number, game), kinds, status=STATUSES.index("between"), match_length=3)
    table = {name: pilot.nes.read(name, len(data)) for name, data in USUAL.items()}
    code = code_of(table)
    pilot.press(LEFT)
    assert Screen(pilot.nes).find(" ".join(code[at : at + 4] for at in range(0, len(code), 4)))

    pilot = power_on()
    pilot.choose("code")
    pilot.type_code(code[:-1] + ALPHABET[ALPHABET.index(code[-1]) ^ 2])
    pilot.press(START)
    assert Screen(pilot.nes).says("code", "wrong")
    pilot.press(B)
    pilot.type_code(code[-1])
    pilot.press(START)
    assert (pilot.screen, pilot.game().deck, pilot.game().rules) == ("table", game.deck, rules)
    assert [pilot.nes.read(name, 3) for name in ("kinds", "characters")] == [table["kinds"][:3], bytes(range(3))]
    assert pilot.nes.read("table_code", CODE_SYMBOLS) == bytes(CODE_SYMBOLS)


def test_the_keyboard_by_fixed_presses(power_on):
    pilot = power_on()
    pilot.choose("code")
    for button in (RIGHT, A, DOWN, A, UP, UP, A, LEFT, LEFT, A, A, B):
        pilot.tap(button)
        pilot.run(16)
    assert Screen(pilot.nes).find("19SQ")
    for _ in range(5):
        pilot.press(B)
    assert (pilot.screen, pilot.line) == ("play", "code")


def test_a_hosts_code_goes_on_with_its_own_game_and_asks_before_replacing_another(power_on):
    def send(number):
        pilot.nes.write("table_code", bytes(symbols_of({"deal_number": bytes([number, 0, 0, 0])})))
        pilot.nes.write("host_call", bytes([CALLS.index("code")]))
        pilot.run(10)
        pilot.settle()

    pilot = power_on()
    send(1)
    pilot.play(thrifty(pilot.game()))
    history = pilot.game().history
    pilot.press(SELECT)
    send(1)
    assert (pilot.screen, pilot.game().history) == ("table", history)
    send(2)
    assert Screen(pilot.nes).says("title", "replace")
    pilot.press(B)
    assert (pilot.screen, pilot.line, pilot.game().history) == ("title", "continue", history)
