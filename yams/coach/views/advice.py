"""The coach's advice, for anyone who can see the game."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.coach import advice
from yams.coach.jobs.best_play import table_for
from yams.coach.jobs.coached import coached_sheet
from yams.models import Game
from yams.phrases import Refusal
from yams.web.fragments import dialog
from yams.web.incoming.forms import query

blueprint = Blueprint("advice", __name__, url_prefix="/g/<token:game_id>")


@blueprint.get("/coach")
def show(game_id: str) -> ResponseReturnValue:
    game, fields = Game.find(game_id), query()
    sheet = coached_sheet(game)
    question = advice.asked_about(sheet, fields)

    def reply(status: int, **context: object) -> ResponseReturnValue:
        context |= {"sheet": sheet, "fields": fields, "question": question}
        return dialog("coach/advice.html", game, **context), status

    try:
        question = advice.with_dice(question, sheet, fields)
    except Refusal as refusal:
        return reply(refusal.status, refusal=refusal)
    if not question.playing:
        return reply(200, expected=question.column.total)
    if not (table := table_for(sheet.rules)):
        return reply(202, thinking=True)
    if question.dice or question.begun:
        return reply(200, choices=advice.choices(table, question))
    return reply(200, expected=table.expected(question.column))
