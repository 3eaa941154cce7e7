"""The game, by PettingZoo's interface for agents that take turns."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from durak_nes.api.game import Json, checked_seed
from durak_nes.env.observations import LARGEST, MOVES, Observation, observation_of
from durak_nes.errors import DurakError, brief, whole_number
from durak_nes.game.chance import SEEDS, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.protocol import view_to_json
from durak_nes.game.records import Record
from durak_nes.game.rules import Rules
from durak_nes.lab.describing import table_in_words


def env(render_mode: str | None = None, **options: object) -> Any:
    """A table with these options of the rules. Its agents are player_0, player_1 and so on, by their seats."""
    return OrderEnforcingWrapper(DurakEnv(Rules.from_json(options), render_mode))


class DurakEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[Json] = {"name": "durak_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise DurakError(f"render_mode can't be {brief(render_mode)}. Use ansi, human or None.")
        self._rules, self.render_mode, self._dice = rules, render_mode, random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LARGEST, dtype=np.int8), action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8)
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this deal and all that follow. The option "deal" gives one deal number."""
        if seed is not None:
            self._dice.seed(checked_seed(seed))
        number = whole_number("deal", (options or {}).get("deal", self._dice.randrange(SEEDS)), SEEDS - 1)
        self._game = Game(self._rules, deck_of(self._rules, number))
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._begin_turn()

    def observe(self, agent: str) -> Observation:
        return observation_of(self._game.view(self._seats[agent]))

    def step(self, action: int | None) -> None:
        if self._game.over:
            self._was_dead_step(action)
            return
        # Learning libraries often give an action as an array with no dimensions.
        number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        self._game.play(MOVES[whole_number("action", number, len(MOVES) - 1)])
        if self._game.over:
            self.rewards = {agent: self._reward(seat) for agent, seat in self._seats.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._begin_turn()

    def view(self, agent: str | None = None) -> Json:
        """An agent's view in the bot protocol's form, as `durak_nes.ask` takes it. By default it is the mover's."""
        return view_to_json(self._game.view(self._seats[agent or self.agent_selection]))

    def record(self) -> Json:
        return Record.of(self._game).to_json()

    def render(self) -> str | None:
        text = "\n".join(table_in_words(self._game.view(), self.possible_agents))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass

    def _begin_turn(self) -> None:
        self.agent_selection = self.possible_agents[self._game.seat]
        if self.render_mode == "human":
            self.render()

    def _reward(self, seat: int) -> float:
        """The durak's side gets -1 and the other sides share 1, so the rewards add up to 0."""
        if self._game.durak is None:
            return 0.0
        return -1.0 if self._game.has_lost(seat) else 1 / (self._rules.sides - 1)
