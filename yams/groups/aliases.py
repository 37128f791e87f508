"""An alias is a person's name, so it goes with the last game, result or tournament that has it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from sqlalchemy import select
from sqlalchemy.exc import OperationalError

from yams import names
from yams.models import batches, history
from yams.models.database import after_commit, db, transaction
from yams.models.game import Game
from yams.models.group import Group
from yams.models.tournament import entered_names

_LATEST = 20  # sheets that are read before the results, since they usually settle the matter


def delete_unused(group: Group) -> None:
    """Call this in a transaction. The search may read every sheet, so it follows the commit."""
    if group.aliases:
        after_commit(_delete_unused_if_possible, group.id)


def _delete_unused_if_possible(group_id: str) -> None:
    """The deletion is done, so a full disk must not fail it. The next one searches again."""
    with suppress(OperationalError):
        delete_unused_now(group_id)


def delete_unused_now(group_id: str) -> None:
    """Call this outside a transaction. It searches with no lock held, and lets others run."""
    db.session.expire_all()
    if not (group := Group.lookup(group_id)):
        return
    revision, versions = group.revision, _versions(group)
    unused = _unused(group, list(versions))
    if not unused:
        return
    with transaction():
        db.session.expire_all()
        if not (group := Group.lookup(group_id, lock=True)):
            return
        if group.revision != revision:
            unused = _absent_from_results(group, unused)
        changed = [key for key, now in _versions(group).items() if versions.get(key) != now]
        group.forget_names(_absent_from_tournaments(group, _absent_from_sheets(changed, unused)))


def _versions(group: Group) -> dict[str, int]:
    """By the id of each of its games, newest first."""
    query = select(Game.id, Game.version).filter_by(group_id=group.id)
    return dict(db.session.execute(query.order_by(Game.created_at.desc())).all())


def _unused(group: Group, game_ids: list[str]) -> set[str]:
    absent = _absent_from_sheets(game_ids[:_LATEST], {*group.aliases, *group.aliases.values()})
    absent = _absent_from_tournaments(group, _absent_from_results(group, absent))
    return _absent_from_sheets(game_ids[_LATEST:], absent)


def _absent_from_tournaments(group: Group, keys: set[str]) -> set[str]:
    return _absent_from(map(cache(names.identity), entered_names(group)), keys)


def _absent_from_results(group: Group, keys: set[str]) -> set[str]:
    return _absent_from(map(cache(names.identity), history.stored_names(group)), keys)


def _absent_from_sheets(game_ids: Iterable[str], keys: set[str]) -> set[str]:
    games = (db.session.get(Game, game_id) for game_id in batches.each(game_ids, 1))
    return _absent_from((key for game in games if game for key in _names_in(game)), keys)


def _absent_from(found: Iterator[str], keys: set[str]) -> set[str]:
    """It reads no further once it has found them all."""
    absent = set(keys)
    while absent and (key := next(found, None)) is not None:
        absent.discard(key)
    return absent


def _names_in(game: Game) -> Iterator[str]:
    return (names.identity(name) for seat in game.load_sheet().players for name in seat.members)
