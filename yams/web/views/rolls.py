"""Dice on the screen. The server rolls them."""

import secrets

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.games.dice import rolling
from yams.games.dice.score import DiceSheet
from yams.games.fields import Fields
from yams.games.rolled import DICE
from yams.games.sheet import Change
from yams.rules import FACES
from yams.web.play.writes import play

blueprint = Blueprint("rolls", __name__, url_prefix="/g/<token:game_id>")


def draw() -> str:
    return "".join(str(secrets.choice(FACES)) for _ in range(DICE))


def _roll(sheet: DiceSheet, fields: Fields) -> Change:
    return rolling.roll(sheet, fields, draw())


@blueprint.post("/roll")
def roll(game_id: str) -> ResponseReturnValue:
    return play(game_id, _roll)


@blueprint.post("/roll/clear")
def clear(game_id: str) -> ResponseReturnValue:
    return play(game_id, rolling.clear)
