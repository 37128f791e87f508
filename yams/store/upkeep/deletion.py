"""Deleting games, groups and results, on request or when they expire."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, exists, select

from yams import names
from yams.current import settings
from yams.store import clock, history, keeping, old_facts, recording, signposts, transfers
from yams.store.database import db, notify_on_commit, scrub, transaction
from yams.store.expired_links import ExpiredLink
from yams.store.game import Game
from yams.store.group import Group
from yams.store.importing import staging
from yams.store.result import Result
from yams.store.upkeep import abandoned

_BATCH = 20
_PAUSE = 0.002  # seconds between two batches of a purge, in which other requests run


class Doomed(NamedTuple):
    """What a request to delete a game takes."""

    games: list[Game]
    results: list[Result]
    spares_others: bool  # the game has other sheets, which stay

    @property
    def counted(self) -> bool:
        return any(result.counted for result in self.results)


def doomed_with(game: Game, device: str | None, only: bool = False) -> Doomed:
    """An owner of the first sheet deletes a game with all its copies. A stray copy goes alone."""
    game.require_owner(device)
    query = select(Game).filter_by(group_id=game.group_id, lineage=game.lineage)
    line = list(db.session.scalars(query))
    results = recording.of_lineage(game.lineage)
    if game.is_copy:
        first_owners = {game.group.creator, *(each.creator for each in line if not each.is_copy)}
        stray = signposts.main_sheet(each for each in line if not each.expired) is not game
        if only or stray or device not in first_owners:
            own = [result for result in results if result.id == game.result_id]
            return Doomed([game], own, spares_others=len(line) > 1)
    return Doomed(line, results, spares_others=False)


def delete_doomed(group: Group, doomed: Doomed, with_result: bool) -> None:
    """Only a result that counts can outlive the request, since no other is in the history."""
    lineage = doomed.games[0].lineage
    _delete_results(group, [each for each in doomed.results if with_result or not each.counted])
    recording.recount(lineage)
    if not doomed.spares_others:
        db.session.execute(delete(ExpiredLink).filter_by(group_id=group.id, lineage=lineage))
    for game in doomed.games:
        _delete_game(game)
    delete_unused_aliases(group)


def _delete_game(game: Game) -> None:
    group = game.group
    old_facts.fill(game)
    db.session.execute(delete(Result).filter_by(id=game.result_id, reopened=True))
    group.played_at = max(group.played_at, game.played_at)
    signposts.before_deletion(game)
    notify_on_commit(game.id, game.version + 1, None)
    db.session.delete(game)
    db.session.flush()


def delete_group(group: Group) -> None:
    for game in Game.of_group(group, lock=True):
        notify_on_commit(game.id, game.version + 1, None)
    db.session.execute(delete(Group).filter_by(id=group.id))


def delete_group_if_empty(group: Group) -> bool:
    kept = exists().where(Game.group_id == group.id) | exists().where(Result.group_id == group.id)
    if db.session.scalar(select(kept)):
        return False
    delete_group(group)
    return True


def remove_result(group: Group, result_id: str) -> None:
    """Deletes a result, and those of its copies that it outranks. No correction restores them.

    A copy that is still being played will get its result, since it may be the real game.
    """
    result = recording.find(group.id, result_id)
    _delete_results(
        group,
        [
            other
            for other in recording.of_lineage(result.lineage)
            if not other.reopened and other.precedence >= result.precedence
        ],
    )
    recording.recount(result.lineage)
    signposts.after_recount(group, result.lineage)
    delete_unused_aliases(group)


def _delete_results(group: Group, results: list[Result]) -> None:
    theirs = Game.result_id.in_([result.id for result in results])
    for game in db.session.scalars(select(Game).filter_by(group_id=group.id).where(theirs)):
        game.result_id = None
    for result in results:
        db.session.delete(result)


def delete_unused_aliases(group: Group) -> None:
    """An alias is a person's name, so it is deleted with the last game or result that has it."""
    if group.aliases:
        merged = {*group.aliases, *group.aliases.values()}
        unused = history.absent_from_results(group, merged - _names_in(Game.recent_of(group)))
        # A kept group has too many old sheets to replay them when the results already tell.
        group.forget_names(unused and unused - _names_in(Game.of_group(group)))


def _names_in(games: list[Game]) -> set[str]:
    seats = (player for game in games for player in game.load_sheet().players)
    return {names.identity(name) for player in seats for name in player.members}


def purge() -> tuple[int, int]:
    """Deletes what has expired, and says how many games and groups that was."""
    _in_batches(_close_abandoned)
    games, groups = _in_batches(_purge_games), _in_batches(_purge_groups)
    staging.delete_abandoned()
    with transaction():
        transfers.delete_unused()
    # Scrub even if nothing was deleted, since a running backup may have blocked the last scrub.
    scrub(rebuild=bool(games or groups))
    return games, groups


def _in_batches(batch: Callable[[], int]) -> int:
    total = 0
    while count := batch():
        total += count
        time.sleep(_PAUSE)
    return total


def _some_games(*conditions: ColumnElement[bool]) -> Sequence[Game]:
    """A batch of these games, with their groups locked. A busy group waits for the next purge."""
    due = select(Group.id).where(Group.id.in_(select(Game.group_id).where(*conditions)))
    lock = due.limit(_BATCH).with_for_update(key_share=True, skip_locked=True)
    theirs = Game.group_id.in_(db.session.scalars(lock).all())
    db.session.expire_all()  # rows read by an earlier batch may have changed since
    query = select(Game).where(theirs, *conditions).order_by(Game.created_at)
    return db.session.scalars(query.limit(_BATCH)).all()


def _close_abandoned() -> int:
    with transaction():
        games = _some_games(keeping.idle(), ~Game.over, ~Game.abandoned)
        for game in games:
            abandoned.close(game)
    return len(games)


def _purge_games() -> int:
    with transaction():
        games = _some_games(keeping.expired(), Game.over | Game.abandoned)
        for game in games:
            db.session.add(
                ExpiredLink(game_id=game.id, group_id=game.group_id, lineage=game.lineage)
            )
            _delete_game(game)
        for group in {game.group for game in games}:
            delete_unused_aliases(group)
    return len(games)


def _purge_groups() -> int:
    cutoff = clock.now() - settings().group_life
    not_kept = ~Group.kept | (Group.played_at <= clock.now() - settings().kept_life)
    unused = ~exists().where(Game.group_id == Group.id)
    due = select(Group).where(Group.played_at <= cutoff, not_kept, unused).limit(_BATCH)
    with transaction():
        groups = db.session.scalars(due.with_for_update(skip_locked=True)).all()
        for group in groups:
            delete_group(group)
    return len(groups)
