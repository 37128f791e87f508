"""Deleting games, groups and results, on request or when they expire."""

from sqlalchemy import delete, exists, select

from yams.current import settings
from yams.phrases import Gone
from yams.store import clock, tokens
from yams.store.database import db, notify_on_commit, scrub, transaction
from yams.store.game import Game
from yams.store.group import Group
from yams.store.result import Result

_BATCH = 100  # a purge lets other writers in between batches


def delete_game(game: Game, with_result: bool = False) -> None:
    """`with_result` deletes this game's result only. A copy's result then counts instead."""
    group = game.group
    if with_result and (result := game.load_result()):
        db.session.delete(result)
    group.played_at = max(group.played_at, game.played_at)
    pointing = select(Game).filter_by(group_id=group.id).with_for_update()
    for other in db.session.scalars(
        pointing.where((Game.next_id == game.id) | (Game.copy_id == game.id))
    ):
        other.next_id = None if other.next_id == game.id else other.next_id
        other.copy_id = None if other.copy_id == game.id else other.copy_id
        other.bump_version()
    notify_on_commit(game.id, game.version + 1, None)
    db.session.delete(game)
    db.session.flush()
    _delete_unused_aliases(group)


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
    """Deletes a result and those of the game's copies. A later correction does not restore it.

    A copy that is still being played will get its result, since it may be the real game.
    """
    result = db.session.get(Result, result_id) if tokens.well_formed(result_id) else None
    if not result or result.group_id != group.id:
        raise Gone("This result is no longer in the group’s history.")
    games = Game.of_group(group, lock=True)
    with_copies = delete(Result).filter_by(group_id=group.id, lineage=result.lineage)
    removed = set(db.session.scalars(with_copies.returning(Result.id)))
    for game in games:
        if game.result_id in removed:
            game.result_id = None
    _delete_unused_aliases(group)


def _delete_unused_aliases(group: Group) -> None:
    """An alias is a person's name, so it is deleted with the last game or result that has it."""
    if group.aliases:
        results = db.session.scalars(select(Result).filter_by(group_id=group.id))
        in_results = [place.name for result in results for place in result.places]
        in_games = [
            player.name for game in Game.of_group(group) for player in game.load_sheet().players
        ]
        group.keep_aliases_of(in_results + in_games)


def purge() -> tuple[int, int]:
    """Deletes what has expired, and says how many games and groups that was."""
    games = groups = 0
    while count := _purge_games():
        games += count
    while count := _purge_groups():
        groups += count
    # Scrub even if nothing was deleted, since a running backup may have blocked the last scrub.
    scrub(rebuild=bool(games or groups))
    return games, groups


def _purge_games() -> int:
    cutoff = clock.now() - settings().game_life
    # The test on `created_at` is redundant, but it can use an index. `played_at` has no index,
    # because every entry would have to update it.
    due = select(Game).where(Game.created_at <= cutoff, Game.played_at <= cutoff).limit(_BATCH)
    with transaction():
        games = db.session.scalars(due.with_for_update(skip_locked=True)).all()
        for game in games:
            delete_game(game)
    return len(games)


def _purge_groups() -> int:
    cutoff = clock.now() - settings().group_life
    unused = ~exists().where(Game.group_id == Group.id)
    due = select(Group).where(Group.played_at <= cutoff, unused).limit(_BATCH)
    with transaction():
        groups = db.session.scalars(due.with_for_update(skip_locked=True)).all()
        for group in groups:
            delete_group(group)
    return len(groups)
