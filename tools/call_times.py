"""How long each call of the public API takes, in a usual game and in one that is ten times as long."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import durak_nes
from durak_nes.env import env, observe

Moment = tuple[durak_nes.Game, dict[str, Any]]
USUAL: dict[str, Any] = {}
LARGE: dict[str, Any] = {"deck": 54, "players": 6, "transfer": "show"}
# A usual view has about 50 moves in its history, and a large one at least this many.
LONG_HISTORY = 500
MOMENTS = 300
# A call is repeated until it has taken this long.
SECONDS = 0.5

CALLS: dict[str, Callable[[durak_nes.Game, dict[str, Any]], object]] = {
    "`Game(deal)`": lambda _, view: durak_nes.Game(len(view["history"]), **view["rules"]),
    "`Game.from_view`": lambda _, view: durak_nes.Game.from_view(view, seed=1),
    "`Game.from_position`": lambda _, view: durak_nes.Game.from_position(
        [[card] for card in durak_nes.deck()[: len(view["counts"])]], view["trump"], **view["rules"]
    ),
    "`game.copy`": lambda game, _: game.copy(),
    "`game.copy` and `play`": lambda game, view: game.copy().play(view["legal"][0]),
    "`game.legal_moves`": lambda game, _: game.legal_moves(),
    "`game.has_lost`": lambda game, _: game.has_lost(0),
    "`game.view`": lambda game, _: game.view(),
    "`game.events`": lambda game, _: game.events(0),
    "`game.record`": lambda game, _: game.record(),
    "`deck`": lambda _, view: durak_nes.deck(view["rules"]["deck"]),
    "`beats`": lambda _, view: durak_nes.beats("AS", view["hand"][0], view["trump"], **view["rules"]),
    "`env.observe`": lambda _, view: observe(view),
    '`ask("normal")`': lambda _, view: durak_nes.ask("normal", view),
    '`ask("hard")`': lambda _, view: durak_nes.ask("hard", view),
    '`ask("master")`': lambda _, view: durak_nes.ask("master", view),
    "`evaluate`": lambda _, view: durak_nes.evaluate(view),
}


def call_seconds() -> Iterator[tuple[str, float, float]]:
    """Each call's mean seconds on one core, with the usual input and with the large one."""
    usual, large = _moments(USUAL, 0), _moments(LARGE, LONG_HISTORY)
    for name, call in CALLS.items():
        yield name, _mean_seconds(call, usual), _mean_seconds(call, large)
    yield "A step of `env`, with its observation", _step_seconds(USUAL), _step_seconds(LARGE)
    durak_nes.arena(["hard", "normal"], deals=100)  # loads the compiled engine
    for name, player in (("Hard", "hard"), ("a function", lambda view: view["legal"][0])):
        yield (
            f"`arena`, {name} against Normal, 100 and 1,000 deals",
            _arena_seconds(player, 100),
            _arena_seconds(player, 1000),
        )


def _moments(options: dict[str, Any], least_history: int) -> list[Moment]:
    """Real choices. Random play makes the games long enough."""
    moments: list[Moment] = []
    dice = random.Random(0)
    while len(moments) < MOMENTS:
        game = durak_nes.Game(dice.getrandbits(32), **options)
        while not game.over:
            view = game.view()
            if view["legal"][1:] and len(view["history"]) >= least_history and dice.random() < 0.1:
                moments.append((game.copy(), view))
            game.play(durak_nes.ask("random" if least_history else "normal", view, seed=dice.getrandbits(32)))
    return moments


def _mean_seconds(call: Callable[..., object], moments: Sequence[Moment]) -> float:
    call(*moments[0])
    started, calls = time.process_time(), 0
    while (spent := time.process_time() - started) < SECONDS:
        for moment in moments:
            call(*moment)
        calls += len(moments)
    return spent / calls


def _step_seconds(options: dict[str, Any]) -> float:
    table, dice, started, steps = env(**options), random.Random(0), time.process_time(), 0
    while (spent := time.process_time() - started) < SECONDS:
        table.reset(seed=steps)
        for _ in table.agent_iter():
            observation, _, is_over, _, _ = table.last()
            table.step(None if is_over else dice.choice(observation["action_mask"].nonzero()[0]))
            steps += 1
    return spent / steps


def _arena_seconds(player: Any, deals: int) -> float:
    started = time.process_time()
    durak_nes.arena([player, "normal"], deals=deals)
    return time.process_time() - started
