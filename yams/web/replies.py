"""Reading forms, and the shapes that a reply takes."""

from collections.abc import Callable
from contextlib import suppress

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from yams.games.fields import Fields
from yams.games.moves import Move
from yams.phrases import Gone, NotYours, Refusal
from yams.store import Game, transaction
from yams.web import boards
from yams.web.devices import device

# Draws a dialog again, with what was typed and why it was refused.
Redraw = Callable[[Game, Fields, Refusal | None], str]


def form() -> Fields:
    return Fields(request.form.to_dict(flat=False))


def query() -> Fields:
    return Fields(request.args.to_dict(flat=False))


def from_htmx() -> bool:
    return "HX-Request" in request.headers


def fragment(html: str, game: Game | None = None, status: int = 200) -> str:
    """A fragment for the page that asked, or a page around it for anyone else."""
    if from_htmx():
        return html
    return render_template("layouts/fragment.html", html=Markup(html), game=game, status=status)


def dialog(template: str, game: Game, **context: object) -> str:
    return fragment(draw(template, game, **context), game)


def draw(template: str, game: Game, **context: object) -> str:
    """A template about a game, for this device."""
    sheet = game.sheet
    defaults = {"fields": Fields({}), "refusal": None, "pen": game.pen == device()}
    return render_template(
        template, game=game, sheet=sheet, scorer=sheet.scorer, **defaults | context
    )


def to_game(game: Game) -> ResponseReturnValue:
    return redirect(f"/g/{game.id}", 303)


def changed(game: Game) -> ResponseReturnValue:
    return boards.board_for(game, device()) if from_htmx() else to_game(game)


def play(
    game_id: str, move: Move, redraw: Redraw | None = None, **from_path: str
) -> ResponseReturnValue:
    """Every write to a sheet. It is on disk and sent to the viewers before it is answered."""
    fields = form().plus(**from_path)
    try:
        with transaction():
            game = Game.find(game_id, lock=True)
            game.play(move, fields, device())
    except Gone:
        raise
    except Refusal as refusal:
        return _refused(Game.find(game_id), fields, refusal, redraw)
    return changed(game)


def _refused(
    game: Game, fields: Fields, refusal: Refusal, redraw: Redraw | None
) -> ResponseReturnValue:
    html = render_template("errors/refusal.html", reason=refusal.reason)
    if redraw and not isinstance(refusal, NotYours):
        with suppress(Refusal):  # the form may be too far off to show again
            html = redraw(game, fields, refusal)
    if refusal.status != Refusal.status:
        html += boards.board_for(game, device())
    return fragment(html, game, refusal.status), refusal.status
