"""Letting everyone write, and taking or freeing a seat."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams.access import pen, seats
from yams.games.engine import moves
from yams.games.engine.fields import Fields, whole_number
from yams.games.engine.seats import read_player
from yams.models import Game, transaction
from yams.phrases import Stale
from yams.play import boards
from yams.play.views.writes import changed, play
from yams.web.fragments import dialog, fragment, render_game, to_game
from yams.web.incoming import rates
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import from_htmx

blueprint = Blueprint("seats", __name__, url_prefix="/g/<token:game_id>")


@blueprint.get("/seats")
def index(game_id: str) -> str:
    """“Who keeps score?”"""
    game = Game.find(game_id)
    rights = {"owner": game.is_owner(device()), "may_take_back": pen.may_take_back(game, device())}
    return dialog("seats/index.html", game, **rights)


@blueprint.get("/seats/mine")
def mine(game_id: str) -> str:
    """Boards are shared by all players, so a page asks for its own seats when any seat changes."""
    game = Game.find(game_id)
    return fragment(render_game("seats/mine.html", game), game)


@blueprint.post("/writers")
def set_writers(game_id: str) -> ResponseReturnValue:
    return play(game_id, moves.set_writers)


@blueprint.post("/players/<seat>/claim")
def claim(game_id: str, seat: str) -> ResponseReturnValue:
    """A phone that gets its cookie here must open its socket again, to be sent a player's board."""
    try:
        with transaction():
            game = Game.find(game_id, lock=True)
            seats.require_open(game, device())
            player = read_player(game.load_sheet(), Fields.of(seat=seat), "seat")
            claimant = register_device()
            is_repeat = game.holder_of(player.seat) == claimant
            seats.claim(game, player, claimant)
            if not is_repeat:
                rates.count_claim()
    except Stale as refusal:
        game = Game.find(game_id)
        html = render_template("errors/refusal.html", reason=refusal.reason)
        html += boards.board_for(game, device())
        return fragment(html, game, refusal.status), refusal.status
    return boards.board_for(game, claimant) if from_htmx() else to_game(game)


@blueprint.post("/players/<seat>/release")
def release(game_id: str, seat: str) -> ResponseReturnValue:
    with transaction():
        game = Game.find(game_id, lock=True)
        seats.release(game, whole_number(seat), device())
    return changed(game)
