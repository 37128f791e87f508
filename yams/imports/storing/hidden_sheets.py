"""The sheets and tournaments of an import that is not shown.

They wait in a group of their own, which has the import's id and belongs to no device. So no query
for a group's games has to know about imports. Only the `Import` leads to that group, so
`groups/deletion.py` deletes it before the `Import` can go.
"""

from sqlalchemy import ColumnElement, delete, exists, func, select, update

from yams.imports.storing.archive_rows import key_prefix
from yams.models import clock, tables, tokens
from yams.models.database import db
from yams.models.game import Game, Table
from yams.models.group import Group
from yams.models.import_record import Import
from yams.models.log import LogLine
from yams.models.result import Result
from yams.models.tournament import Match, Tournament


def open_group(import_id: str, kept: bool = False) -> None:
    now, nobody = clock.now(), tokens.new()
    db.session.add(Group(id=import_id, creator=nobody, aliases={}, kept=kept, played_at=now))
    db.session.flush()


def reveal(import_id: str, group: Group) -> None:
    """The group's creator gets every pen, and organises every tournament."""
    Group.lookup(import_id, lock=True)
    owned = {"group_id": group.id, "creator": group.creator, "pen_holder": group.creator}
    db.session.execute(update(Game).filter_by(group_id=import_id).values(**owned))
    _reveal_tournaments(import_id, group)
    # A purge may have ended an abandoned game meanwhile, which leaves a result.
    ended = update(Result).filter_by(group_id=import_id)
    db.session.execute(ended.values(group_id=group.id, import_id=import_id))
    db.session.execute(delete(Group).filter_by(id=import_id))


def _reveal_tournaments(import_id: str, group: Group) -> None:
    """Their sheets may be ones that the group had already."""
    theirs = select(Match).join(Tournament).where(Tournament.group_id == import_id)
    its_own = theirs.with_only_columns(Match.tournament_id).where(Match.game_id == Game.id)
    sheets = update(Game).filter_by(group_id=group.id, tournament_id=None)
    sheets = sheets.where(Game.id.in_(theirs.with_only_columns(Match.game_id)))
    for statement in (
        sheets.values(tournament_id=its_own.scalar_subquery()),
        update(Tournament)
        .filter_by(group_id=import_id)
        .values(group_id=group.id, organiser=group.creator),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})


def tournaments_played_on(import_id: str) -> list[str]:
    """The ids of those that were changed since the import, or whose sheets were written on."""
    written = select(Game.tournament_id).where(Game.import_id == import_id, _written_on(import_id))
    changed = (Tournament.version > 0) | Tournament.id.in_(written)
    query = select(Tournament.id).where(Tournament.import_id == import_id, changed)
    return list(db.session.scalars(query))


def played_on(import_id: str) -> ColumnElement[bool]:
    """Whether an imported game stays. A tournament that was played on keeps all of its games."""
    its_tournament = func.coalesce(Game.tournament_id, "")
    return _written_on(import_id) | its_tournament.in_(tournaments_played_on(import_id))


def _written_on(import_id: str) -> ColumnElement[bool]:
    """Whether a person has written on an imported game. The purge's ending of one is no play."""
    imported = LogLine.key.startswith(key_prefix(import_id), autoescape=True)
    by_the_purge = Game.abandoned & (LogLine.action == "end")
    return exists().where(LogLine.game_id == Game.id, ~imported, ~by_the_purge)


def of_later_play(row: Import) -> ColumnElement[bool]:
    """Whether a result's game was played on. If its sheet has expired, its end tells."""
    sheets = select(Game.result_id).where(
        Game.group_id == row.group_id, Game.import_id == row.id, Game.result_id.is_not(None)
    )
    ended_since = (Result.finished_at > row.created_at) & (Result.finished_at <= clock.now())
    in_tournaments = select(Match.result_id).where(
        Match.tournament_id.in_(tournaments_played_on(row.id)), Match.result_id.is_not(None)
    )
    return (
        Result.id.in_(sheets.where(played_on(row.id)))
        | Result.id.in_(in_tournaments)
        | (ended_since & ~Result.typed & Result.id.not_in(sheets))
    )


def hide(row: Import, group: Group) -> None:
    """What was played on since becomes the group's own, and stays with its results."""
    import_id, plain = row.id, {"synchronize_session": False}
    imported = (Game.group_id == group.id) & (Game.import_id == import_id)
    theirs = Result.id.in_(select(Game.result_id).where(imported))
    later = (Result.import_id == import_id) & of_later_play(row)
    staying = Tournament.id.in_(tournaments_played_on(import_id))
    for statement in (
        update(Tournament).where(staying).values(import_id=None),
        update(Result).where(theirs).values(import_id=import_id),
        update(Result).where(later).values(import_id=None),
        update(Game).where(imported, played_on(import_id)).values(import_id=None),
    ):
        db.session.execute(statement, execution_options=plain)
    _pass_on_tables(import_id, group)
    # They are dated as long expired, so no link opens them while they wait to be deleted.
    db.session.add(Group(id=import_id, creator=tokens.new(), aliases={}, played_at=0.0))
    db.session.flush()
    sheets = update(Game).where(imported).values(group_id=import_id, played_at=0.0)
    db.session.execute(sheets, execution_options=plain)
    tournaments = update(Tournament).filter_by(import_id=import_id).values(group_id=import_id)
    db.session.execute(tournaments, execution_options=plain)


def _pass_on_tables(import_id: str, group: Group) -> None:
    """A table that is on an imported game goes to its latest game that stays."""
    left = select(Table.id).join(Table.current).filter_by(group_id=group.id, import_id=import_id)
    staying = select(Game).filter_by(group_id=group.id, import_id=None).order_by(Game.created_at)
    games = db.session.scalars(staying.where(Game.table_id.in_(left)))
    for latest in {game.table_id: game for game in games}.values():
        tables.move_to(latest)
        latest.redraw()
