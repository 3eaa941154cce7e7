"""The player's rating: the twin of asm/ladder/rating.s.

It is on Elo's scale, where 400 points are odds of ten to one. Each seat's chance of being the durak is in proportion to
its odds of losing to the player. A game moves the rating by how much better or worse it went than that.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from durak_nes.ai.rungs import RUNG_NAMES

FIRST_RATING, LEAST_RATING, MOST_RATING = 1000, 400, 2000
RUNG_STEP: Final = 50
RUNG_RATINGS: Final = {name: FIRST_RATING + RUNG_STEP * index for index, name in enumerate(RUNG_NAMES)}
# Each computer's rating with the shipped weights, rounded from a tournament. docs/figures.md has its results.
RATINGS: Final = {
    **RUNG_RATINGS,
    "easy": 1000,
    "normal": 1125,
    "hard": 1450,
    "sasha": 1080,
    "nina": 1085,
    "oleg": 1065,
    "masha": 1160,
    "boris": 1105,
    "vera": 1120,
}
# A title is a card. The first rung's rating has the six, and each later rung's the next.
TITLES: Final = ("6C", "7D", "8S", "9H", "10C", "JD", "QS", "KH", "AS", "red-joker")
# A rating is kept in sixteenths of a point.
FINENESS: Final = 16
# The most that a game can move the rating, by how many were rated before it. The last serves for all later games.
SWINGS: Final = tuple(1600 // (games + 10) for games in range(91))
# The odds of a seat's losing to the player, in 256ths, by how far the player is ahead
ODDS_STEP, ODDS_REACH = 8, 512
ODDS: Final = tuple(
    round(256 * 10 ** ((lead + ODDS_STEP // 2) / 400)) for lead in range(-ODDS_REACH, ODDS_REACH, ODDS_STEP)
)
# How much of a loss a game was, in 256ths
ESCAPED, DREW, LOST = 0, 128, 256
# The course has a point for each of the first games, and later a point for every COURSE_GAMES.
COURSE_POINTS, COURSE_GAMES, COURSE_STEP = 12, 4, 8


class Rating(NamedTuple):
    sixteenths: int = FIRST_RATING * FINENESS
    games: int = 0
    # Past ratings in units of COURSE_STEP, the newest last. 0 stands for none.
    course: tuple[int, ...] = (0,) * COURSE_POINTS

    @property
    def points(self) -> int:
        return self.sixteenths // FINENESS

    @property
    def title(self) -> int:
        return min(max((self.points - FIRST_RATING) // RUNG_STEP, 0), len(TITLES) - 1)

    def after(self, loss: int, rivals: Sequence[str], partners: Sequence[str] = ()) -> "Rating":
        """The rating after a game at a table with these computers. It always moves by a point or more."""
        own = 256 + sum(map(self._odds, partners))
        expected = 256 * own // (own + sum(map(self._odds, rivals)))
        change = max(SWINGS[min(self.games, len(SWINGS) - 1)] * abs(expected - loss) * FINENESS // 256, FINENESS)
        sixteenths = self.sixteenths + (change if expected >= loss else -change)
        sixteenths = min(max(sixteenths, LEAST_RATING * FINENESS), MOST_RATING * FINENESS)
        has_new_point = self.games < COURSE_POINTS or self.games % COURSE_GAMES == 0
        course = (*(self.course[1:] if has_new_point else self.course[:-1]), sixteenths // FINENESS // COURSE_STEP)
        # The count has one byte, so it ends by going round its last few values.
        return Rating(sixteenths, self.games + 1 if self.games < 255 else 256 - COURSE_GAMES, course)

    def fields(self) -> dict[str, bytes]:
        """As a save holds it. All zeros, as in an older save, are the first rating."""
        gain = (self.sixteenths - FIRST_RATING * FINENESS).to_bytes(2, "little", signed=True)
        return {"rating_gain": gain, "rated_games": bytes([self.games]), "rating_course": bytes(self.course)}

    def _odds(self, player: str) -> int:
        lead = min(max(self.points - RATINGS[player], -ODDS_REACH), ODDS_REACH - 1)
        return ODDS[(lead + ODDS_REACH) // ODDS_STEP]
