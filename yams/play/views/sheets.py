"""Changes to a sheet as a whole: undo, the end, the winner, and the rules."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.models import Game
from yams.phrases import Refusal
from yams.play.views import rules_form
from yams.play.views.writes import play
from yams.web.fragments import fragment, render_game
from yams.web.incoming.devices import device

blueprint = Blueprint("sheets", __name__, url_prefix="/g/<token:game_id>")


@blueprint.post("/undo")
def undo(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.undo)


@blueprint.post("/end")
def end(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.end)


@blueprint.post("/reopen")
def reopen(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.reopen)


def _winner_dialog(game: Game, fields: Fields, refusal: Refusal | None = None) -> str:
    return render_game("results/winner.html", game, fields=fields, refusal=refusal)


@blueprint.get("/winner")
def winners(game_id: str) -> str:
    game = Game.find(game_id)
    game.require_pen(device())
    named = game.load_sheet().winners
    return fragment(_winner_dialog(game, Fields.of(seat=named and named.seats)), game)


@blueprint.post("/winner")
def name_winners(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.name_winners, _winner_dialog)


def _rules_dialog(game: Game, fields: Fields, refusal: Refusal | None = None) -> str:
    shown = rules_form.context(game.load_sheet().scorer, fields)
    return render_game("games/rules.html", game, refusal=refusal, **shown)


@blueprint.get("/rules")
def rules(game_id: str) -> str:
    game = Game.find(game_id)
    sheet = game.load_sheet()
    return fragment(_rules_dialog(game, sheet.scorer.rule_fields(sheet.rules)), game)


@blueprint.post("/rules")
def set_rules(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.set_rules, _rules_dialog)
