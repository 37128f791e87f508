"""Which rounds of a long game are on its board."""

from yams.games.engine.rounds.scorer import RoundScorer
from yams.games.engine.sheet import AnySheet

_FEWEST = 25
_STEP = 10  # Rounds leave the board this many at a time, so that most new rounds move no row.


def recent(count: int) -> range:
    """The numbers of the last 25 to 34 rounds, in a game of this many."""
    return range(max(0, count - _FEWEST) // _STEP * _STEP + 1, count + 1)


def left_out(sheet: AnySheet) -> int:
    """How many first rounds the board leaves out. A finished sheet is read from its top: none."""
    if sheet.over or not isinstance(sheet.scorer, RoundScorer):
        return 0
    return recent(sheet.scorer.round_count(sheet)).start - 1
