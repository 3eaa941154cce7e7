"""Lets a computer player play a journey's legs in the traveller's seat, to measure how hard they are."""

import random

from durak_nes.ai.levels import Player
from durak_nes.game.chance import SEEDS, Stream, deck_of
from durak_nes.game.engine import Game
from durak_nes.game.match import MatchScore
from durak_nes.journey.deeds import deeds_of
from durak_nes.journey.legs import Leg
from durak_nes.lab.arena import play_out
from durak_nes.lab.players import Roster


class Rider:
    def __init__(self, roster: Roster, player: str, leg: Leg, seed: object) -> None:
        self._leg, self._seed = leg, seed
        seated = [player, *[character if level == "normal" else level for character, level in leg.passengers]]
        self._players: list[Player] = [found for name in seated if (found := roster.entrant(name).player)]

    def rides(self, numbers: range) -> list[set[str]]:
        return [self.ride(number) for number in numbers]

    def ride(self, number: int) -> set[str]:
        """Plays the leg once, and gives the stars that were won: "passed", and any of the leg's feats."""
        leg, dice = self._leg, random.Random(f"{self._seed}/{number}")
        score = MatchScore(leg.match, (0,) * leg.rules.players)
        while not score.is_over:
            game = Game(leg.rules, deck_of(leg.rules, deal_number := dice.randrange(SEEDS)), score.leader)
            play_out(game, self._players, [Stream(deal_number)] * leg.rules.players)
            score = score.after(game)
        deeds = deeds_of(game, 0) | {"no_hint"} | (set() if score.losses[0] else {"sweep"})
        return {"passed", *deeds.intersection(leg.feats)} if leg.is_passed_by(game) else set()
