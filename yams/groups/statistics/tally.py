"""Adding results up for each member, one result at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from yams import names
from yams.games import SCORERS
from yams.games.engine import teams
from yams.games.engine.protocol import AnyScorer, Json, Variant
from yams.models.result import Place, Result
from yams.phrases import Phrase


class Played(NamedTuple):
    """What a result's kind and rules say. It is worked out once for each set of rules."""

    game_key: str
    kind: str
    rules: Json
    title: Phrase
    variant: Variant
    lowest_wins: bool

    @staticmethod
    def of(result: Result) -> "Played":
        return Played.under(result.kind, result.rules)._replace(game_key=result.game_key)

    @staticmethod
    def under(kind: str, stored: Json) -> "Played":
        scorer = SCORERS[kind]
        rules = scorer.load_rules(stored)
        said = scorer.title_of(rules), scorer.variant(rules), scorer.lowest_wins(rules)
        return Played(scorer.game_key(rules), kind, stored, *said)


@dataclass(slots=True)
class Standing:
    key: str
    name: str = ""
    games: int = 0
    wins: int = 0
    points: int = 0  # the sum of all totals
    ranks: int = 0  # the sum of ranks, which breaks ties between equal win rates
    streak: int = 0
    longest_streak: int = 0
    # These rest on the games that this member played to their end, and that have totals.
    full_games: int = 0
    full_points: int = 0
    best: int | None = None

    @property
    def label(self) -> str:
        return names.isolated(self.name)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def average(self) -> float | None:
        return self.full_points / self.full_games if self.full_games else None


class Record(NamedTuple):
    value: int
    holders: list[str]


@dataclass(frozen=True)
class League:
    """The standings of some results, with the leader first."""

    rows: list[Standing]
    count: int  # of results
    # These are None unless the results are of one game. Only then do `points` mean something.
    game_key: str | None
    title: Phrase | None
    # These are None unless the totals compare. Only then do `best` and `average` mean something.
    variant: Variant | None
    scorer: AnyScorer | None
    lowest_wins: bool
    by_points: bool  # the rows are ordered by points, not by wins
    widest_win: Record | None
    played: Played | None = None  # the rules of the first result, if the totals compare

    @property
    def leaders(self) -> list[Standing]:
        if self.by_points and any(row.wins for row in self.rows):
            return [row for row in self.rows if row.points == self.rows[0].points]
        return [row for row in self.rows if row.wins and row.wins == self.rows[0].wins]

    @property
    def best_score(self) -> Record | None:
        bests = [(row.best, row.label) for row in self.rows if row.best is not None]
        return _record(bests, min if self.lowest_wins else max) if self.variant else None

    @property
    def longest_streak(self) -> Record | None:
        return _record([(r.longest_streak, r.label) for r in self.rows if r.longest_streak > 1])


def _record(
    scores: list[tuple[int, str]], best: Callable[[Iterable[int]], int] = max
) -> Record | None:
    if not scores:
        return None
    value = best(score for score, _ in scores)
    return Record(value, list(dict.fromkeys(name for score, name in scores if score == value)))


class Outcome(NamedTuple):
    """One result, as the standings see it."""

    played: Played
    places: dict[str, Place]  # by member
    has_winner: bool
    cut_short: bool
    margin: tuple[int, tuple[str, ...]] | None  # of a lone winning seat, and its members

    @staticmethod
    def of(result: Result, played: Played, member: Callable[[str], str]) -> "Outcome":
        places = result.places_by(member)
        winners, margin = result.winners, None
        if len(winners) == 1 and not result.cut_short:
            lead = _lead(result, played.lowest_wins)
            margin = None if lead is None else (lead, tuple(map(member, winners[0].members)))
        return Outcome(played, places, bool(winners), result.cut_short, margin)


def _lead(result: Result, lowest_wins: bool) -> int | None:
    """By how much a lone winner won. None if the totals do not say, or did not decide."""
    first, second, *others = result.lines
    if first.total is None or second.total is None or second.left or second.lost_tie:
        return None
    if not result.typed:
        return abs(first.total - second.total)
    totals = [line.total for line in (second, *others) if line.total is not None]
    lead = min(totals) - first.total if lowest_wins else first.total - max(totals)
    return lead if lead > 0 else None


@dataclass
class Tally:
    """The running sums of a `League`."""

    count: int = 0
    rows: dict[str, Standing] = field(default_factory=dict)
    variants: dict[tuple[str, str], Played] = field(default_factory=dict)
    widest: int = -1
    widest_winners: dict[tuple[str, ...], None] = field(default_factory=dict)

    def add(self, outcome: Outcome) -> None:
        played = outcome.played
        self.count += 1
        self.variants.setdefault((played.kind, played.variant.key), played)
        for key, place in outcome.places.items():
            row = self.rows.get(key) or self.rows.setdefault(key, Standing(key))
            _add_place(row, place, outcome)
        if outcome.margin and outcome.margin[0] >= self.widest:
            margin, winners = outcome.margin
            if margin > self.widest:
                self.widest, self.widest_winners = margin, {}
            self.widest_winners[winners] = None

    def table(self, spelling: Callable[[str], str]) -> League:
        """A copy, which later results do not change. `spelling` gives a member's name."""
        variants = list(self.variants.values())
        one_game = variants[0] if len({played.game_key for played in variants}) == 1 else None
        same = variants[0] if len(variants) == 1 else None
        by_points = bool(one_game) and any(SCORERS[v.kind].standings_by_points for v in variants)
        rows = sorted(
            (replace(row, name=spelling(key)) for key, row in self.rows.items()),
            key=lambda row: (
                -row.points if by_points else 0,
                -row.wins,
                -row.win_rate,
                row.ranks / row.games,
                row.key,
            ),
        )
        holders = [teams.label_of(tuple(map(spelling, seat))) for seat in self.widest_winners]
        return League(
            rows,
            self.count,
            game_key=one_game.game_key if one_game else None,
            title=one_game.title if one_game else None,
            variant=same.variant if same else None,
            scorer=SCORERS[same.kind] if same else None,
            lowest_wins=bool(one_game) and all(played.lowest_wins for played in variants),
            by_points=by_points,
            widest_win=Record(self.widest, holders) if same and holders else None,
            played=same,
        )


def _add_place(row: Standing, place: Place, outcome: Outcome) -> None:
    won = outcome.has_winner and place.rank == 1
    row.games += 1
    row.wins += won
    row.ranks += place.rank or len(outcome.places)
    row.points += place.total or 0
    if outcome.has_winner:
        row.streak = row.streak + 1 if won else 0
        row.longest_streak = max(row.longest_streak, row.streak)
    if place.total is not None and not (place.left or outcome.cut_short):
        row.full_games += 1
        row.full_points += place.total
        better = min if outcome.played.lowest_wins else max
        row.best = place.total if row.best is None else better(row.best, place.total)
