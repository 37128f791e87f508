"""How a page stays current: a socket, or asking where there can be none."""

from collections.abc import Iterable
from typing import Any

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import BadRequest

from yams.current import settings
from yams.live import handshake
from yams.live.viewer import Watching
from yams.store import Game
from yams.web.incoming import rates
from yams.web.incoming.devices import device
from yams.web.incoming.forms import query
from yams.web.play import boards
from yams.web.rendering import language

blueprint = Blueprint("live", __name__, url_prefix="/g/<token:game_id>")


class _TakenOver(Response):
    def __call__(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        raise handshake.TakenOver


def _viewing_device() -> str | None:
    """The table view is read-only, even on the scorekeeper's own device."""
    return None if query().flag("table") else device()


@blueprint.route("/live", websocket=True)
def socket(game_id: str) -> Response:
    game = Game.find(game_id)
    who = Watching(game.id, _viewing_device(), language.current(), rates.client_address())
    boards.hub().check_room(who)
    try:
        welcome = handshake.answer(request.headers.items())
        viewer = boards.hub().join(handshake.take_socket(request.environ), who, welcome)
    except handshake.NoSocket:
        raise BadRequest from None
    try:
        boards.show(game, only=viewer)
        if settings().database_url:  # a change may have come between the reading and the joining
            boards.compare([game.id])
    except SQLAlchemyError:
        viewer.drop()
    return _TakenOver(status=101)


@blueprint.get("/board")
def board(game_id: str) -> ResponseReturnValue:
    game = Game.find(game_id)
    if query().number("shown") == game.version:
        return "", 204
    return boards.board_for(game, _viewing_device())
