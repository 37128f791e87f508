"""The routes of the moves `roll` and `clear`, for a game that offers them."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.games.engine.moves import CustomMove
from yams.phrases import Refusal
from yams.play.views.writes import play

blueprint = Blueprint("rolls", __name__, url_prefix="/g/<token:game_id>")


def _not_offered() -> Refusal:
    return Refusal("This game has no dice to roll.")


@blueprint.post("/roll")
def roll(game_id: str) -> ResponseReturnValue:
    return play(game_id, CustomMove("roll", _not_offered, on_own_turn=True))


@blueprint.post("/roll/clear")
def clear(game_id: str) -> ResponseReturnValue:
    return play(game_id, CustomMove("clear", _not_offered))
