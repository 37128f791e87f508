"""A group's tournaments as lines of a list: those in progress, and the champions of the others."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import select

from yams.current import settings
from yams.games.engine import teams
from yams.groups.standings import remembered, with_main_names
from yams.models import batches, clock, days
from yams.models.cache import Cache
from yams.models.database import db
from yams.models.group import Group
from yams.models.tournament import Tournament
from yams.tournaments import evening
from yams.tournaments.progress import progress_of


class Summary(NamedTuple):
    round: int
    sheets: frozenset[str | None]  # of the present round
    unfinished: int  # tables
    is_over: bool
    champions: list[teams.Members]


class Listed(NamedTuple):
    tournament: Tournament
    summary: Summary

    @property
    def day(self) -> date:
        return days.evening_at(self.tournament.drawn_at, self.tournament.group.zone)

    @property
    def in_progress(self) -> bool:
        """An evening lasts until the morning. A tournament waits as long as a sheet does."""
        if self.tournament.is_evening:
            return evening.is_tonights(self.tournament)
        return not self.summary.is_over and self.tournament.drawn_at > _given_up_before()


_summaries = Cache[Summary]("yams.tournament_summaries", 100_000, lambda of: 1 + len(of.sheets))


def listed(tournament: Tournament) -> Listed:
    asked = tournament.id, tournament.version
    summary = remembered(_summaries, tournament.group, asked, lambda: _sum_up(tournament))
    return Listed(tournament, summary)


def _sum_up(tournament: Tournament) -> Summary:
    progress = progress_of(tournament)
    champions = [progress.entrants[entrant] for entrant in progress.champions]
    return Summary(
        tournament.round,
        frozenset(table.match.game_id for table in progress.tables),
        len(progress.unfinished),
        progress.is_over,
        with_main_names(tournament.group, champions),
    )


def _given_up_before() -> float:
    return clock.now() - settings().game_life


def latest(group: Group, count: int, skip: int = 0) -> list[Listed]:
    """Tonight's evenings are among them. Earlier ones have no champion, and are in the history."""
    worth_listing = Tournament.planned_rounds.is_not(None) | (
        Tournament.drawn_at >= evening.began_at(group)
    )
    query = select(Tournament).where(Tournament.group_id == group.id, worth_listing)
    query = query.order_by(Tournament.drawn_at.desc(), Tournament.id).offset(skip).limit(count)
    # Each batch ends with a pause, so other tables are answered between two tournaments.
    return [listed(each) for each in batches.each(db.session.scalars(query).all(), size=1)]


def last_drawn(group: Group) -> Tournament | None:
    query = select(Tournament).filter_by(group_id=group.id)
    return db.session.scalar(query.order_by(Tournament.drawn_at.desc(), Tournament.id).limit(1))
