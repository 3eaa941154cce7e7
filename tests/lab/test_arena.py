import hashlib
import json
import random
import re
from pathlib import Path

import pytest

from durak_nes.lab.arena import DealResult
from durak_nes.lab.statistics import difference, durak_rate
from tests.samples import CASES


def test_a_seed_gives_the_same_result_for_any_jobs_and_its_records_replay(durak):
    def run(jobs, seed=1):
        options = "--deals", 45, "--seed", seed, "--jobs", jobs, "--deck", 24, "--transfer", "SHOW"
        result = json.loads(durak("arena", "easy", "Nina", "random", *options, "--json", "--record", "games.jsonl"))
        return result, Path("games.jsonl").read_text()

    assert run(1, seed=2) != run(1) == run(3)
    result, _ = run(1)
    games = [json.loads(line) for line in durak("replay", "games.jsonl", "--json").splitlines()]
    losers = [(game["durak"] + number) % 3 for number, game in enumerate(games) if game["durak"] is not None]
    assert [player["losses"] for player in result["players"]] == [losers.count(index) for index in range(3)]
    assert (result["games"], result["draws"]) == (135, 135 - len(losers))


@pytest.mark.parametrize(("strong", "weak"), [("hard", "normal"), ("normal", "easy"), ("easy", "random")])
def test_the_levels_stand_in_order(durak, strong, weak):
    result = json.loads(durak("arena", strong, weak, "--deals", 100, "--jobs", 1, "--json"))
    assert result["players"][0]["interval"][1] < 0.5


def test_a_player_may_bring_its_own_weights(durak):
    Path("timid.toml").write_text("normal.take.base = 0\nnormal.take.end = 0\n")
    durak("weights", "set", "normal.take.base", 0)

    def rate(player):
        return json.loads(durak("arena", player, "thrifty", "--deals", 60, "--json"))["players"][0]["durak_rate"]

    assert rate("normal:timid.toml") > rate("normal:default") < rate("normal")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("normal", "one player for each seat"),
        ("normal easy --players 3", "each seat: 3, not 2"),
        ("normal champion", "unknown player 'champion'"),
        ("normal normal:lost.toml", "lost.toml: No such file"),
        ("easy easy easy easy easy --deck 24", "at most 4 players"),
        ("easy easy --deals 0", "--deals"),
    ],
)
def test_bad_arguments(durak, arguments, words):
    assert words in durak("arena", *arguments.split(), fails=True)


def test_95_in_100_intervals_hold_the_true_rate_though_a_deals_games_go_together():
    dice, held, differences_held = random.Random(0), 0, 0

    def sample():
        return [DealResult((2, 0) if dice.random() < 0.3 else (0, 2), 0, ()) for _ in range(100)]

    for _ in range(1000):
        rate, gap = durak_rate(sample()), difference(sample(), sample())
        held += rate.low < 0.3 < rate.high
        differences_held += gap.low < 0 < gap.high
    assert 925 < held < 975
    assert 925 < differences_held < 975
    assert durak_rate([DealResult((0, 0), 2, ())]) is None


@pytest.mark.parametrize(
    ("arguments", "digest"),
    [
        ("hard normal easy", "87615db59aa3a649"),
        ("nina easy --deck 54 --transfer show", "9b3445aa6c058c19"),
        ("easy vera normal hard --deck 24 --lead several", "e58e3262d1aa5191"),
    ],
)
def test_with_the_first_releases_weights_and_tables_seeded_games_have_its_moves(durak, arguments, digest):
    """The digests are of the moves that its own arena recorded.

    With Hard only a game's first 30 moves count, because its search of the ending is no longer that release's.
    """
    options = "--deals", 2, "--seed", 5, "--jobs", 1, "--weights", CASES / "release-1.toml"
    Path("mod").mkdir()
    Path("mod/hard.tables").write_bytes((CASES / "release-1.tables").read_bytes())
    durak("arena", *arguments.split(), *options, "--record", "games.jsonl")
    games = [*map(json.loads, Path("games.jsonl").read_text().splitlines())]
    moves = [game["moves"][: 30 if "hard" in arguments else None] for game in games]
    assert hashlib.sha256(repr(moves).encode()).hexdigest().startswith(digest)


def test_records_say_who_sat_where_and_replay_explains_their_choices(durak):
    durak("arena", "nina", "easy", "--deck", 24, "--deals", 1, "--record", "games.jsonl")
    assert [json.loads(line)["players"] for line in Path("games.jsonl").read_text().splitlines()] == [
        ["nina", "easy"],
        ["easy", "nina"],
    ]
    story = durak("replay", "games.jsonl", "--game", 2, "--explain")
    assert re.findall(r"^Game \d", story, re.MULTILINE) == ["Game 2"]
    assert re.search(r"\n  nina attacks with .*\n(.*\n){5} +nina .*: scores", story)
    for flags, levels in (((), ["nina"]), (("--as", "Oleg"), ["oleg"])):
        turns = json.loads(durak("replay", "games.jsonl", "--game", 2, "--explain", "--json", *flags))["turns"]
        explained = next(turn["explain"] for turn in turns if turn["seat"] == 1)
        assert [opinion["level"] for opinion in explained] == ["easy", "normal", "hard", *levels]
    assert "the last is 2" in durak("replay", "games.jsonl", "--game", 3, fails=True)


def test_style_counts_what_each_player_does(durak):
    options = "arena", "nina", "boris", "sasha", "--deals", 40, "--style"
    nina, boris, sasha = (player["style"] for player in json.loads(durak(*options, "--json"))["players"])
    assert nina["takes"] > 1.2 * boris["takes"]
    assert nina["trumps_spent"] < boris["trumps_spent"] < sasha["trumps_spent"]
    assert sasha["throw_ins"] > boris["throw_ins"]
    assert f"{nina['takes']:.2f}" in durak(*options).splitlines()[-3]


def test_partners_share_their_losses(durak):
    options = "arena", *["hard", "random"] * 2, "--deals", 3, "--deck", 24, "--record", "games.jsonl"
    result = json.loads(durak(*options, "--teams", "on", "--json"))
    rates = [player["durak_rate"] for player in result["players"]]
    assert (rates[:2], sum(rates[:2]), result["rules"]["teams"]) == (rates[2:], 1, "on")
    assert rates[0] < 0.5
    assert ") are the durak" in durak("replay", "games.jsonl")
    assert "4 or 6 players" in durak("arena", "easy", "easy", "--teams", "on", fails=True)
