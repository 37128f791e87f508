"""Deleting: on request, and when the time is up."""

from sqlalchemy import delete, exists, select

from yams.phrases import Gone
from yams.store import clock, tokens
from yams.store.database import announce, db, scrub, settings, transaction
from yams.store.game import Game
from yams.store.group import Group
from yams.store.result import Result

_BATCH = 100  # a purge lets other writers in between batches


def delete_game(game: Game) -> None:
    """Its result stays in the group."""
    group = game.group
    group.played_at = max(group.played_at, game.played_at)
    pointing = select(Game).filter_by(group_id=group.id).with_for_update()
    for other in db.session.scalars(
        pointing.where((Game.next_id == game.id) | (Game.copy_id == game.id))
    ):
        other.next_id = None if other.next_id == game.id else other.next_id
        other.copy_id = None if other.copy_id == game.id else other.copy_id
        other.bump()
    announce(game.id, game.version + 1, None)
    db.session.delete(game)
    db.session.flush()


def delete_group(group: Group) -> None:
    for game in Game.of_group(group, lock=True):
        announce(game.id, game.version + 1, None)
    db.session.execute(delete(Group).filter_by(id=group.id))


def delete_group_if_empty(group: Group) -> bool:
    kept = exists().where(Game.group_id == group.id) | exists().where(Result.group_id == group.id)
    if db.session.scalar(select(kept)):
        return False
    delete_group(group)
    return True


def remove_result(group: Group, result_id: str) -> None:
    """For good: neither a copy of that game nor a correction brings it back."""
    result = db.session.get(Result, result_id) if tokens.well_formed(result_id) else None
    if not result or result.group_id != group.id:
        raise Gone("This result is no longer in the group’s history.")
    for game in Game.of_group(group, lock=True):
        if game.lineage == result.lineage:
            game.result_id = None
    db.session.execute(delete(Result).filter_by(group_id=group.id, lineage=result.lineage))
    # An alias is a name too, and must not outlive the last result that has it.
    known = group.history().spellings
    group.aliases = {
        alias: key for alias, key in group.aliases.items() if {alias, key} <= set(known)
    }


def purge() -> tuple[int, int]:
    """Deletes what has expired, and says how many games and groups that was."""
    games = groups = 0
    while count := _purge_games():
        games += count
    while count := _purge_groups():
        groups += count
    scrub()  # every time: a backup that was reading may have held back the last one
    return games, groups


def _purge_games() -> int:
    cutoff = clock.now() - settings().game_life
    # `created_at` adds nothing but an index, which `played_at` lacks to keep entries cheap.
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
