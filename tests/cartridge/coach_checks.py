"""The ROM's reasons, hints and verdicts against Python's. While the ROM works, it can't read the hidden cards."""

from durak_nes.ai.ending import cards_in_play
from durak_nes.ai.hard import MOST_RANKED
from durak_nes.ai.search import MOST_IDLE, is_searched
from durak_nes.coach.hints import hint_for
from durak_nes.coach.judge import GROUNDS, Judgement, Verdict, judge
from durak_nes.coach.playouts import escapes_in_guess, guessed_game
from durak_nes.coach.reasons import REASONS, TESTS, Reason, reason_for
from durak_nes.coach.situation import LATEST_TALON
from durak_nes.game.cards import PASS, TAKE
from durak_nes.game.chance import Stream
from durak_nes.game.notation import move_name
from durak_nes.game.rules import Rules
from durak_nes.game.variables import state_variables
from durak_nes.generate.coach_tables import coach_constants
from durak_nes.harness.differences import table_in_words
from durak_nes.harness.twin import load_view
from tests.cartridge.player_checks import varied_views
from tests.coach.test_reasons import cases
from tests.samples import positions


def small_endings():
    duels = (game.view() for number in range(250) for game in positions(Rules(deck=24, players=2), number))
    return [view for view in duels if is_searched(view) and cards_in_play(view) < 7 and len(view.legal) > 1]


def first_of_each(items, kind_of):
    return [*{kind_of(item): item for item in reversed(items)}.values()]


def reason_in(machine):
    name = REASONS[machine.read("reason")[0]]
    is_tested = REASONS.index(name) < len(TESTS)
    return Reason(name, machine.read("reason_card")[0]) if is_tested else Reason(name)


def reasons(bench):
    machine = bench.machine()
    asked = [case[:3] for some in cases().values() for case in some[:5]]
    asked += [(view, view.legal[-1], view.legal[0]) for view in varied_views()[:40]]
    for number, (view, advised, other) in enumerate(bench.some(asked)):
        load_view(machine, view)
        is_ending = number % 5 == 4
        machine.write("advised", bytes([advised, other, coach_constants()["REASON_SKIPS_ENDINGS"] * is_ending]))
        with machine.hiding("HIDDEN"):
            machine.call("find_reason")
        found = reason_in(machine) if machine.p & machine.CARRY else None
        assert found == reason_for(view, advised, other, is_ending), (advised, other, table_in_words(view))


def hints(bench):
    machine = bench.machine()
    network, views = machine.rom.network(), [view for view in varied_views() if not is_searched(view)]
    alone = first_of_each(
        [view._replace(legal=view.legal[-1:]) for view in views], lambda view: max(view.legal[0], PASS - 1)
    )
    assert {PASS, TAKE} < {view.legal[0] for view in alone}

    def kind_of(view):
        hint = hint_for(view, network)
        return (
            hint.reason.name in REASONS[len(TESTS) :] and hint.reason.name,
            hint.move == view.legal[0],
            view.talon > 4,
        )

    rare = [next(view for view in views if view.idle >= MOST_IDLE), max(views, key=lambda view: len(view.legal))]
    chosen = [*alone, *rare, *first_of_each(views[:300], kind_of), *first_of_each(small_endings(), kind_of)]
    for view in bench.some([*chosen, *views[:8]]):
        load_view(machine, view)
        machine.write("stream", bytes(Stream(len(view.history))))
        with machine.hiding("HIDDEN"):
            machine.call("find_advice")
        assert (machine.read("advised")[0], reason_in(machine)) == hint_for(view, network)[:2], table_in_words(view)


def judgement_in(machine):
    better, worse = machine.read("advised", 2) if (points := machine.read("verdict_points")[0]) else (0, 0)
    verdict = Verdict(better, worse, points, GROUNDS[machine.read("verdict_ground")[0]]) if points else None
    return Judgement(machine.read("judged_chance")[0], verdict)


def verdicts(bench):
    """At a glance: every ground, for a mistake and for a fine move."""
    machine = bench.machine()
    network, early = machine.rom.network(), [view for view in varied_views() if view.talon > LATEST_TALON]
    many = next(view for view in early if len(view.legal) > MOST_RANKED)

    def kind_of(choice):
        chance, verdict = judge(*choice, network)
        return is_searched(choice[0]) and chance, verdict and (
            verdict.ground,
            verdict.better == choice[1],
            verdict.points > 15,
        )

    choices = first_of_each([(view, move) for view in early[:60] + small_endings() for move in view.legal], kind_of)
    assert {kind[:2] for _, kind in map(kind_of, choices) if kind} == {(g, fine) for g in GROUNDS for fine in (0, 1)}
    for view, move in [*choices, (many, many.legal[-2])]:
        load_view(machine, view)
        with machine.hiding("HIDDEN"):
            machine.call("judge_at_a_glance", move)
        assert not machine.p & machine.CARRY
        assert judgement_in(machine) == judge(view, move, network), f"{move_name(move)}\n{table_in_words(view)}"


def playouts(bench):
    """Wherever the hidden cards really lie, a guess plays out the same, and the game is put back as it was."""
    machine = bench.machine()
    network = machine.rom.network()
    games = (game for number in range(99) for game in positions(Rules(deck=24), number))
    late = [game.view() for game in games if 8 <= game.discard.bit_count() <= 14 and not game.out and game.legal[1:]]

    def results_of(view):
        return [escapes_in_guess(view, guess, view.legal[0], network) for guess in (0, 1)]

    view = next(view for view in late if view.counts[view.seat] < 4 and len({*results_of(view)}) == 2)
    for real in (7, 8):
        load_view(machine, view)
        machine.write("players", bytes(coach_constants()["PUBLIC_BYTES"]))
        machine.write("is_guessing", b"\0")
        for name, data in (state := state_variables(guessed_game(view, real))).items():
            machine.write(name, data)
        machine.call("forget_playouts")
        machine.call("begin_playouts")
        assert [bool(machine.call("escapes", view.legal[0], 0, guess)) for guess in (0, 1)] == results_of(view)
        assert all(machine.read(name, len(state[name])) == state[name] for name in ("places", "deck", "counts"))
