"""Taking an import back: a page says what will go and asks, and then says that it is done."""

from typing import Any

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.groups import aliases
from yams.imports.storing import taking_back
from yams.models import Group
from yams.models.database import scrub
from yams.phrases import phrase
from yams.web import errors
from yams.web.fragments import to_group
from yams.web.incoming.devices import device
from yams.web.incoming.forms import form, query

blueprint = Blueprint("taking_back", __name__, url_prefix="/group/<token:group_id>/import/undo")


@blueprint.get("")
def ask(group_id: str) -> str:
    group = Group.find(group_id)
    group.require_creator(device())
    row = taking_back.find(group, query().text("import"))
    return render_template(
        "imports/taking_back.html",
        group=group,
        imported=row,
        effect=taking_back.effect_of(group, row) if row and row.shown else None,
    )


@blueprint.post("")
def undo(group_id: str) -> ResponseReturnValue:
    errors.if_cut_short(
        phrase(
            "Some or all of this import may already be deleted. If the import page still lists "
            "it, take it back again in a moment. If not, the server deletes the rest by itself."
        )
    )
    import_id = form().text("import")
    taking_back.take_back(group_id, import_id, device())
    aliases.delete_unused_now(group_id)
    scrub(rebuild=True)
    if not form().flag("asked"):
        return to_group(group_id)
    named: dict[str, Any] = {"import": import_id}
    return redirect(url_for(".ask", group_id=group_id, **named), 303)
