"""The one handler for every write to a sheet."""

from collections.abc import Callable
from contextlib import suppress

from flask import render_template
from flask.typing import ResponseReturnValue

from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.engine.moves import Move
from yams.models import Game, transaction
from yams.phrases import Gone, NotYours, Refusal
from yams.play import boards, playing
from yams.play.views import rules_form
from yams.web.fragments import fragment, to_game
from yams.web.incoming.devices import device
from yams.web.incoming.forms import form, from_htmx

# Renders a dialog again, with what was typed and why it was refused.
RenderDialog = Callable[[Game, Fields, Refusal | None], str]


def play(
    game_id: str, move: Move, render_dialog: RenderDialog | None = None, **from_path: str
) -> ResponseReturnValue:
    """The write is on disk, and sent to the viewers, before it is answered."""
    fields = rules_form.with_zeros(form()).plus(**from_path)
    try:
        with transaction():
            game = Game.find(game_id, lock=True)
            playing.play(game, move, fields, device())
    except Gone:
        raise
    except Refusal as refusal:
        return _refused(Game.find(game_id), move, fields, refusal, render_dialog)
    return changed(game)


def changed(game: Game) -> ResponseReturnValue:
    return boards.board_for(game, device()) if from_htmx() else to_game(game)


def _is_repeat(game: Game, fields: Fields) -> bool:
    sheet = game.load_sheet()
    return sheet.scorer.is_repeat(sheet, fields)


def _refused(
    game: Game, move: Move, fields: Fields, refusal: Refusal, render_dialog: RenderDialog | None
) -> ResponseReturnValue:
    html = render_template("errors/refusal.html", reason=refusal.reason)
    if render_dialog and not isinstance(refusal, NotYours):
        with suppress(Refusal):  # a form that names no known player or box has no dialog
            html = render_dialog(game, fields, refusal)
    if move is moves.write and game.everyone and _is_repeat(game, fields):
        html += render_template("entries/repeat.html")
    if refusal.status != Refusal.status:
        html += boards.board_for(game, device())
    return fragment(html, game, refusal.status), refusal.status
