"""Deleting what has expired, in short transactions between which other tables write.

The rows that are due are listed once, with no lock. Each is checked again under its group's lock.
A group that is busy waits for the next purge.
"""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, delete, exists, insert, select
from sqlalchemy.orm.attributes import set_committed_value

from yams.access import private_links
from yams.current import settings
from yams.groups import aliases, deletion
from yams.groups.statistics import old_facts
from yams.hosting import abandoned, clock_guard
from yams.imports.storing import staging
from yams.models import admissions, keeping, known_date
from yams.models.database import db, let_others_run, release_connection, scrub, transaction
from yams.models.expired_links import ExpiredLink
from yams.models.game import Game
from yams.models.group import Group
from yams.models.links import Kind, Link

_BATCH = 30  # games, groups or admissions in one transaction
_SLICE = 0.015  # seconds, after which a transaction takes on no further game
_LISTED = 500  # rows read between two pauses


class _Due(NamedTuple):
    id: str
    group_id: str
    length: int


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
    run = _Purge()
    run.close_abandoned()
    run.delete_games()
    run.delete_groups()
    for group_id in staging.delete_abandoned():
        aliases.delete_unused_now(group_id)
    run.delete_private_links()
    run.delete_admissions()
    scrub(rebuild=bool(run.games or run.groups))
    return run.games, run.groups


class _Purge:
    def __init__(self) -> None:
        self.started = known_date.earliest_now()
        self.games = self.groups = 0

    @contextmanager
    def turn(self) -> Iterator[None]:
        with transaction():
            db.session.expire_all()  # rows read in an earlier turn may have changed since
            yield
        let_others_run()

    def close_abandoned(self) -> None:
        def close(game: Game) -> None:
            if game.idle and not (game.over or game.abandoned):
                abandoned.close(game)

        self._one_by_one(_games_due(keeping.idle() & ~Game.over & ~Game.abandoned), close)

    def delete_games(self) -> None:
        due = _games_due(keeping.expired() & (Game.over | Game.abandoned))
        left, merged = Counter(game.group_id for game in due), set[str]()
        for batch in _batches(due):
            with self.turn():
                games = _expired(_locked(batch))
                slow = old_facts.lacking_among(games)
                plain = [game for game in games if game.id not in slow]
                self._leave_links(plain)
                deletion.delete_games(plain)
                merged |= {game.group_id for game in games if game.group.aliases}
            self._one_by_one([game for game in batch if game.id in slow], self._delete_one)
            left.subtract(game.group_id for game in batch)
            for group_id in {game.group_id for game in batch} & merged:
                if not left[group_id]:  # once for each group, since it searches all that remains
                    aliases.delete_unused_now(group_id)

    def _delete_one(self, game: Game) -> None:
        if _expired([game]):
            self._leave_links([game])
            old_facts.fill(game)
            deletion.delete_games([game])

    def _leave_links(self, games: list[Game]) -> None:
        links = [{"game_id": g.id, "group_id": g.group_id} for g in games]
        if links:
            db.session.execute(insert(ExpiredLink), links)
        self.games += len(links)

    def _one_by_one(self, due: list[_Due], verb: Callable[[Game], None]) -> None:
        """For work that may replay a sheet or search a group, whose cost is not known ahead."""
        for batch in _batches(due):
            waiting = deque(batch)
            while waiting:
                with self.turn():
                    games = {game.id: game for game in _locked(list(waiting))}
                    deadline = time.monotonic() + _SLICE
                    while waiting:
                        if game := games.get(waiting.popleft().id):
                            verb(game)
                        if time.monotonic() > deadline:
                            break

    def delete_groups(self) -> None:
        old = Group.played_at <= self.started - settings().group_life
        not_kept = ~Group.kept | (Group.played_at <= self.started - settings().kept_life)
        expired = not_kept & ~exists().where(Game.group_id == Group.id)
        due = [row.id for row in _listed(select(Group.id).where(old), expired)]
        for start in range(0, len(due), _BATCH):
            some = select(Group.id).where(Group.id.in_(due[start : start + _BATCH]), old, expired)
            more = True
            while more:
                with self.turn():
                    ids = db.session.scalars(some.with_for_update(skip_locked=True)).all()
                    if not (more := deletion.delete_some_history(ids)):
                        db.session.execute(delete(Group).where(Group.id.in_(ids)))
                        self.groups += len(ids)

    def delete_private_links(self) -> None:
        links = select(Link.digest).filter_by(kind=Kind.PRIVATE)
        due = [row.digest for row in _listed(links, private_links.unused())]
        for start in range(0, len(due), _BATCH):
            with self.turn():
                private_links.delete_if_unused(due[start : start + _BATCH])

    def delete_admissions(self) -> None:
        proofs = select(admissions.Admission.proof)
        due = [row.proof for row in _listed(proofs, admissions.expired())]
        for start in range(0, len(due), _BATCH):
            with self.turn():
                admissions.delete_if_expired(due[start : start + _BATCH])


def _listed(query: Select[*tuple[Any, ...]], condition: ColumnElement[bool]) -> Iterator[Any]:
    """The condition is a column, since a filter could pass over any number of rows in one step."""
    query = query.add_columns(condition.label("due")).execution_options(yield_per=_LISTED)
    for rows in db.session.execute(query).partitions():
        yield from (row for row in rows if row.due)
        let_others_run()
    release_connection()


def _games_due(condition: ColumnElement[bool]) -> list[_Due]:
    """Group by group, and oldest first."""
    old = Game.created_at <= known_date.earliest_now() - settings().game_life
    query = select(Game.id, Game.group_id, Game.length).where(old).order_by(Game.created_at)
    due = [_Due(row.id, row.group_id, row.length) for row in _listed(query, condition)]
    return sorted(due, key=lambda game: game.group_id)


def _batches(due: list[_Due]) -> Iterator[list[_Due]]:
    batch: list[_Due] = []
    for game in due:
        batch.append(game)
        if len(batch) == _BATCH or sum(each.length for each in batch) >= deletion.MAX_LINES:
            yield batch
            batch = []
    if batch:
        yield batch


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
    keeping_groups = {group for group in {game.group for game in games} if group.keeps_sheets}
    closed = (game for game in games if game.over or game.abandoned)
    return [game for game in closed if game.idle and game.group not in keeping_groups]
