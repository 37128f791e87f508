"""What an organiser does: starting a tournament, and drawing its rounds."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from yams.models import Tournament, db, transaction
from yams.play.views import rules_form
from yams.tournaments import founding, rounds
from yams.tournaments.progress import progress_of
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form
from yams.web.incoming.members import own_group
from yams.web.rendering import language

blueprint = Blueprint("organising", __name__)


def to_tournament(tournament: Tournament) -> ResponseReturnValue:
    return redirect(url_for("tournaments.show", tournament_id=tournament.id), 303)


@blueprint.post("/group/<token:group_id>/tournaments")
def create(group_id: str) -> ResponseReturnValue:
    fields = rules_form.settled(form(), own_group(group_id))
    with transaction():
        group = own_group(group_id, lock=True)
        tournament = founding.read(group, fields, register_device(), language.current())
        db.session.add(tournament)
        rounds.start(tournament, rounds.draw_next(progress_of(tournament)), 1, fields.text("zone"))
    return to_tournament(tournament)


@blueprint.post("/t/<token:tournament_id>/rounds")
def draw(tournament_id: str) -> ResponseReturnValue:
    with transaction():
        tournament = Tournament.find(tournament_id, lock=True)
        tournament.require_organiser(device())
        drawn = rounds.draw_next(progress_of(tournament), form().flag("by_rank"))
        rounds.start(tournament, drawn, tournament.round + 1)
    return to_tournament(tournament)
