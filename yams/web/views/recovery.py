"""Recovery links: a creator's rights, on another device."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams.store import Group, Recovery, recent, transaction
from yams.web.incoming.devices import device, link_request, register_device
from yams.web.replies.fragments import fragment, to_group

blueprint = Blueprint("recovery", __name__)


@blueprint.post("/group/<token:group_id>/recovery")
def make_link(group_id: str) -> str:
    with transaction():
        group = Group.find(group_id, lock=True)
        link = Recovery.link_for(group, link_request())
    return fragment(_render("recovery/link.html", group, link=link))


@blueprint.get("/recover/<token:token>")
def offer(token: str) -> str:
    """Changes nothing, since chat apps fetch links for their previews."""
    recovery = Recovery.find(token)
    group = Group.find(recovery.group_id)
    return _render("recovery/offer.html", group, token=token, here=recovery.device == device())


@blueprint.post("/recover/<token:token>")
def redeem(token: str) -> ResponseReturnValue:
    with transaction():
        group = Recovery.redeem(token, register_device())
    return to_group(group.id)


def _render(template: str, group: Group, **context: object) -> str:
    return render_template(template, group=group, names=recent.latest_names(group), **context)
