"""Parts of a page: alone for htmx, and inside a page of their own for any other client."""

from functools import partial

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from yams.games.engine.fields import Fields
from yams.models import Game, Tournament
from yams.web.incoming.devices import device
from yams.web.incoming.forms import from_htmx


def fragment(html: str, game: Game | None = None, status: int = 200) -> str:
    if from_htmx():
        return html
    return render_template("layouts/fragment.html", html=Markup(html), game=game, status=status)


def dialog(template: str, game: Game, **context: object) -> str:
    return fragment(render_game(template, game, **context), game)


def render_game(template: str, game: Game, **context: object) -> str:
    """A template about a game, for this device."""
    sheet = game.load_sheet()
    defaults = {
        "fields": Fields({}),
        "refusal": None,
        "role": game.role_of(device()),
        "mine": game.seats_of(device()),
        "welcome": partial(game.welcomes, device()),
    }
    return render_template(
        template, game=game, scorer=sheet.scorer, **{"sheet": sheet} | defaults | context
    )


def to_game(game: Game) -> ResponseReturnValue:
    return redirect(url_for("games.show", game_id=game.id), 303)


def to_group(group_id: str) -> ResponseReturnValue:
    return redirect(url_for("groups.show", group_id=group_id), 303)


def to_tournament(tournament: Tournament) -> ResponseReturnValue:
    return redirect(url_for("tournaments.show", tournament_id=tournament.id), 303)
