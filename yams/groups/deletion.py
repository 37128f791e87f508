"""Deleting games, groups and results."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update

from yams.groups import aliases, joins
from yams.groups.statistics import old_facts
from yams.imports.storing import staging
from yams.models import recording, revisions, tables
from yams.models.database import db, let_others_run, notify_on_commit, transaction
from yams.models.expired_links import ExpiredLink
from yams.models.game import Game
from yams.models.group import Group
from yams.models.result import Result
from yams.phrases import Stale

MAX_LINES = 2000  # of logs, deleted in one transaction
_MAX_GAMES = 40
_MAX_ROWS = 200


def delete_game(game: Game) -> None:
    """Deletes a locked game that a person no longer wants. Its result and its group stay."""
    old_facts.fill(game)
    tables.leave(game)
    aliases.delete_unused(game.group)
    delete_games([game])
    db.session.expunge(game)  # so that it can still be read, whatever is reloaded after the commit


def delete_games(games: list[Game]) -> None:
    for game in games:
        game.group.played_at = max(game.group.played_at, game.played_at)
        notify_on_commit(game.id, game.version + 1, None)
    db.session.flush()
    ids, result_ids = [game.id for game in games], [game.result_id for game in games]
    for statement in (
        delete(Result).where(Result.id.in_(result_ids), Result.reopened),
        delete(Game).where(Game.id.in_(ids)),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})


def delete_some_history(group_ids: Sequence[str]) -> bool:
    """Says whether to call again, before these locked groups are quick to delete.

    No group may be deleted sooner, since the sheets of its hidden imports would stay behind.
    """
    if staging.delete_some_hidden(group_ids):
        return True
    for key, group_id in (
        (Result.id, Result.group_id),
        (ExpiredLink.game_id, ExpiredLink.group_id),
    ):
        some = db.session.scalars(select(key).where(group_id.in_(group_ids)).limit(_MAX_ROWS)).all()
        if len(some) == _MAX_ROWS:
            db.session.execute(delete(key.class_).where(key.in_(some)))
            return True
    return False


def delete_group(group_id: str, device: str | None) -> None:
    """Deletes a group, a batch at a time. Call this outside a transaction.

    If the server stops half-way, what remains is still a group, and can be deleted again.
    """
    while True:
        with transaction():
            db.session.expire_all()
            group = Group.find(group_id, lock=True)
            group.require_creator(device)
            if group.id != group_id:
                raise Stale(
                    "This group has been joined to another, so nothing was deleted. Open it again, "
                    "and check what it holds."
                )
            joins.require_none(group)
            if not _delete_some_games(group):
                if not delete_some_history([group.id]):
                    _delete_rest(group)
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
            delete_games(games)
            return True
    return False


def _delete_rest(group: Group) -> None:
    for game in Game.of_group(group, lock=True):
        notify_on_commit(game.id, game.version + 1, None)
    db.session.execute(delete(Group).filter_by(id=group.id))


def remove_result(group: Group, result_id: str) -> None:
    """No correction of its sheet brings it back."""
    db.session.delete(recording.find(group.id, result_id))
    its_game = update(Game).filter_by(group_id=group.id, result_id=result_id)
    db.session.execute(its_game.values(result_id=None))
    aliases.delete_unused(group)
