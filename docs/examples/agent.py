"""A small agent that learns Durak by trial and error, with the REINFORCE method.

    python docs/examples/agent.py train    plays against Easy, and writes agent.npy
    python docs/examples/agent.py          plays by agent.npy, as a bot

The agent scores a move by a few facts about it, such as the card's rank. It has a set of weights for each phase, with
and without a talon. The moves of a game that it wins become likelier, and those of a loss less likely.
"""

import json
import sys

import numpy as np
from numpy.typing import NDArray

import durak_nes
from durak_nes.env import ACTIONS, PARTS, env, observe

GAMES, RATE, FILE = 8000, 0.1, "agent.npy"
CARDS, SITUATIONS, FACTS = 54, 12, 4
Floats = NDArray[np.float64]


def look_at(observation: dict[str, NDArray[np.int8]]) -> tuple[int, list[int], Floats]:
    """The situation's number, the legal actions, and a row of facts for each."""
    numbers, actions = observation["observation"], np.flatnonzero(observation["action_mask"]).tolist()
    hand, trumps, facts = numbers[PARTS["hand"]].tolist(), numbers[PARTS["trumps"]].tolist(), []
    for action in actions:
        if ACTIONS[action] in ("pass", "take"):
            facts.append([1.0, 0, 0, 0])
        else:
            card, rank = action % CARDS, action % CARDS // 4
            facts.append([0, (rank - 8) / 4, trumps[card], sum(hand[4 * rank : 4 * rank + 4]) - 1])
    return 2 * int(numbers[PARTS["phase"]].argmax()) + bool(numbers[PARTS["talon"]][0]), actions, np.array(facts)


def train(games: int) -> Floats:
    weights, dice, table, usual_reward = np.zeros((SITUATIONS, FACTS)), np.random.default_rng(0), env(players=2), 0.0
    for number in range(games):
        table.reset(seed=number)
        learner, slope = f"player_{number % 2}", np.zeros_like(weights)
        for agent in table.agent_iter():
            observation, reward, is_over, _, _ = table.last()
            if is_over:
                if agent == learner:
                    weights += RATE * (1 - number / games) * (reward - usual_reward) * slope
                    usual_reward += (reward - usual_reward) / 200
                table.step(None)
            elif agent == learner:
                situation, actions, facts = look_at(observation)
                odds = np.exp(scores := facts @ weights[situation])
                # With this noise added, each move comes out on top as often as its odds say.
                chosen = np.argmax(scores + dice.gumbel(size=len(actions)))
                slope[situation] += facts[chosen] - odds @ facts / odds.sum()
                table.step(actions[chosen])
            else:
                table.step(ACTIONS.index(durak_nes.ask("easy", table.view(), seed=int(dice.integers(2**32)))))
        if (number + 1) % 1000 == 0:
            print(f"After {number + 1} games, it wins about {(1 + usual_reward) / 2:.0%}.")
    return weights


def serve(weights: Floats) -> None:
    for line in sys.stdin:
        situation, actions, facts = look_at(observe(json.loads(line)))
        print(ACTIONS[actions[np.argmax(facts @ weights[situation])]], flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["train"]:
        np.save(FILE, train(GAMES))
    else:
        serve(np.load(FILE))
