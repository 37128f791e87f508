"""Keeping a group's sheets and its history for longer than usual.

A kept group's sheets all stay until `Settings.kept_life` after its last game.
"""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func, select
from sqlalchemy.orm import aliased

from yams.current import settings
from yams.models import known_date
from yams.models.database import db
from yams.models.game import Game
from yams.models.group import Group
from yams.models.result import Result
from yams.phrases import Refusal


class Loss(NamedTuple):
    """What would expire at once if a group stopped being kept."""

    sheets: int
    history: bool


def loss_of(group: Group) -> Loss:
    count = select(func.count()).where(Game.group_id == group.id, idle())
    sheets = db.session.execute(count).scalar_one() if group.keeps_sheets else 0
    return Loss(sheets, not group.played_within(settings().group_life))


def choose(group: Group, keep: bool, confirmed: bool) -> None:
    """The group must be locked."""
    if keep and not settings().keeping_offered:
        raise Refusal("This site does not keep groups for longer.")
    if not keep and not confirmed and any(loss_of(group)):
        raise Refusal("This would delete something for good. Tick the box to go ahead.", "confirm")
    group.kept, group.keep_chosen = keep, True


def sheets_of(group: Group, results: Iterable[Result]) -> dict[str | None, str]:
    """The id of each of these results' games, by the result's id, until its sheet expires."""
    theirs = Game.result_id.in_([result.id for result in results])
    games = db.session.scalars(select(Game).filter_by(group_id=group.id).where(theirs))
    return {game.result_id: game.id for game in games if not game.expired}


def idle() -> ColumnElement[bool]:
    """`Game.idle`, in SQL."""
    return Game.played_at <= known_date.earliest_now() - settings().game_life


def expired() -> ColumnElement[bool]:
    """`Game.expired`, in SQL."""
    if not settings().keeping_offered:
        return idle()
    cutoff = known_date.earliest_now() - settings().kept_life
    group, other = aliased(Group), aliased(Game)
    played = exists().where(other.group_id == group.id, other.played_at > cutoff).correlate(group)
    kept = select(group.id).where(group.kept, (group.played_at > cutoff) | played)
    return idle() & Game.group_id.not_in(kept)
