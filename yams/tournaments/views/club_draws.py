"""Ticking who came, drawing them into tables, and starting those."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.models import Group, tokens, transaction
from yams.phrases import Refusal, Stale, TooMany
from yams.play import starting
from yams.play.views import rules_form, setup_form
from yams.tournaments import draws, evening
from yams.tournaments.attendance import RollCall
from yams.tournaments.draws import Draw
from yams.web.incoming import passphrase, rates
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
        sizes=[(size, size) for size in draws.TABLE_SIZES],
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
    """The group's last game, with a tick for whoever has already played tonight."""
    last = starting.last_setup(group)
    usual = setup_form.first_fields(last, group) if last else Fields({})
    here = [name for table in evening.tables_of(group) for name in table.names]
    return usual.plus(came=[roll.member(name).code for name in here], after=draws.latest_id(group))


@blueprint.get("/new")
def new(group_id: str) -> str:
    group = own_group(group_id)
    roll = RollCall(group)
    fields = query() if query().has("game") else _first_fields(group, roll)
    return _attendance(
        group,
        roll,
        rules_form.settled(fields, group),
        None,
    )


@blueprint.post("/draw")
def draw(group_id: str) -> ResponseReturnValue:
    """Shows a draw, and stores nothing."""
    group = own_group(group_id)
    roll, fields = RollCall(group), rules_form.settled(form(), group)
    if fields.flag("edit"):
        return _attendance(group, roll, fields, None)
    try:
        return _drawn(group, Draw.read(roll, fields).again(), fields)
    except Refusal as refusal:
        return _attendance(group, roll, fields, refusal), refusal.status


@blueprint.post("")
def start(group_id: str) -> ResponseReturnValue:
    group = own_group(group_id)
    fields = rules_form.settled(form(), group)
    roll = RollCall(group)  # before the lock, since it may add up the whole history
    try:
        drawn = Draw.read(roll, fields)
    except Refusal as refusal:
        return _attendance(group, roll, fields, refusal), refusal.status
    if not tokens.well_formed(drawn.id):
        return _drawn(group, drawn.again(), fields)
    try:
        _start(group_id, drawn, fields)
    except (Stale, TooMany) as refusal:
        warned = fields.plus(after=draws.latest_id(group))
        return _drawn(group, drawn, warned, refusal), refusal.status
    return redirect(url_for("club.tonight", group_id=group.id), 303)


def _start(group_id: str, drawn: Draw, fields: Fields) -> None:
    """`after` is the draw that the form knew of. Two organisers must not both seat the room."""
    with transaction():
        group = own_group(group_id, lock=True)
        if draws.is_started(group, drawn.id):
            return
        if draws.latest_id(group) not in ("", fields.text("after")):
            raise Stale(
                "Other tables were started meanwhile. Look at those first, or start these anyway.",
                "after",
            )
        passphrase.require()
        for _table in drawn.tables:
            rates.count_new_game()
        draws.start(drawn, group, register_device(), language.current(), fields.text("zone"))
