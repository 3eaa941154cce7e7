import json
import random
import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from durak_nes.lab.tournament.pairings import Tournament
from durak_nes.lab.tournament.ratings import ratings

SMALL = "--deck", 24, "--deals", 60, "--jobs", 1


def test_every_pair_meets_as_in_the_arena_and_the_ratings_stand_in_order(durak):
    result = json.loads(durak("tournament", "easy", "hard", "random", "normal", *SMALL, "--json"))
    assert [player["name"] for player in result["players"]] == ["hard", "normal", "easy", "random"]
    assert result["games"] == 6 * 2 * 60
    duel = json.loads(durak("arena", "easy", "normal", *SMALL, "--json"))["players"][0]
    assert {"name": "easy", **result["players"][2]["against"]["normal"]} == duel
    texts = [*ElementTree.parse("build/tournament.svg").getroot().itertext()]
    assert {"hard", f"{result['players'][0]['rating']:.0f}"} <= set(texts)
    row = durak("tournament", "easy", "hard", "random", "normal", *SMALL).splitlines()[5].split()
    assert (row[1], row[7], row[8]) == ("easy", f"{duel['durak_rate']:.1%}", "-")


@pytest.mark.parametrize("table", [("--players", 3), ("--teams", "on")])
def test_larger_tables_rate_equals_alike(durak, table):
    result = json.loads(durak("tournament", "thrifty", "Thrifty", *SMALL, *table, "--json"))
    assert [player["rating"] for player in result["players"]] == pytest.approx([1500, 1500])
    assert result["games"] - result["draws"] == 2 * result["players"][0]["against"]["Thrifty"]["losses"]


def test_it_goes_on_after_an_interruption_but_not_for_a_player_that_has_changed(durak, monkeypatch):
    command, play, played = ("tournament", "easy", "nina", "random", *SMALL), Tournament.play, []
    whole = durak(*command)

    def run(*more, stop_after=None):
        def counted(contest, games):
            if len(played) == stop_after:
                raise KeyboardInterrupt
            played.append(games)
            return play(contest, games)

        played.clear()
        monkeypatch.setattr(Tournament, "play", counted)
        return durak(*command, *more, fails=stop_after is not None), len(played)

    run(stop_after=6)
    torn = next(Path("build/tournament").iterdir())
    torn.write_bytes(torn.read_bytes()[:-9])
    assert run() == (whole, 4)
    assert run() == (whole, 9)
    run(stop_after=6)
    assert run("--afresh") == (whole, 9)
    run(stop_after=6)
    durak("weights", "set", "nina.take.end", 0)
    assert run()[1] == 7


def test_a_bots_name_stays_text(durak):
    Path("bot.py").write_text("import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0], flush=1)")
    name = f"exec:{shlex.quote(sys.executable)} bot.py <b>&[/x]"
    assert "<b>&[/x]" in durak("tournament", name, "easy", "--deals", 2)
    assert "<b>&[/x]" in "".join(ElementTree.parse("build/tournament.svg").getroot().itertext())


def test_95_in_100_intervals_hold_the_true_rating():
    dice, truth, held = random.Random(0), [1400, 1480, 1620], 0

    def deal(one, other):
        """Half of all deals settle both games alike, so the games are not independent."""
        games = [dice.random() < 1 / (1 + 10 ** ((truth[one] - truth[other]) / 400)) for _ in range(2)]
        lost = 2 * games[0] if dice.random() < 0.5 else sum(games)
        return lost, 2 - lost

    for _ in range(400):
        found = ratings(3, {pair: [deal(*pair) for _ in range(100)] for pair in ((0, 1), (0, 2), (1, 2))})
        held += sum(rating.low < true < rating.high for rating, true in zip(found, truth, strict=True))
    assert 0.925 < held / 1200 < 0.975


def test_a_clean_sweep_and_all_draws_have_finite_ratings_with_wide_intervals():
    winner, _ = ratings(2, {(0, 1): [(0, 2)] * 1000})
    assert 2000 < winner.value < 2400
    assert winner.high - winner.low > 300
    assert ratings(2, {(0, 1): [(0, 0)]})[0].value == pytest.approx(1500)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("easy", "name 2 to 32"),
        ("easy hard easy", "'easy' is named twice"),
        ("easy hard --chart notes.txt", "not an SVG"),
    ],
)
def test_bad_arguments(durak, arguments, words):
    Path("notes.txt").write_text("mine")
    assert words in durak("tournament", *arguments.split(), fails=True)
