"""Durak as a PettingZoo environment. docs/learning.md describes it."""

from importlib.util import find_spec

from durak_nes.extras import how_to_get

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError(how_to_get("PettingZoo", "durak_nes.env"), name="pettingzoo")

from durak_nes.env.environment import env
from durak_nes.env.observations import ACTIONS, PARTS, observe

__all__ = ["ACTIONS", "PARTS", "env", "observe"]
