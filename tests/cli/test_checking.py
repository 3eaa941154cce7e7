import json
import re
import shlex
from pathlib import Path

import pytest

from durak_nes.ai.levels import Hard
from durak_nes.game.chance import Stream
from durak_nes.generate.game_tables import weights_table
from durak_nes.rom.files import save_rom
from durak_nes.saves.battery import last_game
from tests.samples import CASES, cases, random_weights

SMALL = "--deck", 24, "--players", 2


def sorted_turns(summary):
    return {**summary, "turns": [{**turn, "legal": sorted(turn["legal"])} for turn in summary["turns"]]}


@pytest.mark.parametrize("engine", ["python", "6502"])
def test_replay_prints_the_expected_json(durak, engine):
    Path("games.jsonl").write_text("\n".join(map(json.dumps, cases("house-rules")[10:16])))
    lines = durak("replay", "games.jsonl", "--json", "--on", engine).splitlines()
    assert [sorted_turns(json.loads(line)) for line in lines] == [
        sorted_turns(c["expect"]) for c in cases("house-rules")[10:16]
    ]


def test_replay_prints_bouts_and_stops_at_the_first_error(durak):
    game = cases("situations")[0]
    Path("games.jsonl").write_text(json.dumps(game))
    story = durak("replay", "games.jsonl")
    assert "Bout 1: seat 1 against seat 2, 6 in the talon\n  seat 1 attacks with JS\n  seat 2 takes\n" in story
    assert story.endswith(f"Seat {game['expect']['durak']} is the durak.\n")
    assert "line 1: move 1: take is not legal" in durak(
        "replay", "-", stdin=json.dumps({**game, "moves": ["take"]}), fails=True
    )


def test_explain_marks_where_hard_differs_in_a_save(durak, rom):
    record = last_game((CASES / "version-1.sav").read_bytes(), "")
    game, differing = record.dealt(), 0
    for move in record.moves:
        differing += Hard(rom.network()).choose(game.view(), Stream(0)) != move
        game.play(move)
    story = durak("replay", CASES / "version-1.sav", "--explain")
    assert story.count("<- Hard would play") == differing > 0
    scores = re.findall(r"normal .*: scores (-?\d+) \((.*)\)", story)
    assert scores
    assert all(int(score) == sum(int(term.split()[1]) for term in terms.split(", ")) for score, terms in scores)
    turn = json.loads(durak("replay", CASES / "version-1.sav", "--explain", "--json"))["turns"][0]
    assert [opinion["level"] for opinion in turn["explain"]] == ["easy", "normal", "hard", "nina"]


@pytest.mark.long
def test_verify_uses_the_roms_own_weights_and_goes_on_from_its_checkpoint(durak, rom):
    save_rom(rom.patched("weights", weights_table(random_weights(5))), Path("other.nes"))
    options = "--rom", "other.nes", "--jobs", 1, "--seed", 2, *SMALL
    durak("verify", "--games", 1, "--checkpoint", "count.json", *options)
    resumed = durak("verify", "--games", 2, "--checkpoint", "count.json", *options)
    assert resumed == durak("verify", "--games", 2, *options)
    assert re.match(r"No difference in \d+ moves of 2 games", resumed)
    assert "not a checkpoint of this ROM" in durak(
        "verify", "--rom", "other.nes", "--checkpoint", "count.json", fails=True
    )


@pytest.mark.long(after=1)
@pytest.mark.parametrize(
    ("label", "code", "options"),
    [("bit_masks", b"\2", ()), ("choose_by_weights", b"\xa9\xc0\x60", ("--seed", 4, "--first-limit", 5, *SMALL))],
    ids=["a rule", "a player"],
)
def test_verify_prints_a_command_that_reproduces_the_difference(durak, rom, label, code, options):
    save_rom(rom.patched(label, code), Path("my wrong.nes"))
    said = durak("verify", "--rom", "my wrong.nes", *options, fails=True)
    program, *words = shlex.split(said.partition("This command reproduces it:\n")[2])
    assert (program, durak(*words, fails=True)) == ("durak-nes", said)


@pytest.mark.parametrize(
    ("routine", "code", "words"),
    [
        ("draw_seats", b"\x18\x90\xfe", "main loop stood still"),
        ("snapshots.write_holders", b"\x60", "not the engine's"),
    ],
    ids=["hang", "lost card"],
)
def test_fuzz_finds_a_planted_fault(durak, rom, core, routine, code, words):
    save_rom(rom.patched(routine, code), Path("wrong.nes"))
    assert words in durak("fuzz", "--rom", "wrong.nes", "--jobs", 1, fails=True)


def test_profile_gives_cycles_by_routine(durak):
    heading, _, *rows = durak("profile", "Nina", "--games", 1, "--deck", 24).splitlines()
    shares = {row.split()[0]: float(row.split()[2].rstrip("%")) for row in rows}
    assert re.match(r"\d+ decisions. The median took [\d,]+ cycles", heading)
    assert shares["multiply"] > 1
    assert "add_row" not in shares
    assert sum(shares.values()) == pytest.approx(100, abs=2)
