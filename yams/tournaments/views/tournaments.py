"""A tournament as everyone follows it: on a phone, on the big screen and on paper."""

from flask import Blueprint, abort, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from yams.models import Game, Tournament, db, transaction
from yams.models.tournament import Match
from yams.tournaments import following, notices
from yams.tournaments.progress import load_round, progress_of
from yams.tournaments.views import room
from yams.tournaments.views.room import View
from yams.web.fragments import fragment, to_group, to_tournament
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form, query
from yams.web.rendering import language

blueprint = Blueprint("tournaments", __name__)
blueprint.add_app_template_global(notices.by_name)

PAGE = "/t/<token:tournament_id>"


def _live_page(template: str, tournament_id: str, screen: bool) -> str:
    tournament = Tournament.find(tournament_id)
    language.fall_back_to(tournament.language)
    view = View.of(tournament, screen)
    parts = room.parts_for(tournament, view)
    return render_template(template, tournament=tournament, view=view, parts=parts)


@blueprint.get(PAGE)
def show(tournament_id: str) -> str:
    return _live_page("tournaments/show.html", tournament_id, screen=False)


@blueprint.get(f"{PAGE}/screen")
def screen(tournament_id: str) -> str:
    return _live_page("tournaments/screen.html", tournament_id, screen=True)


@blueprint.get(f"{PAGE}/live")
def live(tournament_id: str) -> ResponseReturnValue:
    """Sends only the parts that differ from those that the page has."""
    tournament, asked = Tournament.find(tournament_id), query()
    language.fall_back_to(tournament.language)
    view = View.of(tournament, asked.flag("screen"))
    if asked.text("shown") == view.digest:
        return "", 204
    parts = room.parts_for(tournament, view)
    changed = {name: part for name, part in parts.items() if asked.text(name) != part.digest}
    context = {"view": view, "parts": parts, "changed": changed}
    return fragment(render_template("tournaments/changes.html", **context))


@blueprint.get(f"{PAGE}/me")
def offer_names(tournament_id: str) -> str:
    return render_template("tournaments/me.html", tournament=Tournament.find(tournament_id))


@blueprint.post(f"{PAGE}/me")
def follow(tournament_id: str) -> ResponseReturnValue:
    with transaction():
        tournament = Tournament.find(tournament_id, lock=True)
        if form().flag("nobody"):
            following.forget(tournament, device())
        else:
            following.follow(tournament, register_device(), form().number("entrant"))
    return to_tournament(tournament)


@blueprint.get(f"{PAGE}/invite")
def invite(tournament_id: str) -> str:
    return render_template("tournaments/invite.html", tournament=Tournament.find(tournament_id))


@blueprint.get(f"{PAGE}/draw")
def draw(tournament_id: str) -> str:
    """One round's tables, to look back at or to print."""
    tournament = Tournament.find(tournament_id)
    number = query().number("round") or tournament.round
    if not 1 <= number <= tournament.round:
        abort(404)
    tables, byes = load_round(tournament, number)
    welcome = tournament.welcomes(device())
    return render_template(
        "tournaments/draw.html",
        tournament=tournament,
        number=number,
        tables=[notices.of(table, welcome) for table in tables],
        byes=byes,
        alphabetical=query().flag("by_name"),
    )


@blueprint.get(f"{PAGE}/standings")
def standings(tournament_id: str) -> str:
    tournament = Tournament.find(tournament_id)
    progress = progress_of(tournament)
    return render_template("tournaments/standings.html", tournament=tournament, progress=progress)


@blueprint.app_template_global()
def match_of(game: Game) -> Match | None:
    query = select(Match).filter_by(tournament_id=game.tournament_id, game_id=game.id)
    return db.session.scalar(query) if game.tournament_id else None


@blueprint.get("/g/<token:game_id>/tournament")
def of_game(game_id: str) -> ResponseReturnValue:
    """A board is shared by all its viewers, so it links here and not to the secret address."""
    game = Game.find(game_id)
    if not (tournament := Tournament.lookup(game.tournament_id)):
        return to_group(game.group_id)
    game.require_welcome(device())
    return to_tournament(tournament)
