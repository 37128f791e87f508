"""The games, as pure scorers behind one protocol. A new game is added to `SCORERS`."""

from yams.games.dice import Dice
from yams.games.points import Points, titles
from yams.games.protocol import AnyScorer
from yams.games.skyjo import Skyjo
from yams.games.tarot import Tarot

_ALL: tuple[AnyScorer, ...] = (Dice(), Skyjo(), Tarot(), Points())

SCORERS = {scorer.kind: scorer for scorer in _ALL}
DEFAULT_KIND = _ALL[0].kind


def game_key_of(typed: str) -> str:
    """The `Scorer.game_key` that a kind, a title or a key names."""
    return titles.key(typed)
