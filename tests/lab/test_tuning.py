import json
import random
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from durak_nes.ai.weights import Weights
from durak_nes.cli import tuning
from durak_nes.lab import habits, timetable
from durak_nes.lab.arena import DealResult
from durak_nes.lab.trials import Comparer, Gauntlet

SMALL = "--against", "thrifty", "--players", 2, "--deck", 24, "--jobs", 1
BAD = "# my own\nnormal.take.base = 0\nnormal.take.end = 0\n"


@pytest.fixture
def clock(monkeypatch):
    """Time passes only as deals are played, so that a search makes the same steps on any machine."""
    clock, play = SimpleNamespace(now=0, pace=0.005), Gauntlet.__call__

    def timed(gauntlet, trial):
        clock.now += clock.pace * len(trial.deals)
        return play(gauntlet, trial)

    monkeypatch.setattr(timetable, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(Gauntlet, "__call__", timed)
    monkeypatch.setattr(tuning, "COMPILING_MINUTES", 0)
    return clock


@pytest.mark.parametrize("pace", [0.002, 0.05, 0.7])
def test_minutes_bound_the_whole_run_however_slow_the_games(durak, clock, pace):
    clock.pace = pace
    assert "Verdict" in durak("tune", "normal", "--minutes", 0.5, *SMALL)
    assert 24 < clock.now <= 29.5


def test_a_run_too_short_to_search_says_so(durak, clock):
    clock.pace = 5
    assert "no time to search" in durak("tune", "normal", "--minutes", 0.5, *SMALL, fails=True)
    assert clock.now <= 30


def test_compare_stops_once_the_verdict_is_clear_and_not_before(durak):
    Path("weights.toml").write_text("easy.take.base = 0\noleg.idle.joker = 1\n")
    found = json.loads(durak("weights", "compare", *SMALL, "--deals", 450, "--json"))
    assert [(one["verdict"], one["deals"]) for one in found.values()] == [("worse", 40), ("no clear difference", 450)]


def test_looking_early_seldom_finds_a_difference_that_is_not_there():
    dice = random.Random(0)

    def run(trials):
        return ([DealResult((lost := dice.randrange(3), 2 - lost), 0, ()) for _ in trial.deals] for trial in trials)

    verdicts = [Comparer(run, None, None, "", lambda _: None).play_until_clear(300).verdict for _ in range(500)]
    assert 10 < 500 - verdicts.count("no clear difference") < 40


def test_compare_gives_a_verdict_for_each_changed_player(durak):
    assert "every weight is at its default" in durak("weights", "compare", fails=True)
    Path("weights.toml").write_text(
        BAD
        + "oleg.idle.joker = 1\n[easy]\nchance.noise = 0\nvalue.trump = 90\n"
        + "take = { base = 200, end = 255 }\nthrow.end = 160\n"
    )
    found = json.loads(durak("weights", "compare", *SMALL, "--deals", 200, "--json"))
    assert {who: result["verdict"] for who, result in found.items()} == {
        "easy": "better",
        "normal": "worse",
        "oleg": "worse",
    }
    Path("weights.toml").write_text("oleg.idle.joker = 1")
    assert "+0.0 points (+0.0 to +0.0)\nVerdict: no clear difference" in durak(
        "weights", "compare", *SMALL, "--deals", 20
    )


def test_tune_saves_better_weights_and_keeps_the_old_file(durak, clock):
    Path("weights.toml").write_text(BAD)
    Path("weights.toml.1.bak").write_text("older")
    output = durak("tune", "normal", "--minutes", 0.8, *SMALL, "--deals", 200)
    assert "normal.take.end: 0 -> " in output
    assert "Verdict: better" in output
    assert [Path(f"weights.toml.{number}.bak").read_text() for number in (1, 2)] == ["older", BAD]
    assert Path("weights.toml").read_text().startswith("# my own")
    assert (
        Weights.load(Path("weights.toml")).profile("normal")["value.joker"]
        == Weights().profile("normal")["value.joker"]
    )


def test_tune_saves_nothing_that_fresh_deals_do_not_bear_out(durak, clock):
    assert "weights.toml is as it was" in durak("tune", "nina", "--minutes", 0.03, *SMALL, "--deals", 30)
    assert not Path("weights.toml").exists()
    assert "`train` remakes Hard" in durak("tune", "hard", fails=True)


def test_tune_can_keep_normals_habits(durak, clock):
    Path("weights.toml").write_text("normal.throw.base = 0\nnormal.throw.end = 0\n")
    assert habits.shortfall(Weights.load(Path("weights.toml")).profile("normal"))
    assert "Saved" in durak("tune", "normal", "--keep-habits", "--minutes", 0.3, *SMALL, "--deals", 200)
    assert not habits.shortfall(Weights.load(Path("weights.toml")).profile("normal"))


def test_compare_and_reset_take_one_player(durak):
    Path("weights.toml").write_text("nina.lead.pair = 200\nnina.take.end = 0\noleg.lead.pair = 1\n")
    assert list(json.loads(durak("weights", "compare", "Nina", *SMALL, "--deals", 10, "--json"))) == ["nina"]
    durak("weights", "reset", "Nina")
    assert Weights.load(Path("weights.toml")).overrides == {"oleg.lead.pair": 1}
    assert "nina.lead.pair = 200" in Path("weights.toml.1.bak").read_text()
    assert "of nina's is at its default" in durak("weights", "compare", "nina", fails=True)


def test_tune_holds_named_weights_and_groups_still(durak, clock):
    Path("weights.toml").write_text(BAD)
    held = "--hold", "normal.take.base", "--hold", "lead"
    moved = re.findall(r"normal\.(\S+): ", durak("tune", "normal", *held, "--minutes", 0.3, *SMALL, "--deals", 50))
    assert "value.rank" in moved
    assert not [name for name in moved if name.startswith(("take.base", "lead."))]
    assert "Did you mean" in durak("tune", "normal", "--hold", "take.bsae", fails=True)
