"""Gives their facts to the results of release 1.0, while their sheets still exist."""

from sqlalchemy import select, update

from yams.games.engine.protocol import Facts
from yams.models.database import db, transaction
from yams.models.game import Game
from yams.models.group import Group
from yams.models.history import give_way
from yams.models.result import Result, facts_of

_BATCH = 20  # results to a transaction
_LACKING = select(Game).join(Result, Result.id == Game.result_id)
_LACKING = _LACKING.where(Result.facts.is_(None), ~Result.reopened)


def fill_group(group: Group) -> None:
    """Call this outside a transaction. The sheets are replayed with no lock held."""
    lacking = _LACKING.where(Game.group_id == group.id).limit(_BATCH)
    while games := db.session.scalars(lacking).all():
        found = []
        for game in games:
            found.append((game.result_id, facts_of(game.load_sheet())))
            give_way()
        with transaction():
            Group.lookup(group.id, lock=True)
            for result_id, facts in found:
                _store(result_id, facts)


def lacking_among(games: list[Game]) -> set[str]:
    """The ids of those for which `fill` has work."""
    query = _LACKING.with_only_columns(Game.id).where(Game.id.in_([game.id for game in games]))
    return set(db.session.scalars(query))


def fill(game: Game) -> None:
    """Call this before deleting a game."""
    if db.session.scalar(_LACKING.where(Game.id == game.id)):
        _store(game.result_id, facts_of(game.load_sheet()))


def _store(result_id: str | None, facts: dict[str, Facts]) -> None:
    """A correction made meanwhile has stored newer facts, which stay."""
    lacking = update(Result).where(Result.id == result_id, Result.facts.is_(None))
    db.session.execute(lacking.values(facts=facts))
