"""What stands out in a run of results: records, close finishes, partners and rivals."""

from collections import Counter, defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import combinations, product
from typing import NamedTuple

from yams.games.engine.teams import Members
from yams.groups.statistics.roster import Roster
from yams.groups.statistics.tally import Outcome, Played
from yams.models.result import Line
from yams.phrases import Phrase

ENOUGH = 2  # what happened only once makes no partnership, no rivalry and no comparison
MOST_TIED = 3  # when more pairs than this are level, none of them stands out

Pair = tuple[str, str]


@dataclass(slots=True)
class Score:
    total: int
    day: date
    setters: list[Members]
    holders: dict[Members, None]  # the setters, and then those who have equalled it

    @property
    def equalled_by(self) -> list[Members]:
        return [seat for seat in self.holders if seat not in self.setters]


class Fall(NamedTuple):
    """The last time that a record fell."""

    played: Played
    new: Score
    old: Score
    times: int


class RecordBook:
    """The best score under each set of rules."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._standing: dict[tuple[str, str], Score] = {}
        self._falls: dict[tuple[str, str], Fall] = {}

    def add(self, outcome: Outcome, may_break: bool) -> None:
        result, played = outcome.result, outcome.played
        totals = [t for t in map(outcome.full_total, outcome.places.values()) if t is not None]
        if not totals:
            return
        best = min if played.lowest_wins else max
        rules, total = (played.kind, played.variant.key), best(totals)
        old = self._standing.get(rules)
        if old and best(old.total, total) != total:
            return
        lines = self._roster.respelt(result.lines)
        seats = [tuple(sorted(ln.members)) for ln in lines if ln.total == total and not ln.left]
        if old and old.total == total:
            old.holders |= dict.fromkeys(seats)
            return
        new = self._standing[rules] = Score(total, result.day, seats, dict.fromkeys(seats))
        if old and may_break:
            earlier = self._falls.pop(rules, None)
            self._falls[rules] = Fall(played, new, old, earlier.times + 1 if earlier else 1)

    def falls(self) -> list[Fall]:
        return list(reversed(self._falls.values()))


class Finish(NamedTuple):
    title: Phrase
    day: date
    lines: list[Line]  # the winner, and those who came closest


class Finishes:
    """The games that their totals decided by the fewest points."""

    def __init__(self) -> None:
        self.margin = 0
        self.count = 0  # of the games won by that margin
        self.shared_wins = 0
        self._decided = 0
        self._latest: deque[Finish] = deque(maxlen=MOST_TIED)

    @property
    def closest(self) -> list[Finish]:
        """The latest few, if there were other games to compare them with."""
        return list(reversed(self._latest)) if self._decided >= ENOUGH else []

    def add(self, outcome: Outcome, roster: Roster) -> None:
        if not outcome.has_winner:
            return
        result = outcome.result
        winner, *others = result.lines
        self.shared_wins += others[0].rank == 1 and not result.cut_short
        if not outcome.margin or others[0].out or winner.total is None:
            return
        margin = outcome.margin.points
        self._decided += 1
        if not self.count or margin < self.margin:
            self.margin, self.count = margin, 0
            self._latest.clear()
        if margin == self.margin:
            total = winner.total + (margin if outcome.played.lowest_wins else -margin)
            close = [line for line in others if line.total == total and not line.left]
            self.count += 1
            self._latest.append(
                Finish(outcome.played.title, result.day, roster.respelt([winner, *close]))
            )


class Partners(NamedTuple):
    members: Members
    wins: int
    games: int


class Rivalry(NamedTuple):
    """Each of `first` finished ahead of each of `second` so often, and behind them so often."""

    first: Members
    second: Members
    ahead: int
    behind: int


class Pairs:
    """Who played with whom, and who finished ahead of whom, counted as on a player's page."""

    def __init__(self) -> None:
        self._games, self._wins, self._ahead = Counter[Pair](), Counter[Pair](), Counter[Pair]()
        self._rivals: list[Pair] = []  # each of the two has been ahead often enough

    def add(self, outcome: Outcome) -> None:
        sides = outcome.sides if outcome.is_contest else []
        for rank, side in sides:
            for pair in combinations(side, 2):
                self._games[pair] += 1
                self._wins[pair] += rank == 1
        for (rank, side), (later_rank, later) in combinations(sides, 2):
            if outcome.has_winner and rank < later_rank:
                for one, other in product(side, later):
                    self._ahead[one, other] += 1
                    if self._ahead[one, other] == ENOUGH <= self._ahead[other, one]:
                        self._rivals.append((one, other))

    def best_partners(self, spellings: Mapping[str, str]) -> list[Partners]:
        """The pairs that won most often as a team."""
        most = max(self._wins.values(), default=0)
        best = [pair for pair, wins in self._wins.items() if wins == most]
        if most < ENOUGH or len(best) > MOST_TIED:
            return []
        return [Partners((spellings[a], spellings[b]), most, self._games[a, b]) for a, b in best]

    def fiercest_rivalries(self, spellings: Mapping[str, str]) -> list[Rivalry]:
        """The pairs in which even the one behind was most often ahead, and then the closest.

        It is no rivalry if one was ahead more than twice as often as the other.
        """
        by_score: dict[tuple[int, int], list[Pair]] = defaultdict(list)
        for one, other in self._rivals:
            ahead, behind = self._ahead[one, other], self._ahead[other, one]
            if max(ahead, behind) <= 2 * min(ahead, behind):
                pair = (one, other) if ahead >= behind else (other, one)
                by_score[max(ahead, behind), min(ahead, behind)].append(pair)
        if not by_score:
            return []
        score = max(by_score, key=lambda score: (score[1], -score[0]))
        camps = _camps([(spellings[one], spellings[other]) for one, other in by_score[score]])
        return [Rivalry(*sides, *score) for sides in camps] if len(camps) <= MOST_TIED else []


def _camps(pairs: list[Pair]) -> list[tuple[Members, Members]]:
    """Joins those who have the same rivals, so that two steady teams make one rivalry."""
    rivals: dict[str, list[str]] = defaultdict(list)
    for one, other in sorted(pairs):
        rivals[one].append(other)
    camps: dict[Members, list[str]] = defaultdict(list)
    for one, others in rivals.items():
        camps[tuple(others)].append(one)
    return [(tuple(ones), others) for others, ones in camps.items()]
