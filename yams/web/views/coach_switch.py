"""Switching the coach on or off."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.games import moves
from yams.store import Game
from yams.web.play.writes import play
from yams.web.replies.fragments import dialog

blueprint = Blueprint("coach_switch", __name__, url_prefix="/g/<token:game_id>")


@blueprint.get("/coach/switch")
def show(game_id: str) -> str:
    return dialog("coach/switch.html", Game.find(game_id))


@blueprint.post("/coach")
def change(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.set_coach)
