"""Asking for the pen, and the scorekeeper's answer."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams.access import pen_requests
from yams.models import Game, transaction
from yams.play import takeover
from yams.play.views.writes import changed
from yams.web.fragments import dialog, fragment, to_game
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form, from_htmx, query

blueprint = Blueprint("pen_requests", __name__, url_prefix="/g/<token:game_id>/pen")


@blueprint.get("/ask")
def new(game_id: str) -> str:
    game = Game.find(game_id)
    pen_requests.require_turn_to_ask(game, device())
    return dialog("pen/ask.html", game, names=pen_requests.free_names(game))


@blueprint.post("/ask")
def ask(game_id: str) -> ResponseReturnValue:
    """Reloads the page, since a phone that had no cookie must open its socket again."""
    with transaction():
        game = Game.find(game_id, lock=True)
        pen_requests.ask(game, register_device(), form().text("name"))
    return ("", {"HX-Refresh": "true"}) if from_htmx() else to_game(game)


@blueprint.get("/request")
def show(game_id: str) -> str:
    """Kept out of the board, which is drawn once for each version, while a request lapses."""
    game = Game.find(game_id)
    asked = pen_requests.pending(game)
    html = render_template(
        "pen/request.html",
        game=game,
        asked=None if asked and asked.device == device() else asked,
        # The big screen only watches, even on the scorekeeper's own device.
        answers=game.role_of(device()).has_pen and not query().flag("watching"),
        may_take_over=asked and takeover.may_follow(game, asked),
    )
    return fragment(html, game)


@blueprint.post("/seen")
def notice(game_id: str) -> ResponseReturnValue:
    """The scorekeeper's page reports that it is on screen with the request."""
    with transaction():
        pen_requests.notice(Game.find(game_id, lock=True), device(), form().number("request"))
    return "", 204


@blueprint.post("/grant")
def grant(game_id: str) -> ResponseReturnValue:
    with transaction():
        game = Game.find(game_id, lock=True)
        pen_requests.grant(game, device(), form().number("request"))
    return changed(game)


@blueprint.post("/refuse")
def refuse(game_id: str) -> ResponseReturnValue:
    with transaction():
        game = Game.find(game_id, lock=True)
        pen_requests.refuse(game, device(), form().number("request"))
    return changed(game)
