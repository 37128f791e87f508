"""The story of a finished game of dice, whether or not its table had the coach on."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from yams.coach.jobs.best_play import table_for
from yams.coach.jobs.coached import covered_sheet
from yams.coach.jobs.stories import story_of
from yams.models import Game
from yams.phrases import Refusal
from yams.web.fragments import render_game
from yams.web.rendering.chart import chances_chart

blueprint = Blueprint("reviews", __name__)

# Seconds to wait for a story. A browser soon gets a page that reloads itself.
BROWSER_WAITS, OTHERS_WAIT = 1.5, 15


@blueprint.get("/g/<token:game_id>/review")
def show(game_id: str) -> ResponseReturnValue:
    game = Game.find(game_id)
    sheet = covered_sheet(game)
    if not sheet.over:
        raise Refusal("The story is told once the game is over.")
    wait = BROWSER_WAITS if request.accept_mimetypes.best == "text/html" else OTHERS_WAIT
    table = table_for(sheet.rules)
    if not (story := table and story_of(game, table, wait)):
        return render_game("review/show.html", game, story=None), 202, {"Refresh": "2"}
    chart = chances_chart(sheet, game.load_colours(), story.chances) if story.chances else None
    return render_game("review/show.html", game, sheet=sheet, story=story, chart=chart)
