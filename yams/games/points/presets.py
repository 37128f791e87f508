"""The rules of a points sheet, and the games that come ready made."""

from typing import NamedTuple

from yams.games.engine.protocol import Shape
from yams.games.engine.sums import LIMIT
from yams.phrases import Phrase, phrase


class Rules(Shape, frozen=True):
    """Scoring reads these values, and never the preset's name. A 0 turns its rule off."""

    preset: str = "custom"
    title: str = ""  # as typed; empty for the preset's own, which each viewer's language gives
    lowest_wins: bool = False
    turns: bool = False  # filled one turn at a time, and not one round at a time
    target: int = 0
    rounds: int = 0
    tie_plays_on: bool = False  # the target ends no game while the lead is shared
    exact: bool = False  # the first to land on the target wins at once
    fall_back: int = 0  # what a total becomes when it passes an exact target
    misses: int = 0  # this many zeros running put a player out
    round_sum: int = 0  # what the scores of a round usually add up to
    bonus: int = 0  # a term of this size, added to a score, comes on top of that sum
    least_score: int = -LIMIT
    most_score: int = LIMIT
    teams: int = 0  # how many teams the game is usually played in

    @property
    def scores(self) -> range:
        return range(self.least_score, self.most_score + 1)

    @property
    def adds_up(self) -> bool:
        """Whether a total is the plain sum of its scores."""
        return not (self.exact or self.misses)


class Preset(NamedTuple):
    title: Phrase
    rules: Rules


PRESETS = {
    rules.preset: Preset(title, rules)
    for title, rules in (
        (phrase("Other game"), Rules()),
        (phrase("Uno"), Rules("uno", target=500)),
        (phrase("Flip 7"), Rules("flip7", target=200, tie_plays_on=True)),
        (phrase("6 nimmt!"), Rules("six_takes", lowest_wins=True, target=66)),
        (phrase("Hearts"), Rules("hearts", lowest_wins=True, target=100)),
        (phrase("Belote"), Rules("belote", target=1000, round_sum=162, bonus=20, teams=2)),
        (phrase("Scrabble"), Rules("scrabble", turns=True)),
        (
            phrase("Mölkky"),
            Rules(
                "molkky",
                turns=True,
                target=50,
                exact=True,
                fall_back=25,
                misses=3,
                least_score=0,
                most_score=12,
            ),
        ),
    )
}
CUSTOM = Rules().preset
