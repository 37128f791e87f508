"""A year or a season in review, as a pure function of a group's results."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from yams import names
from yams.groups.statistics.highlights import (
    Fall,
    Finishes,
    Pairs,
    Partners,
    RecordBook,
    Rivalry,
)
from yams.groups.statistics.roster import Roster
from yams.groups.statistics.tally import League, Outcome, Standing, Tally
from yams.models import days
from yams.phrases import Phrase


class Title(NamedTuple):
    """One game. Its champions are the leaders of its league, as on the group's page."""

    league: League
    champions: list[Standing]
    together: int
    won_together: int


@dataclass(slots=True)
class Player:
    name: str
    contests: int = 0
    wins: int = 0
    together: int = 0
    alone: int = 0
    evenings: set[date] = field(default_factory=set)
    games: Counter[str] = field(default_factory=Counter)  # by the game's key
    champion_of: list[Phrase | None] = field(default_factory=list)
    favourite: Phrase | None = None  # the game that they played more than any other


class Streak(NamedTuple):
    wins: int
    holders: list[str]


@dataclass(frozen=True)
class Year:
    """What too few results support is empty or None."""

    games: int
    evenings: int
    titles: list[Title]  # the most played first
    records: list[Fall]  # the latest first
    finishes: Finishes
    streak: Streak | None
    partners: list[Partners]
    rivalries: list[Rivalry]
    players: list[Player]  # those who played most come first

    @property
    def size(self) -> int:
        leagues = sum(20 + 3 * len(title.league.rows) for title in self.titles)
        players = sum(8 + len(each.evenings) + len(each.games) for each in self.players)
        return 50 + leagues + players + 10 * len(self.records)


def year_in(
    outcomes: Iterable[Outcome], roster: Roster, zone: str | None, first_evening: date | None
) -> Year:
    """`outcomes` run from the start of the history, for its records, to the end of the period."""
    overall, book, finishes, pairs = Tally(roster), RecordBook(roster), Finishes(), Pairs()
    tallies: dict[str, Tally] = defaultdict(lambda: Tally(roster))
    together, won_together = Counter[str](), Counter[str]()
    players: dict[str, Player] = {}
    evenings: set[date] = set()
    for outcome in outcomes:
        result, game = outcome.result, outcome.played.game_key
        evening = result.evening(zone)
        within = evening >= (first_evening or evening)
        # Nothing says which scores came before a result that has no date.
        book.add(outcome, may_break=within and evening != days.UNKNOWN)
        if not within:
            continue
        dated = {evening} - {days.UNKNOWN}
        evenings |= dated
        overall.add(outcome)
        tallies[game].add(outcome)
        finishes.add(outcome, roster)
        pairs.add(outcome)
        together[game] += result.together
        won_together[game] += result.together and bool(result.winners)
        for key, place in outcome.places.items():
            if key not in players:
                players[key] = Player(roster.name_of(place.name))
            player = players[key]
            player.contests += outcome.is_contest
            player.wins += outcome.is_won_by(place)
            player.together += result.together
            player.alone += not (outcome.is_contest or result.together)
            player.evenings |= dated
            player.games[game] += 1

    leagues = {game: tally.league() for game, tally in tallies.items()}
    titles = [
        Title(leagues[game], leagues[game].leaders, together[game], won_together[game])
        for game in sorted(leagues, key=lambda game: (-leagues[game].count, game))
    ]
    for title in titles:
        for champion in title.champions:
            players[champion.key].champion_of.append(title.league.title)
    if len(titles) > 1:
        for player in players.values():
            favourite = _most_played(player.games)
            player.favourite = None if favourite is None else leagues[favourite].title
    spellings = {key: player.name for key, player in players.items()}
    return Year(
        overall.count,
        len(evenings),
        titles,
        book.falls(),
        finishes,
        _longest_streak(list(overall.rows.values())),
        pairs.best_partners(spellings),
        pairs.fiercest_rivalries(spellings),
        sorted(players.values(), key=lambda p: (-p.games.total(), names.alphabetical(p.name))),
    )


def _most_played(games: Counter[str]) -> str | None:
    (game, count), *others = games.most_common(2)
    return game if count > (others[0][1] if others else 1) else None


def _longest_streak(rows: list[Standing]) -> Streak | None:
    wins = max((row.longest_streak for row in rows), default=0)
    holders = [row.name for row in rows if row.longest_streak == wins]
    return Streak(wins, sorted(holders, key=names.alphabetical)) if wins > 1 else None
