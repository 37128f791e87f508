"""How long a group is kept: anyone in it may read that, and its creator chooses."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.current import settings
from yams.models import Group, retention, transaction
from yams.phrases import Gone, NotYours, Refusal
from yams.web.incoming.devices import device
from yams.web.incoming.forms import form
from yams.web.incoming.members import created_group

blueprint = Blueprint("keeping", __name__, url_prefix="/group/<token:group_id>/keeping")


def _page(group: Group, refusal: Refusal | None = None) -> str:
    return render_template(
        "keeping/show.html",
        group=group,
        settings=settings(),
        creator=group.creator == device(),
        loss=retention.loss_of(group),
        refusal=refusal,
    )


@blueprint.get("")
def show(group_id: str) -> str:
    return _page(Group.find(group_id))


@blueprint.post("")
def choose(group_id: str) -> ResponseReturnValue:
    try:
        with transaction():
            group = created_group(group_id, lock=True)
            if form().text("keep") not in ("0", "1"):
                raise Refusal("Pick whether to keep this group for longer.")
            retention.choose(group, form().flag("keep"), form().flag("confirm"))
    except (Gone, NotYours):
        raise
    except Refusal as refusal:
        return _page(Group.find(group_id), refusal), refusal.status
    still_here = Group.lookup(group.id)
    return redirect(
        url_for(".show", group_id=group.id) if still_here else url_for("home.show"), 303
    )
