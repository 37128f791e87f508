"""The periods that can be reviewed, and the links that show one review and open nothing else."""

from typing import NamedTuple

from yams import names
from yams.config import EARLIEST_DAY
from yams.groups.standings import outcomes_of, remembered, roster_of
from yams.groups.statistics.year import Year, year_in
from yams.models import history, links, seasons
from yams.models.cache import Cache
from yams.models.group import Group
from yams.models.selection import Selection
from yams.phrases import Gone, Phrase, Refusal

_YEARS_AHEAD = 100
_years = Cache[Year]("yams.years", 100_000, lambda year: year.size)


class Period(NamedTuple):
    key: str  # what a link stores: a year, a season's first day, or "first"
    title: Phrase
    selection: Selection
    year: int | None = None  # None for a season


def of_year(group: Group, year: int) -> Period:
    if not EARLIEST_DAY.year <= year <= seasons.today(group).year + _YEARS_AHEAD:
        raise Gone("There is no review of that year. Check the year in the address.")
    return Period(str(year), names.verbatim(str(year)), Selection.of_year(year), year)


def of_season(group: Group, first_day: str) -> Period:
    for span in seasons.spans(group):
        if first_day == str(span.first_day or "first"):
            return Period(first_day, span.title, span.period)
    raise Gone("This season is not here. It may have been undone.")


def review_of(group: Group, period: Period) -> Year:
    selection = period.selection

    def review() -> Year:
        so_far = selection._replace(first_evening=None)
        outcomes = outcomes_of(group, so_far) if history.holds_any(group, selection) else ()
        return year_in(outcomes, roster_of(group), group.zone, selection.first_evening)

    return remembered(_years, group, selection, review)


def share(group: Group, period: Period) -> str:
    """The token of the period's link, which is the same each time. The group must be locked."""
    if not history.holds_any(group, period.selection):
        raise Refusal("No game was played in this period, so there is nothing to share.")
    return links.make_once(links.Kind.REVIEW, group.id, period.key, group_id=group.id)


def shared_by(token: str) -> tuple[Group, Period]:
    link = links.lookup(links.Kind.REVIEW, token)
    group = Group.lookup(link.group_id) if link and link.group_id else None
    if not link or not group:
        raise Gone("This review is not here: its history was deleted, or the link is incomplete.")
    key = link.salt
    return group, of_year(group, int(key)) if key.isdigit() else of_season(group, key)
