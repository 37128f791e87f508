"""The games, as pure scorers behind one protocol. A new game is added to `SCORERS`."""

from yams.games.dice import Dice
from yams.games.points import Points
from yams.games.protocol import AnyScorer
from yams.games.skyjo import Skyjo
from yams.games.tarot import Tarot

_ALL: tuple[AnyScorer, ...] = (Dice(), Skyjo(), Tarot(), Points())

SCORERS = {scorer.kind: scorer for scorer in _ALL}
DEFAULT_KIND = _ALL[0].kind
