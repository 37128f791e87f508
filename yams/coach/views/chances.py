"""Each player's chance of winning, for anyone who can see the game."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.coach.jobs.coached import coached_sheet
from yams.coach.jobs.live_chances import chances_for
from yams.models import Game
from yams.phrases import TooMany, Unavailable
from yams.web.fragments import dialog
from yams.web.incoming.forms import query

blueprint = Blueprint("chances", __name__)


@blueprint.get("/g/<token:game_id>/chances")
def show(game_id: str) -> ResponseReturnValue:
    """With `row`, the cells of the board's line. Otherwise a dialog that explains them."""
    game = Game.find(game_id)
    sheet = coached_sheet(game)
    row, busy = query().flag("row"), False
    try:
        chances = chances_for(game, sheet)
    except (TooMany, Unavailable):
        if not row:
            raise
        # A page would drop a refusal, and its line would wait for good.
        chances, busy = None, True
    template = "coach/chances_row.html" if row else "coach/chances.html"
    return dialog(template, game, sheet=sheet, chances=chances, busy=busy), 200 if chances else 202
