"""Deleting games, groups and results, on request or when they expire."""

from typing import NamedTuple

from sqlalchemy import delete, exists, select

from yams import names
from yams.current import settings
from yams.store import clock, history, old_facts, recording, signposts, transfers
from yams.store.database import db, notify_on_commit, scrub, transaction
from yams.store.game import Game
from yams.store.group import Group
from yams.store.result import Result

_BATCH = 100  # a purge lets other writers in between batches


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
        in_games = {
            names.identity(name)
            for game in Game.of_group(group)
            for player in game.load_sheet().players
            for name in player.members
        }
        merged = {*group.aliases, *group.aliases.values()}
        group.forget_names(history.absent_from_results(group, merged - in_games))


def purge() -> tuple[int, int]:
    """Deletes what has expired, and says how many games and groups that was."""
    games = groups = 0
    while count := _purge_games():
        games += count
    while count := _purge_groups():
        groups += count
    with transaction():
        transfers.delete_unused()
    # Scrub even if nothing was deleted, since a running backup may have blocked the last scrub.
    scrub(rebuild=bool(games or groups))
    return games, groups


def _purge_games() -> int:
    cutoff = clock.now() - settings().game_life
    # The test on `created_at` is redundant, but it can use an index. `played_at` has no index,
    # because every entry would have to update it.
    expired = (Game.created_at <= cutoff, Game.played_at <= cutoff)
    due = select(Group.id).where(Group.id.in_(select(Game.group_id).where(*expired))).limit(_BATCH)
    with transaction():
        locked = db.session.scalars(due.with_for_update(key_share=True, skip_locked=True)).all()
        theirs = select(Game).where(Game.group_id.in_(locked), *expired).limit(_BATCH)
        games = db.session.scalars(theirs).all()
        for game in games:
            _delete_game(game)
        for group in {game.group for game in games}:
            delete_unused_aliases(group)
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
