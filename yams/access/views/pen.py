"""The pen: handing it over with a link, taking it, and taking it back."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams.access import pen, pen_requests
from yams.games.engine.seats import read_player
from yams.models import Game, transaction
from yams.phrases import NotYours
from yams.play import takeover
from yams.play.views.writes import changed
from yams.web.fragments import dialog, fragment, render_game, to_game
from yams.web.incoming.devices import device, link_request, register_device
from yams.web.incoming.forms import form
from yams.web.rendering import language

blueprint = Blueprint("pen", __name__)


@blueprint.post("/g/<token:game_id>/pen/link")
def make_link(game_id: str) -> str:
    with transaction():
        game = Game.find(game_id, lock=True)
        link = pen.link_for(game, link_request())
    return dialog("pen/link.html", game, link=link)


@blueprint.get("/pen/<token:token>")
def offer(token: str) -> str:
    """Changes nothing, since chat apps fetch links for their previews."""
    game = pen.offered_by(token)
    language.fall_back_to(game.language)
    return render_game("pen/offer.html", game, token=token)


@blueprint.post("/pen/<token:token>")
def take(token: str) -> ResponseReturnValue:
    with transaction():
        game = pen.offered_by(token, lock=True)
        pen.hand_to(game, register_device())
    return to_game(game)


@blueprint.post("/g/<token:game_id>/pen/take")
def take_unoffered(game_id: str) -> ResponseReturnValue:
    """Answers with a new page, since a phone that had no cookie must open its socket again."""
    try:
        with transaction():
            game = Game.find(game_id, lock=True)
            takeover.take(game, register_device())
    except NotYours as refusal:
        html = render_template("errors/refusal.html", reason=refusal.reason)
        return fragment(html, Game.find(game_id), refusal.status), refusal.status
    return to_game(game)


@blueprint.post("/g/<token:game_id>/pen/name")
def name_keeper(game_id: str) -> ResponseReturnValue:
    with transaction():
        game = Game.find(game_id, lock=True)
        game.require_pen(device())
        player = read_player(game.load_sheet(), form(), "seat") if form().text("seat") else None
        pen.name_keeper(game, player.seat if player else None)
    return changed(game)


def own_buttons(game: Game) -> dict[str, object]:
    """What `pen/back.html` offers this device."""
    asked = pen_requests.made_by(game, device())
    return {
        "may_take_back": pen.may_take_back(game, device()),
        "may_restore": takeover.sheet_to_restore(game, device()) is not None,
        "asked": asked,
        "may_take_over": asked is not None and takeover.may_follow(game, asked),
    }


@blueprint.get("/g/<token:game_id>/pen/back")
def back_button(game_id: str) -> str:
    """Boards are shared by all spectators, so a page asks for its own button when the pen moves."""
    game = Game.find(game_id)
    return dialog("pen/back.html", game, **own_buttons(game))


@blueprint.post("/g/<token:game_id>/pen/back")
def take_back(game_id: str) -> ResponseReturnValue:
    with transaction():
        game = Game.find(game_id, lock=True)
        pen.take_back(game, device() or "")
    return changed(game)


@blueprint.get("/g/<token:game_id>/restore")
def offer_restoring(game_id: str) -> str:
    game = Game.find(game_id)
    return dialog("pen/restore.html", game, earlier=takeover.require_restorable(game, device()))


@blueprint.post("/g/<token:game_id>/restore")
def restore(game_id: str) -> ResponseReturnValue:
    with transaction():
        game = Game.find(game_id, lock=True)
        takeover.restore(game, form(), device())
    return changed(game)
