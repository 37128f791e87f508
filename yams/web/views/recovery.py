"""Recovery links: a creator's rights, on another device."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams.store import Group, Recovery, transaction
from yams.web.incoming.devices import device, register_device
from yams.web.replies.fragments import fragment, to_group

blueprint = Blueprint("recovery", __name__)


@blueprint.post("/group/<token:group_id>/recovery")
def make_link(group_id: str) -> str:
    with transaction():
        token = Recovery.offer(Group.find(group_id, lock=True), device())
    return fragment(render_template("recovery/link.html", token=token, group_id=group_id))


@blueprint.get("/recover/<token:token>")
def offer(token: str) -> str:
    """Changes nothing, since chat apps fetch links for their previews."""
    Recovery.find(token)
    return render_template("recovery/offer.html", token=token)


@blueprint.post("/recover/<token:token>")
def redeem(token: str) -> ResponseReturnValue:
    with transaction():
        recovery = Recovery.find(token)
        recovery.redeem(register_device())
    return to_group(recovery.group_id)
