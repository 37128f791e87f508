"""Importing past games. Only the group's creator can."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.groups.views.offers import opening_period
from yams.imports.storing import staging
from yams.imports.views.choices import Upload
from yams.imports.views.previews import Preview, preview_of
from yams.models import Group
from yams.models.selection import EVERYTHING
from yams.phrases import Gone, NotYours, Refusal
from yams.web.incoming import passphrase, rates
from yams.web.incoming.forms import form, from_htmx, query
from yams.web.incoming.members import created_group

blueprint = Blueprint("imports", __name__, url_prefix="/group/<token:group_id>/import")


def _page(
    group: Group, fields: Fields, preview: Preview | None = None, refusal: Refusal | None = None
) -> str:
    return render_template(
        "imports/new.html",
        group=group,
        fields=fields,
        paste=fields.flag("paste") or bool(fields.text("text")),
        preview=preview,
        refusal=refusal,
        earlier=staging.latest(group),
        back=url_for("imports.new", group_id=group.id),
    )


@blueprint.get("")
def new(group_id: str) -> str:
    group = created_group(group_id)
    passphrase.require()  # Asked now, since a chosen file would be lost while asking.
    return _page(group, query())


@blueprint.post("")
def send(group_id: str) -> ResponseReturnValue:
    group, fields = created_group(group_id), form()
    preview, refusal = None, None
    try:
        preview = preview_of(group, Upload.read(), fields)
        if fields.flag("confirm"):
            return _confirm(group_id, preview)
    except (Gone, NotYours):
        raise
    except Refusal as refused:
        refusal = refused
        if (group := created_group(group_id)).id != group_id:  # it was joined to another meanwhile
            preview = None
    if from_htmx() and not fields.flag("confirm"):
        # A page drops a reply that is not 200, and this one must replace the previous preview.
        return render_template("imports/understood.html", preview=preview, refusal=refusal)
    return _page(group, fields, preview, refusal), refusal.status if refusal else 200


def _confirm(group_id: str, preview: Preview) -> ResponseReturnValue:
    if preview.obstacle:
        raise preview.obstacle
    passphrase.require()
    if preview.has_changes:
        rates.count_new_game()
    preview.store()
    # The season that the group's page would open on may hold none of these games.
    all_time = None if opening_period(Group.find(group_id)) == EVERYTHING else 1
    return redirect(url_for("groups.show", group_id=group_id, all=all_time), 303)
