"""What a player's choices at dice cost. It is stored with each result, since sheets expire.

It is stored without the ORM, so that the standings, which do not read it, are not added up again.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import select, update

from yams.coach.review import Review
from yams.games import SCORERS
from yams.games.engine.sheet import AnySheet
from yams.models import batches
from yams.models.database import db, transaction
from yams.models.game import Game
from yams.models.result import Result


class Choices(NamedTuple):
    games: int
    made: int
    right: int
    cost: float  # in points, before a column's multiplier


def are_awaited(game: Game) -> bool:
    return db.session.scalar(select(Result.choices).filter_by(id=game.result_id)) == {}


def store(game_id: str, sheet: AnySheet, reviews: list[Review]) -> None:
    """Stores nothing if the sheet has changed since it was reviewed."""
    times = sheet.rules.columns[0].times
    by_name = {
        sheet.players[own.seat].name: {
            "made": len(own.choices),
            "right": own.right_choices,
            "hundredths": round(100 * own.cost / times),
        }
        for own in reviews
        if own.choices
    }
    with transaction():
        game = Game.lookup(game_id, lock=True)
        if game and game.length == sheet.length:
            its_result = update(Result).filter_by(id=game.result_id)
            db.session.execute(its_result.values(choices=by_name or None))


def _batches(names: Mapping[str, str]) -> Iterator[list[str]]:
    """The ids of the results, the latest first."""
    return batches.in_batches(reversed(list(names)))


def awaited_among(names: Mapping[str, str]) -> Iterator[tuple[str, object]]:
    """The id and the rules of each game that has yet to be reviewed, and still has its sheet."""
    for ids in _batches(names):
        query = select(Game.id, Game.kind, Result.rules, Result.choices).where(
            Result.id.in_(ids), Game.group_id == Result.group_id, Game.result_id == Result.id
        )
        for game_id, kind, rules, choices in db.session.execute(query).all():
            if choices == {}:
                yield game_id, SCORERS[kind].load_rules(rules)


def added_up(names: Mapping[str, str]) -> Choices:
    """`names` has one player's name in each of their results, by the result's id."""
    found = [
        own
        for ids in _batches(names)
        for result_id, choices in db.session.execute(
            select(Result.id, Result.choices).where(Result.id.in_(ids))
        ).all()
        if (own := (choices or {}).get(names[result_id]))
    ]
    made, right, hundredths = (
        sum(own.get(count, 0) for own in found) for count in ("made", "right", "hundredths")
    )
    return Choices(len(found), made, right, hundredths / 100)
