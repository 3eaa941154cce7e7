"""How long Master thinks, and how quick the commands are beside an earlier release's."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from durak_nes.ai.levels import Hard
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.rules import every_table
from durak_nes.lab.arena import warm_up
from tools.released_bot import ROOT, sources_of

# It prints the mean seconds of a call, over the positions of games that both releases play alike.
_ASKING = """
import time, durak_nes
views = []
for deal in range(20):
    game = durak_nes.Game(deal)
    while not game.over:
        views.append(game.view())
        game.play(durak_nes.ask("thrifty", views[-1]))
started = time.perf_counter()
for view in views:
    durak_nes.ask("hard", view)
print((time.perf_counter() - started) / len(views))
"""
# The earlier release is slow enough for a few deals to show its pace.
_ARENA_DEALS = 400, 20_000


def masters_seconds(games: int, seed: str) -> dict[str, list[float]]:
    """Master has seat 0 among Hards, at tables drawn from all the options. It rates every tenth decision's moves."""
    dice, tables, network = random.Random(seed), list(every_table()), Network.load()
    master, hard = Master(network), Hard(network)
    warm_up([master], is_compiled=False)
    seconds: dict[str, list[float]] = {"Move": [], "Chances for every move": []}
    for number in range(games):
        rules, stream = dice.choice(tables), Stream(number)
        game = Game(rules, deck_of(rules, dice.randrange(SEEDS)))
        while not game.over:
            view, started = game.view(), time.process_time()
            game.play((hard if view.seat else master).choose(view, stream))
            if view.seat == 0 and len(view.legal) > 1:
                seconds["Move"].append((chosen := time.process_time()) - started)
                if len(seconds["Move"]) % 10 == 0:
                    master.chances(view, stream)
                    seconds["Chances for every move"].append(time.process_time() - chosen)
    return seconds


def against_release(commit: str) -> dict[str, tuple[float, float]]:
    """Each job's seconds with the release, and with these sources."""
    before, now = map(_seconds_with, (sources_of(commit), ROOT), _ARENA_DEALS)
    return {job: (before[job], now[job]) for job in now}


def _seconds_with(sources: Path, deals: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:

        def python(*arguments: str) -> str:
            environment = os.environ | {"PYTHONPATH": str(sources)}
            return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=environment, text=True)

        def timed(*arguments: str) -> float:
            started = time.monotonic()
            python("-m", "durak_nes", *arguments)
            return time.monotonic() - started

        timed("arena", "hard", "hard", "--deals", "60")  # compiles, if it must
        return {
            "A game of `arena hard hard`": timed("arena", "hard", "hard", "--deals", str(deals)) / (2 * deals),
            '`ask("hard")`': float(python("-c", _ASKING)),
            "`--help`": min(timed("--help") for _ in range(7)),
            "A build with nothing to do": min(timed("build") for _ in range(7)),
        }
