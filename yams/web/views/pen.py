"""The pen: handing it over with a link, and taking it back."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from yams.store import Game, transaction
from yams.web import language
from yams.web.devices import device, enrol
from yams.web.replies import changed, dialog, draw, to_game

blueprint = Blueprint("pen", __name__)


@blueprint.post("/g/<token:game_id>/pen/link")
def make_link(game_id: str) -> str:
    with transaction():
        game = Game.find(game_id, lock=True)
        token = game.new_pen_link(device())
    return dialog("pen/link.html", game, token=token)


@blueprint.get("/pen/<token:token>")
def offer(token: str) -> str:
    """Changes nothing, since chat apps fetch links for their previews."""
    game = Game.offering_pen(token)
    language.fall_back_to(game.language)
    return draw("pen/offer.html", game, token=token)


@blueprint.post("/pen/<token:token>")
def take(token: str) -> ResponseReturnValue:
    with transaction():
        game = Game.offering_pen(token, lock=True)
        game.hand_pen(enrol())
    return to_game(game)


@blueprint.post("/g/<token:game_id>/pen/back")
def take_back(game_id: str) -> ResponseReturnValue:
    with transaction():
        game = Game.find(game_id, lock=True)
        game.take_pen_back(device() or "")
    return changed(game)
