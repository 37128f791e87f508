"""One member's form, bests, facts and rivals, as a pure function of some results."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from math import floor
from typing import Any, NamedTuple

from yams.games import SCORERS
from yams.games.engine.protocol import AnyScorer
from yams.groups.statistics.roster import Roster
from yams.groups.statistics.tally import Outcome, Played, outcomes
from yams.models.result import Place, Result

LATEST = 8  # ranks that are listed one by one


class Outing(NamedTuple):
    """One game on a chart."""

    day: date
    value: int
    won: bool


@dataclass(slots=True)
class Rival:
    key: str
    ahead: int = 0  # the games in which the member finished ahead of this rival
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(slots=True)
class Partner:
    key: str
    games: int = 0
    wins: int = 0


@dataclass
class Run:
    """The games of one variant, whose totals compare."""

    played: Played
    games: int = 0
    totals: list[Outing] = field(default_factory=list)  # of the games played to their end

    @property
    def best(self) -> Outing:
        return (min if self.played.lowest_wins else max)(self.totals, key=lambda each: each.value)

    @property
    def average(self) -> float:
        return sum(each.value for each in self.totals) / len(self.totals)


@dataclass
class Chapter:
    """The games whose facts add up: those of one title, or of one variant if the scorer says so."""

    played: Played
    games: int = 0
    contests: int = 0
    wins: int = 0  # in contests
    together: int = 0
    won_together: int = 0
    runs: dict[str, Run] = field(default_factory=dict)
    facts: Counter[str] = field(default_factory=Counter)
    detailed: int = 0  # the games that have facts

    @property
    def scorer(self) -> AnyScorer:
        return SCORERS[self.played.kind]

    @property
    def rules(self) -> Any:
        return self.scorer.load_rules(self.played.rules)

    def add(self, outcome: Outcome, place: Place) -> None:
        result, played, won = outcome.result, outcome.played, outcome.is_won_by(place)
        self.games += 1
        self.contests += outcome.is_contest
        self.wins += won
        self.together += result.together
        self.won_together += result.together and place.rank == 1
        run = self.runs.setdefault(played.variant.key, Run(played))
        run.games += 1
        if (total := outcome.full_total(place)) is not None:
            run.totals.append(Outing(result.day, total, won))
        if facts := result.facts.get(place.name):
            self.facts.update(facts)
            self.detailed += 1


class Title(NamedTuple):
    """The chapters of one game, which has one rating."""

    chapters: list[Chapter]

    @property
    def played(self) -> Played:
        return self.chapters[0].played

    @property
    def games(self) -> int:
        return sum(chapter.games for chapter in self.chapters)


class Career:
    def __init__(self, key: str) -> None:
        self.key = key
        self.games = self.wins = self.streak = self.longest_streak = 0
        self.form: list[Outing] = []  # the percentage of opponents beaten; a tie counts half
        self.latest_ranks: deque[int] = deque(maxlen=LATEST)
        self.rivals: dict[str, Rival] = {}
        self.partners: dict[str, Partner] = {}
        self.chapters: dict[tuple[str, ...], Chapter] = {}
        self.with_choices: dict[str, str] = {}  # by a result's id, the member's name in it
        self.spellings: dict[str, str] = {}  # of those whom the member has met

    @property
    def size(self) -> int:
        games = sum(chapter.games for chapter in self.chapters.values())
        return 20 + 3 * games + 2 * len(self.spellings) + 20 * len(self.chapters)

    @property
    def titles(self) -> list[Title]:
        """The most played first, and so are the chapters of each."""
        titles: dict[str, Title] = {}
        for chapter in sorted(self.chapters.values(), key=lambda chapter: -chapter.games):
            titles.setdefault(chapter.played.game_key, Title([])).chapters.append(chapter)
        return sorted(titles.values(), key=lambda title: (-title.games, title.played.game_key))

    def add(self, outcome: Outcome) -> None:
        result, others = outcome.result, dict(outcome.places)
        own = others.pop(self.key)
        self._chapter(outcome.played).add(outcome, own)
        if result.choices is not None:
            self.with_choices[result.id] = own.name
        if not outcome.is_contest:
            return
        won = outcome.is_won_by(own)
        self.games += 1
        self.wins += won
        opponents = {}
        for key, other in others.items():
            if own.team is not None and other.team == own.team:
                partner = self.partners.setdefault(key, Partner(key))
                partner.games += 1
                partner.wins += won
            else:
                opponents[key] = other.rank
        if outcome.has_winner:
            self.streak = self.streak + 1 if won else 0
            self.longest_streak = max(self.longest_streak, self.streak)
        if outcome.has_winner and opponents:
            self._meet(opponents, own.rank, result.day)

    def _chapter(self, played: Played) -> Chapter:
        variant = played.variant.key if SCORERS[played.kind].facts_by_variant else ""
        key = played.kind, played.game_key, variant
        return self.chapters.get(key) or self.chapters.setdefault(key, Chapter(played))

    def _meet(self, opponents: dict[str, int], rank: int, day: date) -> None:
        beaten = 0.0
        for key, theirs in opponents.items():
            rival = self.rivals.setdefault(key, Rival(key))
            rival.ahead += rank < theirs
            rival.level += rank == theirs
            rival.behind += rank > theirs
            beaten += (rank < theirs) + (rank == theirs) / 2
        self.form.append(Outing(day, floor(100 * beaten / len(opponents) + 0.5), rank == 1))
        self.latest_ranks.append(rank)


def career_in(results: Iterable[Result], roster: Roster, member: str) -> Career:
    career = Career(member)
    theirs = (result for result in results if member in result.places_by(roster.member))
    for outcome in outcomes(theirs, roster):
        career.add(outcome)
        for key, place in outcome.places.items():
            career.spellings.setdefault(key, roster.name_of(place.name))
    return career
