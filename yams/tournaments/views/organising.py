"""What an organiser does: starting a tournament, drawing its rounds, and changing its course."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.models import Group, Tournament, db, transaction, visits
from yams.models.database import scrub
from yams.models.tournament import MAX_ROUNDS
from yams.phrases import Gone, NotYours, Refusal, Stale
from yams.play import starting
from yams.play.views import rules_form, setup_form
from yams.tournaments import ending, entrants, founding, rounds, swapping
from yams.tournaments.attendance import RollCall
from yams.tournaments.pairing import Round
from yams.tournaments.progress import progress_of, revision
from yams.tournaments.seating import TABLE_SIZES
from yams.web.fragments import to_group, to_tournament
from yams.web.incoming import passphrase, rates
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form, query
from yams.web.incoming.members import own_group
from yams.web.rendering import language

blueprint = Blueprint("organising", __name__)

_TRIES = 3  # at a draw, while results keep changing under it


def own_tournament(tournament_id: str, lock: bool = False) -> Tournament:
    if lock:
        db.session.expire_all()  # its sheets and results may have changed since they were read
    tournament = Tournament.find(tournament_id, lock)
    tournament.require_organiser(device())
    return tournament


def count_sheets(started: int) -> None:
    """Call this last in a transaction."""
    if started:
        passphrase.require()
        rates.count_new_game(started)


def start_form(group: Group, fields: Fields, refusal: Refusal | None = None) -> str:
    scorer = rules_form.scorer_in(fields)
    return render_template(
        "organising/new.html",
        group=group,
        members=RollCall(group).to_tick(fields.all("came")),
        sizes=TABLE_SIZES,
        most_rounds=MAX_ROUNDS,
        scorer=scorer,
        shelf=setup_form.shelf_of(fields, group),
        fields=fields,
        refusal=refusal,
        **rules_form.context(scorer, fields),
    )


@blueprint.get("/group/<token:group_id>/tournaments/new")
def new(group_id: str) -> str:
    group, fields = own_group(group_id), query()
    if not fields.has("game") and (last := starting.last_setup(group)):
        fields = rules_form.offered(last.kind, last.rules, group).plus(game=last.kind).over(fields)
    return start_form(group, rules_form.settled(fields, group))


@blueprint.post("/group/<token:group_id>/tournaments")
def create(group_id: str) -> ResponseReturnValue:
    group = own_group(group_id)
    fields = rules_form.settled(form(), group)
    try:
        tournament = founding.read(group, fields, register_device(), language.current())
        drawn = rounds.draw_next(progress_of(tournament))
        with transaction():
            tournament.group = own_group(group_id, lock=True)
            tournament.group_id = tournament.group.id  # it may have been joined to another
            if started := founding.started_before(tournament):
                return to_tournament(started)
            db.session.add(tournament)
            rounds.start(tournament, drawn, 1, fields.text("zone"))
            tournament.group.keep_by_default()
            visits.record(tournament.organiser, tournament.group)
            count_sheets(len(drawn.tables))
    except (Gone, NotYours):
        raise
    except Refusal as refusal:
        return start_form(own_group(group_id), fields, refusal), refusal.status
    return to_tournament(tournament)


def _manage_page(tournament: Tournament, fields: Fields, refusal: Refusal | None = None) -> str:
    present = tournament.matches_of(tournament.round)
    begun = swapping.started(tournament, present)
    places = swapping.places(tournament)
    return render_template(
        "organising/manage.html",
        tournament=tournament,
        places=places,
        movable=[place for place in places.values() if place.match not in begun],
        round_numbers=range(ending.fewest_rounds(tournament), MAX_ROUNDS + 1),
        fields=fields,
        refusal=refusal,
    )


@blueprint.get("/t/<token:tournament_id>/manage")
def manage(tournament_id: str) -> str:
    return _manage_page(own_tournament(tournament_id), query())


@blueprint.post("/t/<token:tournament_id>/rounds")
def draw(tournament_id: str) -> ResponseReturnValue:
    """The draw is worked out with no lock held, since that can take most of a second."""
    fields = form()
    for _ in range(_TRIES):
        tournament = own_tournament(tournament_id)
        if 0 < (fields.number("round") or 0) <= tournament.round:
            return to_tournament(tournament)
        before = revision(tournament)
        try:
            drawn = rounds.draw_next(progress_of(tournament), fields.flag("by_rank"))
            if _start_round(tournament_id, drawn, before, fields.text("zone")):
                return to_tournament(tournament)
        except Refusal as refusal:
            return _refused(tournament_id, refusal)
    return _refused(tournament_id, Stale("Results were changing during the draw. Draw again."))


def _start_round(tournament_id: str, drawn: Round, before: str, zone: str) -> bool:
    """False if the tournament is no longer at the revision that was drawn."""
    with transaction():
        tournament = own_tournament(tournament_id, lock=True)
        if revision(tournament) != before:
            return False
        rounds.start(tournament, drawn, tournament.round + 1, zone)
        count_sheets(len(drawn.tables))
    return True


def _refused(tournament_id: str, refusal: Refusal) -> ResponseReturnValue:
    if isinstance(refusal, Gone | NotYours):
        raise refusal
    return _manage_page(own_tournament(tournament_id), form(), refusal), refusal.status


def _change(
    tournament_id: str, verb: Callable[[Tournament, Fields], None], reopen: str = ""
) -> ResponseReturnValue:
    """Leads to the tournament's page, or back to the part `reopen` of the organiser's."""
    try:
        with transaction():
            verb(tournament := own_tournament(tournament_id, lock=True), form())
    except Refusal as refusal:
        return _refused(tournament_id, refusal)
    if reopen:
        return redirect(url_for(".manage", tournament_id=tournament_id, open=reopen), 303)
    return to_tournament(tournament)


@blueprint.post("/t/<token:tournament_id>/swap")
def swap(tournament_id: str) -> ResponseReturnValue:
    def verb(tournament: Tournament, fields: Fields) -> None:
        count_sheets(swapping.swap(tournament, fields.text("first"), fields.text("second")))

    return _change(tournament_id, verb)


@blueprint.post("/t/<token:tournament_id>/entrants")
def add_entrants(tournament_id: str) -> ResponseReturnValue:
    def verb(tournament: Tournament, fields: Fields) -> None:
        entrants.add_late(tournament, entrants.typed_in(fields), fields.number("known"))

    return _change(tournament_id, verb, "late")


@blueprint.post("/t/<token:tournament_id>/withdrawals")
def withdraw(tournament_id: str) -> ResponseReturnValue:
    def verb(tournament: Tournament, fields: Fields) -> None:
        entrants.set_withdrawn(tournament, fields.number("who"), not fields.flag("back"))

    return _change(tournament_id, verb, "withdraw")


@blueprint.post("/t/<token:tournament_id>/length")
def set_length(tournament_id: str) -> ResponseReturnValue:
    def verb(tournament: Tournament, fields: Fields) -> None:
        if tournament.is_evening:
            raise Refusal("An evening has no set number of rounds.")
        ending.set_rounds(tournament, rounds.read_number(tournament, fields))

    return _change(tournament_id, verb)


@blueprint.post("/t/<token:tournament_id>/delete")
def delete(tournament_id: str) -> ResponseReturnValue:
    with transaction():
        tournament = own_tournament(tournament_id, lock=True)
        group_id = tournament.group_id
        ending.delete(tournament)
    scrub(rebuild=True)
    return to_group(group_id)
