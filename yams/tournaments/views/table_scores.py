"""Typing the final scores of a round's tables, on one page."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.models import Tournament, transaction
from yams.phrases import Gone, NotYours, Refusal
from yams.tournaments import scores
from yams.tournaments.views.organising import count_sheets, own_tournament
from yams.web.fragments import to_tournament
from yams.web.incoming.devices import register_device
from yams.web.incoming.forms import form, query

blueprint = Blueprint("table_scores", __name__, url_prefix="/t/<token:tournament_id>/scores")


def _round_in(fields: Fields, tournament: Tournament) -> int:
    number = fields.number("round") if fields.text("round") else tournament.round
    if number is None or not 1 <= number <= tournament.round:
        raise Gone("This tournament has no such round.")
    return number


def _page(tournament: Tournament, fields: Fields, refusal: Refusal | None = None) -> str:
    number = _round_in(fields, tournament)
    rows = scores.rows_of(tournament, number)
    if refusal:
        scores.read(rows, fields)
    return render_template(
        "organising/scores.html",
        tournament=tournament,
        number=number,
        rows=rows,
        fields=fields,
        refusal=refusal,
    )


@blueprint.get("")
def show(tournament_id: str) -> str:
    return _page(own_tournament(tournament_id), query())


@blueprint.post("")
def save(tournament_id: str) -> ResponseReturnValue:
    """Saves every table or none."""
    fields = form()
    try:
        with transaction():
            tournament = own_tournament(tournament_id, lock=True)
            rows = scores.rows_of(tournament, _round_in(fields, tournament))
            changes = scores.read(rows, fields)
            for row in rows:
                if row.refusal:
                    raise row.refusal
            count_sheets(scores.save(rows, changes, register_device()))
    except (Gone, NotYours):
        raise
    except Refusal as refusal:
        return _page(own_tournament(tournament_id), fields, refusal), refusal.status
    return to_tournament(tournament)
