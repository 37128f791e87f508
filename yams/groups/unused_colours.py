"""An import that is taken back must not leave its people holding the group's twelve colours."""

from itertools import chain

from sqlalchemy import select

from yams.games.engine import teams
from yams.models import batches, colours, history
from yams.models.database import db, transaction
from yams.models.game import Game
from yams.models.group import Group
from yams.models.tournament import entered_names


def free(group_id: str) -> None:
    """Call this outside a transaction. It frees the last colours only, so no other changes."""
    if not (group := Group.lookup(group_id)):
        return
    before, used = list(group.coloured), _digests_in_use(group)
    kept = list(before)
    while kept and kept[-1] not in used:
        kept.pop()
    if kept != before:
        with transaction():
            if (group := Group.lookup(group_id, lock=True)) and group.coloured == before:
                group.coloured = kept


def _digests_in_use(group: Group) -> set[str]:
    unfinished = db.session.scalars(select(Game.id).filter_by(group_id=group.id, over=False)).all()
    games = (db.session.get(Game, game_id) for game_id in batches.each(unfinished, 1))
    seats = (player.members for game in games if game for player in game.load_sheet().players)
    people = set(chain(teams.everyone(seats), history.stored_names(group), entered_names(group)))
    return set(map(colours.digest_of, group.member_keys(people)))
