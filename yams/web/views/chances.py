"""Each player's chance of winning, for anyone who can see the game."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.coach import covers
from yams.phrases import NotYours, Refusal
from yams.store import Game
from yams.web.incoming.forms import query
from yams.web.play.live_chances import chances_for
from yams.web.replies.fragments import dialog

blueprint = Blueprint("chances", __name__)


@blueprint.get("/g/<token:game_id>/chances")
def show(game_id: str) -> ResponseReturnValue:
    """With `row`, the cells of the board's line. Otherwise a dialog that explains them."""
    game = Game.find(game_id)
    if not game.coach:
        raise NotYours("The coach is off. The scorekeeper can switch it on, under More.")
    sheet = game.load_sheet()
    if not covers(sheet.rules):
        raise Refusal("The coach does not cover sheets of several columns.")
    chances = chances_for(game, sheet)
    template = "coach/chances_row.html" if query().flag("row") else "coach/chances.html"
    return dialog(template, game, sheet=sheet, chances=chances), 200 if chances else 202
