"""A group's history at a glance. The database counts it, so no history is added up for a list."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import func, select

from yams.groups.standings import remembered
from yams.groups.statistics.tally import Played
from yams.models import batches, days, history
from yams.models.cache import Cache
from yams.models.database import db
from yams.models.group import Group
from yams.models.result import Result
from yams.models.selection import EVERYTHING
from yams.phrases import Phrase

MOST_TITLES = 2


class Glance(NamedTuple):
    titles: list[Phrase]  # the most played first
    games: int
    last_day: date | None


_glances = Cache[Glance]("yams.glances", 5_000, lambda _glance: 1)


def glance_at(group: Group) -> Glance:
    return remembered(_glances, group, (), lambda: _count(group))


def _count(group: Group) -> Glance:
    count, latest = func.count(), func.max(Result.day)
    by_game = (
        select(Result.game_key, func.sum(count).over(), func.max(latest).over())
        .where(*EVERYTHING.conditions(group))
        .group_by(Result.game_key)
        .order_by(count.desc(), latest.desc(), Result.game_key)
    )
    if not (rows := db.session.execute(by_game.limit(MOST_TITLES)).all()):
        return Glance([], 0, None)
    # Each batch ends with a pause, so other tables are answered between two groups of a list.
    keys = batches.each((key for key, *_ in rows), size=len(rows))
    pages = (history.results_page(group, EVERYTHING.of_game(key), size=1) for key in keys)
    titles = [Played.of(result).title for page in pages for result in page.results]
    _, games, last_day = rows[0]
    return Glance(titles, int(games), None if last_day == days.UNKNOWN else last_day)
