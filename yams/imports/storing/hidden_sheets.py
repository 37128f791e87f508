"""The sheets of an import that is not shown.

They wait in a group of their own, which has the import's id and belongs to no device. So no query
for a group's games has to know about imports. Only the `Import` leads to that group, so
`groups/deletion.py` deletes it before the `Import` can go.
"""

from sqlalchemy import delete, select, update

from yams.models import clock, tables, tokens
from yams.models.database import db
from yams.models.game import Game, Table
from yams.models.group import Group
from yams.models.result import Result


def open_group(import_id: str, kept: bool = False) -> None:
    now, nobody = clock.now(), tokens.new()
    db.session.add(Group(id=import_id, creator=nobody, aliases={}, kept=kept, played_at=now))
    db.session.flush()


def reveal(import_id: str, group: Group) -> None:
    """The group's creator gets every pen."""
    Group.lookup(import_id, lock=True)
    owned = {"group_id": group.id, "creator": group.creator, "pen_holder": group.creator}
    db.session.execute(update(Game).filter_by(group_id=import_id).values(**owned))
    # A purge may have ended an abandoned game meanwhile, which leaves a result.
    ended = update(Result).filter_by(group_id=import_id)
    db.session.execute(ended.values(group_id=group.id, import_id=import_id))
    db.session.execute(delete(Group).filter_by(id=import_id))


def hide(import_id: str, group: Group) -> None:
    """The results of the sheets that were finished since go too."""
    imported = (Game.group_id == group.id) & (Game.import_id == import_id)
    theirs = Result.id.in_(select(Game.result_id).where(imported))
    plain = {"synchronize_session": False}
    db.session.execute(
        update(Result).where(theirs).values(import_id=import_id), execution_options=plain
    )
    _pass_on_tables(import_id, group)
    # They are dated as long expired, so no link opens them while they wait to be deleted.
    db.session.add(Group(id=import_id, creator=tokens.new(), aliases={}, played_at=0.0))
    db.session.flush()
    sheets = update(Game).where(imported).values(group_id=import_id, played_at=0.0)
    db.session.execute(sheets, execution_options=plain)


def _pass_on_tables(import_id: str, group: Group) -> None:
    """A table that is on an imported game goes to its latest game that stays."""
    left = select(Table.id).join(Table.current).filter_by(group_id=group.id, import_id=import_id)
    staying = select(Game).filter_by(group_id=group.id, import_id=None).order_by(Game.created_at)
    games = db.session.scalars(staying.where(Game.table_id.in_(left)))
    for latest in {game.table_id: game for game in games}.values():
        tables.move_to(latest)
        latest.redraw()
