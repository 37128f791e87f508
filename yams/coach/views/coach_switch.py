"""Switching the coach on or off."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.games.engine import moves
from yams.models import Game
from yams.play.views.writes import play
from yams.web.fragments import dialog

blueprint = Blueprint("coach_switch", __name__, url_prefix="/g/<token:game_id>")


@blueprint.get("/coach/switch")
def show(game_id: str) -> str:
    return dialog("coach/switch.html", Game.find(game_id))


@blueprint.post("/coach")
def change(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.set_coach)
