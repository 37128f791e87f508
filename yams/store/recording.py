"""Keeps a game's result in step with its sheet."""

from typing import TYPE_CHECKING

from yams.store.database import db
from yams.store.result import Result

if TYPE_CHECKING:
    from yams.store.game import Game


def update_result(game: "Game") -> None:
    """Saves the result of a finished game, or deletes it if the game no longer has one."""
    sheet, result = game.load_sheet(), game.load_result()
    if not (game.result_id and sheet.over and sheet.entries):
        if result:
            db.session.delete(result)
        return
    result = result or Result(
        id=game.result_id,
        group_id=game.group_id,
        lineage=game.lineage,
        kind=game.kind,
        language=game.language,
        started_at=game.created_at,
        finished_at=game.played_at,
    )
    result.record(sheet)
    db.session.add(result)
