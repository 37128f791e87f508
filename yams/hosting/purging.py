"""Deleting what has expired, in short transactions between which other tables write.

The rows that are due are listed once, with no lock. Each is checked again under its group's lock.
A group that is busy waits for the next purge.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, exists, select
from sqlalchemy.orm import InstrumentedAttribute
from sqlalchemy.orm.attributes import set_committed_value

from yams.access import private_links
from yams.current import settings
from yams.groups import aliases, deletion
from yams.hosting import abandoned, clock_guard
from yams.imports.storing import staging
from yams.models import admissions, batches, known_date, retention
from yams.models.database import db, release_connection, scrub
from yams.models.expired_links import ExpiredLink
from yams.models.game import EVENING, Game
from yams.models.group import Group
from yams.models.links import Kind, Link
from yams.models.tournament import Tournament

_BATCH = 30  # groups, links or admissions in one transaction
_CLOSED_AT_A_TIME = 10  # games; each may have to be replayed
_LISTED = 500  # rows read between two pauses


class _Due(NamedTuple):
    id: str
    group_id: str
    weight: int


def purge_if_clock_is_trusted() -> tuple[int, int]:
    if clock_guard.trusted():
        return _delete_expired()
    scrub()  # the last server may have stopped before it could
    return 0, 0


def purge() -> tuple[int, int]:
    """For a host who asks for a purge, and so vouches for the clock."""
    clock_guard.believe()
    return _delete_expired()


def _delete_expired() -> tuple[int, int]:
    """Says how many games and groups it deleted."""
    started = known_date.earliest_now()
    _close_abandoned()
    games, groups = _delete_games(), _delete_groups(started)
    evenings = _delete_empty_evenings(started)
    for group_id in staging.delete_abandoned():
        aliases.delete_unused_now(group_id)
    unused_links = (Link.kind == Kind.PRIVATE) & private_links.unused()
    _delete_rows(Link.digest, unused_links, private_links.delete_if_unused)
    _delete_rows(admissions.Admission.proof, admissions.expired(), admissions.delete_if_expired)
    scrub(rebuild=bool(games or groups or evenings))
    return games, groups


def _close_abandoned() -> None:
    due = _games_due(retention.idle() & ~Game.over & ~Game.abandoned)
    for batch in batches.in_batches(due, _CLOSED_AT_A_TIME, lambda game: game.weight):
        with batches.turn():
            for game in _locked(batch):
                if game.idle and not (game.over or game.abandoned):
                    abandoned.close(game)


def _delete_games() -> int:
    due = _games_due(retention.expired() & (Game.over | Game.abandoned))
    deleted, left, with_aliases = 0, Counter(game.group_id for game in due), set[str]()
    for batch in batches.in_batches(due, deletion.MAX_GAMES, lambda game: game.weight):
        with batches.turn():
            games = _expired(_locked(batch))
            db.session.add_all(ExpiredLink(game_id=g.id, group_id=g.group_id) for g in games)
            deletion.delete_games(games)
            with_aliases |= {game.group_id for game in games if game.group.aliases}
        deleted += len(games)
        left.subtract(game.group_id for game in batch)
        for group_id in {game.group_id for game in batch} & with_aliases:
            if not left[group_id]:  # once for each group, since it searches all that remains
                aliases.delete_unused_now(group_id)
    return deleted


def _delete_groups(now: float) -> int:
    old = Group.played_at <= now - settings().group_life
    not_kept = ~Group.kept | (Group.played_at <= now - settings().kept_life)
    expired = old & not_kept & ~exists().where(Game.group_id == Group.id)
    due = [row.id for row in _listed(expired, Group.id)]
    deleted = 0
    for batch in batches.in_batches(due, _BATCH):
        still_due = select(Group.id).where(Group.id.in_(batch), expired)
        more = True
        while more:
            with batches.turn():
                ids = db.session.scalars(still_due.with_for_update(skip_locked=True)).all()
                more = deletion.delete_some_of_groups(ids)
        deleted += len(ids)
    return deleted


def _delete_empty_evenings(now: float) -> int:
    """A tournament with planned rounds stays as long as its group."""
    empty = deletion.is_empty_evening() & (Tournament.drawn_at <= now - EVENING)
    deleted = 0
    for row in list(_listed(empty, Tournament.id, Tournament.group_id)):
        lock = select(Group.id).filter_by(id=row.group_id)
        still_due = select(Tournament).filter_by(id=row.id, group_id=row.group_id).where(empty)
        with batches.turn():
            locked = db.session.scalar(lock.with_for_update(key_share=True, skip_locked=True))
            if locked and (evening := db.session.scalar(still_due)):
                deletion.delete_tournament(evening)
                deleted += 1
    return deleted


def _delete_rows(
    key: InstrumentedAttribute[str],
    condition: ColumnElement[bool],
    delete_if_still_due: Callable[[list[str]], None],
) -> None:
    due = [getattr(row, key.key) for row in _listed(condition, key)]
    for batch in batches.in_batches(due, _BATCH):
        with batches.turn():
            delete_if_still_due(batch)


def _listed(
    due: ColumnElement[bool], key: InstrumentedAttribute[str], *columns: InstrumentedAttribute[Any]
) -> Iterator[Row[Any]]:
    """`due` is read as a column, since a filter could pass over any number of rows in one step."""
    rows = batches.rows(select(due.label("due"), *columns), key, size=_LISTED)
    yield from (row for row in rows if row.due)
    release_connection()


def _games_due(condition: ColumnElement[bool]) -> list[_Due]:
    """Group by group."""
    rows = _listed(condition, Game.id, Game.group_id, Game.length)
    due = [_Due(row.id, row.group_id, deletion.weight(row.length)) for row in rows]
    return sorted(due, key=lambda game: game.group_id)


def _locked(batch: list[_Due]) -> Sequence[Game]:
    """Those of these games whose groups could be locked."""
    lock = select(Group).where(Group.id.in_({game.group_id for game in batch}))
    groups = db.session.scalars(lock.with_for_update(key_share=True, skip_locked=True))
    locked = {group.id: group for group in groups}
    query = select(Game).where(Game.id.in_([game.id for game in batch])).order_by(Game.created_at)
    games = [game for game in db.session.scalars(query) if game.group_id in locked]
    for game in games:  # The session would drop a group that nothing refers to, and read it again.
        set_committed_value(game, "group", locked[game.group_id])
    return games


def _expired(games: Sequence[Game]) -> list[Game]:
    """Like `Game.expired`, but each group is asked once, since that may take a search."""
    kept_groups = {group for group in {game.group for game in games} if group.keeps_sheets}
    closed = (game for game in games if game.over or game.abandoned)
    return [game for game in closed if game.idle and game.group not in kept_groups]
