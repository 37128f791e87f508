"""Which game a table is on. Only a person changes that, by starting, picking or deleting a game.

The group must be locked.
"""

from sqlalchemy import select
from sqlalchemy.orm.attributes import set_committed_value

from yams.models import clock, tokens
from yams.models.database import db
from yams.models.game import EVENING, Game, Table

MAX_REDRAWN = 30  # the latest games of the evening; an earlier one's banner leads to one of these


def open_for(game: Game) -> None:
    """Gives the game a table of its own."""
    table = Table(id=tokens.new(), current=game, current_id=game.id)
    game.table_id = table.id
    db.session.add(table)
    set_committed_value(game, "table", table)


def move_to(game: Game) -> None:
    """Makes this its table's current game, and redraws the other boards whose banner changes."""
    table = db.session.get(Table, game.table_id, populate_existing=True)
    left_id = table.current_id if table else None
    table = table or Table(id=game.table_id)
    table.current = game
    db.session.add(table)
    set_committed_value(game, "table", table)
    tonight = Game.advanced_at > clock.now() - EVENING
    others = select(Game).where(Game.table_id == table.id, Game.id != game.id)
    changed = others.where(tonight | (Game.id == left_id)).order_by(Game.advanced_at.desc())
    for other in db.session.scalars(
        changed.limit(MAX_REDRAWN), execution_options={"populate_existing": True}
    ).all():
        other.redraw()


def bring_back(game: Game, device: str | None) -> None:
    game.require_pen(device)
    if game.left_behind:
        move_to(game)
        game.redraw()


def leave(game: Game) -> None:
    """Call this before a game is deleted or moved. Its table goes back to the one played before."""
    if not game.table or game.left_behind:
        return
    others = select(Game).where(Game.table_id == game.table_id, Game.id != game.id)
    if latest := db.session.scalar(others.order_by(Game.advanced_at.desc()).limit(1)):
        move_to(latest)
        latest.redraw()
    else:
        db.session.delete(game.table)
        set_committed_value(game, "table", None)
