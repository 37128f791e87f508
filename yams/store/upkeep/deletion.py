"""Deleting games, groups and results."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, exists, select, update

from yams.store import recording, revisions, signposts
from yams.store.database import db, let_others_run, notify_on_commit, transaction
from yams.store.expired_links import ExpiredLink
from yams.store.game import Game
from yams.store.group import Group
from yams.store.result import Result
from yams.store.statistics import old_facts
from yams.store.upkeep import aliases

MAX_LINES = 2000  # of logs, deleted in one transaction
_MAX_GAMES = 40
_MAX_ROWS = 200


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
        delete_game(game)
    aliases.delete_unused(group)


def delete_game(game: Game) -> None:
    group = game.group
    old_facts.fill(game)
    db.session.execute(delete(Result).filter_by(id=game.result_id, reopened=True))
    group.played_at = max(group.played_at, game.played_at)
    signposts.before_deletion(game)
    notify_on_commit(game.id, game.version + 1, None)
    db.session.delete(game)
    db.session.flush()


def delete_unlinked(games: list[Game]) -> None:
    """`delete_game` in a few statements, for games that need no banner moved and no facts saved."""
    for game in games:
        game.group.played_at = max(game.group.played_at, game.played_at)
        notify_on_commit(game.id, game.version + 1, None)
    ids, result_ids = [game.id for game in games], [game.result_id for game in games]
    for statement in (
        delete(Result).where(Result.id.in_(result_ids), Result.reopened),
        update(Game).where(Game.next_id.in_(ids)).values(next_id=None),
        delete(Game).where(Game.id.in_(ids)),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})


def delete_some_history(group_ids: Sequence[str]) -> bool:
    """Says whether to call again, before these locked groups are quick to delete."""
    for key, group_id in (
        (Result.id, Result.group_id),
        (ExpiredLink.game_id, ExpiredLink.group_id),
    ):
        some = db.session.scalars(select(key).where(group_id.in_(group_ids)).limit(_MAX_ROWS)).all()
        if len(some) == _MAX_ROWS:
            db.session.execute(delete(key.class_).where(key.in_(some)))
            return True
    return False


def shrink_group(group_id: str, device: str | None) -> None:
    """Deletes most of a large group, a batch at a time. Call this outside a transaction.

    If the server stops half-way, what remains is still a group, and can be deleted again.
    """
    while True:
        with transaction():
            db.session.expire_all()
            group = Group.find(group_id, lock=True)
            group.require_creator(device)
            if not _delete_some_games(group):
                if not delete_some_history([group.id]):
                    return
                revisions.history_changed(group)
        let_others_run()


def _delete_some_games(group: Group) -> bool:
    games, lines = [], 0
    for game in db.session.scalars(
        select(Game).filter_by(group_id=group.id).limit(_MAX_GAMES)
    ).all():
        games.append(game)
        lines += game.length
        if len(games) == _MAX_GAMES or lines >= MAX_LINES:
            delete_unlinked(games)
            return True
    return False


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
    aliases.delete_unused(group)


def _delete_results(group: Group, results: list[Result]) -> None:
    theirs = Game.result_id.in_([result.id for result in results])
    for game in db.session.scalars(select(Game).filter_by(group_id=group.id).where(theirs)):
        game.result_id = None
    for result in results:
        db.session.delete(result)
