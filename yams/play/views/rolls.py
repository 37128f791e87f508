"""Dice on the screen. The server rolls them."""

import secrets

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.games.engine import rolls
from yams.games.engine.items import DICE
from yams.play.views.writes import play
from yams.rules import FACES

blueprint = Blueprint("rolls", __name__, url_prefix="/g/<token:game_id>")


def draw() -> str:
    return "".join(str(secrets.choice(FACES)) for _ in range(DICE))


@blueprint.post("/roll")
def roll(game_id: str) -> ResponseReturnValue:
    return play(game_id, rolls.roll, drawn=draw())  # in place of any `drawn` in the form


@blueprint.post("/roll/clear")
def clear(game_id: str) -> ResponseReturnValue:
    return play(game_id, rolls.clear)
