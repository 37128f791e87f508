"""What a group's page offers beside its standings. It leaves out what the group has no use for."""

from datetime import timedelta
from typing import NamedTuple

from yams.groups import periods
from yams.groups.standings import roster_of, standings_of
from yams.groups.views.standings_view import games_in
from yams.models import Group, seasons
from yams.models.selection import EVERYTHING, Selection
from yams.phrases import Phrase, phrase
from yams.tournaments import listing

_OLD_ENOUGH_FOR_SEASONS = timedelta(days=90)  # from the first result to the last
_PLAYERS_FOR_SEVERAL_TABLES = 8


class Places(NamedTuple):
    """Whether each has a button on the group's page. Otherwise it is one tap further."""

    seasons: bool
    tables: bool  # tonight's, and the tournaments


def places_of(group: Group) -> Places:
    ends = periods.first_and_last_day(group)
    is_old = bool(ends) and ends[-1] - ends[0] >= _OLD_ENOUGH_FOR_SEASONS
    players = group.member_keys(roster_of(group).spellings)
    is_large = len(players) >= _PLAYERS_FOR_SEVERAL_TABLES
    return Places(
        seasons=is_old or bool(seasons.of_group(group)),
        tables=is_large or bool(listing.last_drawn(group)),
    )


def opening_period(group: Group) -> Selection:
    """What the page shows when its address selects nothing."""
    has_several = len(seasons.spans(group)) > 1
    return seasons.period_of(seasons.current(group)) if has_several else EVERYTHING


class Filters(NamedTuple):
    periods: list[tuple[Selection, Phrase]]  # other than years and all time
    years: list[tuple[Selection, int]]
    games: list[tuple[str, Phrase | None]]


def filters_of(group: Group, selected: Selection) -> Filters:
    """The choices that leave some results out, and some in. The present season may be empty."""
    key = selected.game_key
    total = periods.count_of(group, EVERYTHING.of_game(key))

    def narrows(period: Selection) -> bool:
        return 0 < periods.count_of(group, period.of_game(key)) < total

    named = []
    if narrows(tonight := Selection.tonight(group)):
        named.append((tonight, phrase("Tonight")))
    if (season := opening_period(group)) != EVERYTHING:
        named.append((season, phrase("This season")))
    years = [(Selection.of_year(year), year) for year in periods.years_of(group, key)]
    games = games_in(standings_of(group, selected.of_game(None)))
    if len(games) == 1 and key in (None, games[0][0]):
        games = []
    return Filters(named, [(period, year) for period, year in years if narrows(period)], games)


def year_to_look_back_on(group: Group) -> int | None:
    """This year in December and last year in January, if it has results."""
    today = seasons.today(group)
    year = {12: today.year, 1: today.year - 1}.get(today.month)
    return year if year and periods.count_of(group, Selection.of_year(year)) else None
