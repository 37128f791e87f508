"""One's private link: a device's rights and lists, on another device."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.access import private_links
from yams.models import Group, transaction
from yams.play import owned_groups, recent
from yams.web.fragments import to_group
from yams.web.incoming.devices import device, link_request, register_device

blueprint = Blueprint("private_links", __name__)


@blueprint.app_template_global()
def has_rights_to_move() -> bool:
    return private_links.has_anything(device())


@blueprint.app_template_global()
def group_to_remind_of(group: Group | None) -> str | None:
    return private_links.group_to_remind_of(device(), group)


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
    own = device()
    return render_template(
        "private_links/show.html", owned=owned_groups.owned_by(own) if own else []
    )


@blueprint.post("/transfer")
@blueprint.post("/group/<token:group_id>/recovery")
def make(group_id: str | None = None) -> str:
    with transaction():
        only = Group.find(group_id, lock=True) if group_id else None
        link = private_links.link_for(link_request(), only)
    names = recent.latest_names(only) if only else []
    return render_template("private_links/link.html", link=link, only=only, names=names)


@blueprint.get("/transfer/<token:token>")
@blueprint.get("/recover/<token:token>", endpoint="offer_one_group")
def offer(token: str) -> str:
    """Changes nothing, since chat apps fetch links for their previews."""
    link = private_links.find(token)
    here = link.device == device()
    # Set now: if the cookie came with a reply that is lost, the rights would go to nobody.
    register_device()
    only = Group.lookup(link.group_id) if link.group_id else None
    owned = [owned_groups.described(only)] if only else owned_groups.owned_by(str(link.device))
    return render_template("private_links/offer.html", here=here, only=only, owned=owned)


@blueprint.post("/transfer/<token:token>")
@blueprint.post("/recover/<token:token>")
def redeem(token: str) -> ResponseReturnValue:
    with transaction():
        only = private_links.redeem(token, register_device())
    return to_group(only) if only else redirect(url_for("home.show"), 303)
