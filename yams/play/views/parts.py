"""A player's own part of a round: its dialog, and writing it."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.games.engine.rounds import parts
from yams.models import Game
from yams.phrases import Refusal, Stale
from yams.play import playing
from yams.play.views.writes import play
from yams.web.fragments import render_game
from yams.web.incoming.devices import device

blueprint = Blueprint("parts", __name__, url_prefix="/g/<token:game_id>")


def dialog(game: Game, fields: Fields, refusal: Refusal | None = None) -> str:
    if isinstance(refusal, Stale):
        raise refusal  # a dialog would offer to write a late score in the next round
    playing.allowed(game, parts.write, fields, device())
    table, player = parts.read_table(game.load_sheet(), fields)
    typed = parts.typed_by(table, player.seat, fields)
    if not refusal and (player.seat in game.seats_of(device()) or not table.is_secret):
        typed = table.parts.get(player.seat, typed)
    context = {"draft": table.form, "player": player, "fields": typed, "refusal": refusal}
    return render_game("rounds/part_dialog.html", game, kit=False, **context)


@blueprint.post("/parts")
def write(game_id: str) -> ResponseReturnValue:
    """`POST entries` takes a part too. This path tells the queue that Undo passes over it."""
    return play(game_id, parts.write, dialog)
