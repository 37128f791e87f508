"""Transfer links: all of a device's rights and lists, on another device."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.store import Group, transaction, transfers
from yams.store.editing import moving
from yams.web.incoming.devices import device, link_request, register_device

blueprint = Blueprint("transfers", __name__)


@blueprint.app_template_global()
def can_transfer() -> bool:
    return transfers.has_anything(device())


@blueprint.app_template_global()
def group_to_remind_of(group: Group | None) -> str | None:
    return transfers.group_to_remind_of(device(), group)


@blueprint.post("/group/<token:group_id>/transfer/seen")
def offer_seen(group_id: str) -> ResponseReturnValue:
    """The page reports that the offer came into view, since opening a page changes nothing."""
    with transaction():
        group = Group.find(group_id, lock=True)
        group.require_creator(device())
        group.transfer_offered = True
    return "", 204


@blueprint.get("/transfer")
def show() -> str:
    return render_template("transfers/show.html")


@blueprint.post("/transfer")
def make_link() -> str:
    with transaction():
        link = transfers.link_for(link_request())
    return render_template("transfers/link.html", link=link)


@blueprint.get("/transfer/<token:token>")
def offer(token: str) -> str:
    """Changes nothing, since chat apps fetch links for their previews."""
    holder = transfers.find(token).device
    return render_template(
        "transfers/offer.html", token=token, here=holder == device(), owned=moving.owned_by(holder)
    )


@blueprint.post("/transfer/<token:token>")
def redeem(token: str) -> ResponseReturnValue:
    with transaction():
        transfers.redeem(token, register_device())
    return redirect(url_for("home.show"), 303)
