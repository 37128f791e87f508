"""A tournament as everyone follows it."""

from flask import Blueprint, render_template

from yams.models import Tournament
from yams.tournaments.progress import progress_of
from yams.web.incoming.devices import device

blueprint = Blueprint("tournaments", __name__, url_prefix="/t/<token:tournament_id>")


@blueprint.get("")
def show(tournament_id: str) -> str:
    tournament = Tournament.find(tournament_id)
    return render_template(
        "tournaments/show.html",
        tournament=tournament,
        progress=progress_of(tournament),
        organiser=tournament.is_run_by(device()),
    )
