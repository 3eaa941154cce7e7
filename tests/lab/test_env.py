"""The environment for learning agents, and the manual's example of one."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import durak_nes
from durak_nes.env import ACTIONS, PARTS, env, observe
from tests.samples import ROOT, pairwise_tables
from tests.test_readme import blocks


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("options", [{}, {"players": 6, "deck": 54, "teams": "on", "transfer": "show"}])
def test_pettingzoos_own_tests_pass(options, capsys):
    api_test(env(**options), 500)
    seed_test(lambda: env(**options))
    assert "Passed API test" in capsys.readouterr().out


def marked(numbers, part):
    return [ACTIONS[card] for card in np.flatnonzero(numbers[part])]


def test_an_observation_says_what_the_view_says_and_the_rewards_add_up():
    for number, rules in enumerate(pairwise_tables()[:10]):
        table, rewards = env(**rules.to_json()), {}
        table.reset(options={"deal": number})
        game = durak_nes.Game(number, **rules.to_json())
        while not game.over:
            seat = (game.seat + len(game.view()["history"])) % rules.players
            view, seen = game.view(seat), table.observe(f"player_{seat}")
            assert table.observation_space(f"player_{seat}").contains(seen)
            assert all((seen[key] == observe(view)[key]).all() for key in seen)
            numbers, order = seen["observation"], [(seat + step) % rules.players for step in range(rules.players)]
            covered = len(view["covers"])
            cards = {"open": view["attacks"][covered:], "beaten": view["attacks"][:covered], "trump": [view["trump"]]}
            for part, names in (cards | {key: view[key] for key in ("hand", "covers", "discard", "shown")}).items():
                assert sorted(marked(numbers, PARTS[part])) == sorted(names)
            known = numbers[PARTS["known"]].reshape(6, 54)
            assert [marked(known, step) for step in range(rules.players)] == [view["known"][one] for one in order]
            roles = {key: [view[key]] for key in ("attacker", "defender", "last")}
            roles["partners"] = sorted(order[2::2]) if rules.has_teams else []
            for part, seats in (roles | {"passed": view["passed"], "out": view["out"]}).items():
                assert sorted(order[step] for step in np.flatnonzero(numbers[PARTS[part]])) == seats
            assert numbers[PARTS["counts"]][: rules.players].tolist() == [view["counts"][one] for one in order]
            assert numbers[-4:].tolist() == [rules.players, view["talon"], view["limit"], view["idle"]]
            assert marked(seen["action_mask"], slice(None)) == view["legal"]
            game.play(move := durak_nes.ask("normal", table.view(), seed=0))
            table.step(np.array(ACTIONS.index(move)))
        for agent in table.agent_iter():
            rewards[int(agent[-1])] = table.last()[1]
            table.step(None)
        assert all((rewards[seat] == -1) == game.has_lost(seat) for seat in range(rules.players))
        assert sum(rewards.values()) == pytest.approx(0)
        assert table.record() == game.record()


def test_an_illegal_action_leaves_the_game_as_it_was():
    (table := env(render_mode="ansi")).reset(seed=1)
    before = table.render()
    with pytest.raises(durak_nes.IllegalMoveError, match="take is not legal"):
        table.step(163)
    with pytest.raises(durak_nes.DurakError, match="action can't be -1"):
        table.step(-1)
    assert table.render() == before
    assert "is to lead" in before


def test_the_manual_lists_the_parts_in_order_and_its_loop_runs(capsys):
    page = (ROOT / "docs/learning.md").read_text("utf-8")
    rows = page.partition("| Part |")[2].splitlines()[2:]
    assert [name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[1])] == list(PARTS)
    assert f"has the {PARTS['idle'].stop}" in page
    exec(blocks("docs/learning.md", "python")[0], {})
    assert capsys.readouterr().out.count("gets") == 2


def test_without_pettingzoo_it_says_how_to_get_it():
    script = "import sys; sys.modules['pettingzoo'] = None; import durak_nes.env"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert re.search(r"needs PettingZoo. To get it, run: .*(learn|pettingzoo)$", done.stderr.strip())


@pytest.mark.long
def test_the_example_agent_beats_easy_and_the_cartridge_learns_its_moves(durak):
    shutil.copytree(ROOT / "docs/examples", "docs/examples")
    script = blocks("docs/learning.md", "sh")[0].replace("python", shlex.quote(sys.executable))
    training, arena, imitation, build = map(shlex.split, script.splitlines())
    subprocess.run(training, check=True)
    assert json.loads(durak(*arena[1:], "--json", "--record", "games.jsonl"))["players"][0]["interval"][1] < 0.5
    assert float(re.search(r"teacher in ([\d.]+)%", durak(*imitation[1:], "--games", 3000))[1]) > 80
    durak(*build[1:])
    views, moves = [], []
    for record in map(json.loads, Path("games.jsonl").read_text().splitlines()[:12]):
        game = durak_nes.Game(cards=record["deck"], **record["rules"])
        for move in record["moves"]:
            if len(game.legal_moves()) > 1 and record["players"][game.seat] != "easy":
                views.append(json.dumps(game.view()))
                moves.append(move)
            game.play(move)
    answers = durak("bot", "hard", "--on", "6502", stdin="\n".join(views)).splitlines()
    assert sum(answer == move for answer, move in zip(answers, moves, strict=True)) > 0.8 * len(moves)
