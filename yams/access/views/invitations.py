"""A group's invitation: showing it, accepting it, and replacing it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.access import invitations, rights
from yams.models import Group, transaction, visits
from yams.phrases import Stale
from yams.play import recent
from yams.tournaments import evening
from yams.web.fragments import to_group
from yams.web.incoming import rates
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form, query
from yams.web.incoming.members import own_group

blueprint = Blueprint("invitations", __name__)


@blueprint.get("/group/<token:group_id>/invite")
def show(group_id: str) -> str:
    group = own_group(group_id)
    return render_template(
        "invitations/show.html",
        group=group,
        invitation=invitations.of_group(group),
        creator=group.creator == device(),
        replaced=query().flag("replaced"),
        others=rights.count_others(group),
    )


@blueprint.post("/group/<token:group_id>/invite")
def replace(group_id: str) -> ResponseReturnValue:
    with transaction():
        group = Group.find(group_id, lock=True)
        group.require_creator(device())
        invitations.replace(group, form().text("replace"))
    return redirect(url_for(".show", group_id=group.id, replaced=1), 303)


@blueprint.post("/group/<token:group_id>/phones/remove")
def remove_phones(group_id: str) -> ResponseReturnValue:
    with transaction():
        group = Group.find(group_id, lock=True)
        group.require_creator(device())
        # Sent a second time, the form names an earlier invitation, and removes nobody.
        if invitations.is_named_by(group, form().text("replace")):
            rights.remove_others(group)
        elif rights.count_others(group):
            raise Stale(
                "The invitation was replaced meanwhile, so no phone was removed. "
                "Open Invite again, and retry."
            )
    return redirect(url_for(".show", group_id=group.id, replaced=1), 303)


@blueprint.get("/join/<token:token>")
def offer(token: str) -> str:
    """Changes nothing, since chat apps fetch links for their previews."""
    group = invitations.group_of(token)
    return render_template(
        "invitations/offer.html",
        group=group,
        names=recent.latest_names(group),
        member=group.admits(device()),
        tonight=evening.tonight(group),
    )


@blueprint.post("/join/<token:token>")
def accept(token: str) -> ResponseReturnValue:
    """With `tonight`, the same tap also leads to tonight's tables."""
    with transaction():
        group = invitations.group_of(token, lock=True)
        if not group.admits(device()):
            rates.count_visit()
        group.admit(register_device())
        visits.record(register_device(), group)
    if form().flag("tonight"):
        return redirect(url_for("club.tonight", group_id=group.id), 303)
    return to_group(group.id)
