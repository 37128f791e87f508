"""Keeps a game's result in step with its sheet, and picks the one that counts among copies."""

from datetime import date
from typing import Protocol

from sqlalchemy import select

from yams.games.sheet import AnySheet
from yams.phrases import Gone
from yams.store import days, tokens
from yams.store.database import db
from yams.store.log import LogLine
from yams.store.result import Result


class Played(Protocol):
    """What is read of a `Game`, which imports this module."""

    id: str
    group_id: str
    lineage: str
    result_id: str | None
    kind: str
    language: str
    zone: str | None
    created_at: float

    def load_sheet(self) -> AnySheet: ...


def update_result(game: Played, finished_at: float) -> None:
    """Saves the result of a finished game, or sets it aside while the game has none."""
    if not game.result_id:
        return
    sheet, result = game.load_sheet(), db.session.get(Result, game.result_id)
    if sheet.over and sheet.ranked:
        # Mending a game does not move it in the history. Playing more of it does.
        if not result or (result.reopened and len(sheet.entries) > result.entries):
            day = _day(game, finished_at)
            result = result or _blank_result(game)
            result.finished_at, result.day = finished_at, result.day if result.day_mended else day
        result.record(sheet)
        db.session.add(result)
    elif result:
        result.reopened = True
    else:
        return
    recount(game.lineage)


def _blank_result(game: Played) -> Result:
    return Result(
        id=game.result_id,
        group_id=game.group_id,
        lineage=game.lineage,
        kind=game.kind,
        language=game.language,
        started_at=game.created_at,
    )


def _day(game: Played, finished_at: float) -> date:
    """A copy's first line is older than the copy, and tells when its table began."""
    start = min([game.created_at, *(line.at for line in LogLine.between(game.id, 0, 1))])
    return days.day_played(start, finished_at, game.zone)


def of_lineage(lineage: str) -> list[Result]:
    """The results of a game and its copies, including those set aside."""
    return list(db.session.scalars(select(Result).filter_by(lineage=lineage)))


def recount(lineage: str) -> None:
    """Marks the one result that counts for a game and its copies. The group must be locked."""
    results = of_lineage(lineage)
    finished = [result for result in results if not result.reopened]
    best = min(finished, key=lambda r: (not r.chosen, r.precedence, not r.counted), default=None)
    for result in results:
        result.counted = result is best


def find(group_id: str, result_id: str) -> Result:
    result = Result.lookup(result_id) if tokens.well_formed(result_id) else None
    if not result or result.group_id != group_id:
        raise Gone("This result is no longer in the group’s history.")
    return result


def choose(chosen: Result) -> None:
    for result in of_lineage(chosen.lineage):
        result.chosen = result is chosen
    recount(chosen.lineage)


def contested(group_id: str) -> list[list[Result]]:
    """The results of each game that was finished on several sheets, latest game first."""
    finished = select(Result).filter_by(group_id=group_id, reopened=False)
    outranked = finished.filter_by(counted=False).with_only_columns(Result.lineage)
    query = finished.where(Result.lineage.in_(outranked.correlate(None)))
    lines: dict[str, list[Result]] = {}
    for result in db.session.scalars(query.order_by(Result.started_at)):
        lines.setdefault(result.lineage, []).append(result)
    return list(lines.values())[::-1]
