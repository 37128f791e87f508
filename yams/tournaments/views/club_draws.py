"""Ticking who came, drawing them into tables, and starting those."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams import names
from yams.games.engine.fields import Fields
from yams.models import Group, Tournament, db, tokens, transaction
from yams.phrases import Refusal, Stale, TooMany
from yams.play import starting
from yams.play.views import rules_form, setup_form
from yams.tournaments import draws, evening, listing
from yams.tournaments.attendance import RollCall
from yams.tournaments.draws import Draw
from yams.tournaments.seating import TABLE_SIZES
from yams.tournaments.views import organising
from yams.web.fragments import to_tournament
from yams.web.incoming.devices import register_device
from yams.web.incoming.forms import form, query
from yams.web.incoming.members import own_group
from yams.web.rendering import language

blueprint = Blueprint("club_draws", __name__, url_prefix="/group/<token:group_id>/tables")


def _attendance(group: Group, roll: RollCall, fields: Fields, refusal: Refusal | None) -> str:
    scorer = rules_form.scorer_in(fields)
    return render_template(
        "club/attendance.html",
        group=group,
        members=roll.to_tick(fields.all("came")),
        sizes=[(size, size) for size in TABLE_SIZES],
        scorer=scorer,
        shelf=setup_form.shelf_of(fields, group),
        fields=fields,
        refusal=refusal,
        **rules_form.context(scorer, fields),
    )


def _drawn(group: Group, drawn: Draw, fields: Fields, refusal: Refusal | None = None) -> str:
    fields = fields.plus(draw=drawn.id)
    return render_template(
        "club/drawn.html", group=group, draw=drawn, fields=fields, refusal=refusal
    )


def _first_fields(group: Group, roll: RollCall) -> Fields:
    """The group's last evening, or else its last game, with a tick for whoever is here tonight."""
    came = [roll.member(name).code for name in evening.people_present(group)]
    return _usual_game(group).plus(came=came, after=evening.draws_so_far(group))


def _usual_game(group: Group) -> Fields:
    if (last := listing.last_drawn(group)) and last.is_evening:
        usual_size = last.scorer.usual_table(last.scorer.load_rules(last.rules))
        size = None if last.table_size == usual_size else last.table_size
        return rules_form.offered(last.kind, last.rules, group).plus(game=last.kind, size=size)
    setup = starting.last_setup(group)
    return setup_form.first_fields(setup, group) if setup else Fields({})


@blueprint.get("/new")
def new(group_id: str) -> str:
    group = own_group(group_id)
    roll = RollCall(group)
    fields = query() if query().has("game") else _first_fields(group, roll)
    return _attendance(group, roll, rules_form.settled(fields, group), None)


@blueprint.post("/draw")
def draw(group_id: str) -> ResponseReturnValue:
    """Shows a draw, and stores nothing."""
    group = own_group(group_id)
    roll, fields = RollCall(group), rules_form.settled(form(), group)
    if fields.flag("edit"):
        return _attendance(group, roll, fields, None)
    if fields.flag("tournament"):
        typed = names.split("\n".join(fields.all("newcomers")))
        return organising.start_form(group, fields.plus(entrant=typed))
    try:
        return _drawn(
            group, Draw.read(group, roll.names_in(fields), fields).again().checked(), fields
        )
    except Refusal as refusal:
        return _attendance(group, roll, fields, refusal), refusal.status


@blueprint.post("")
def start(group_id: str) -> ResponseReturnValue:
    group = own_group(group_id)
    fields = rules_form.settled(form(), group)
    roll = RollCall(group)  # before the lock, since it may add up the whole history
    try:
        drawn = Draw.read(group, roll.names_in(fields), fields)
        if not tokens.well_formed(drawn.id):
            return _drawn(group, drawn.again().checked(), fields)
        drawn.checked()  # before the lock too, since this draws the tables
    except Refusal as refusal:
        return _attendance(group, roll, fields, refusal), refusal.status
    try:
        tournament = _start(group_id, drawn, fields)
    except (Stale, TooMany) as refusal:
        warned = fields.plus(after=evening.draws_so_far(group))
        drawn = Draw.read(group, drawn.people, fields)
        return _drawn(group, drawn, warned, refusal), refusal.status
    return to_tournament(tournament)


def _start(group_id: str, drawn: Draw, fields: Fields) -> Tournament:
    """`after` names the draws that the form knew of. Two organisers must not both seat the room."""
    with transaction():
        db.session.expire_all()  # the evening may have changed since it was read
        group = own_group(group_id, lock=True)
        if started := draws.started_in(group, drawn.id):
            return started
        knew_all = evening.draws_so_far(group) in ("", fields.text("after"))
        if not knew_all or Draw.read(group, drawn.people, fields) != drawn:
            raise Stale(
                "Other tables were started meanwhile. Look at those first, or start these anyway.",
                "after",
            )
        device, zone = register_device(), fields.text("zone")
        tournament = draws.start(drawn, group, device, language.current(), zone)
        organising.count_sheets(len(drawn.tables))
    return tournament
