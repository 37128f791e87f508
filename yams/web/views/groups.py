"""A group's page, and what its creator can do there."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.games.fields import Fields
from yams.phrases import Gone, NotYours, Refusal
from yams.store import Game, Group, merging, recording, signposts, starting, transaction
from yams.store.database import scrub
from yams.store.history import results_page
from yams.store.standings import standings_of
from yams.store.upkeep import deletion
from yams.web.incoming.devices import device
from yams.web.incoming.forms import form
from yams.web.replies.fragments import to_group

blueprint = Blueprint("groups", __name__, url_prefix="/group/<token:group_id>")


def _page(group: Group, fields: Fields, refusal: Refusal | None = None) -> str:
    games, creator = Game.of_group(group), group.creator == device()
    return render_template(
        "groups/show.html",
        group=group,
        history=standings_of(group),
        page=results_page(group),
        playing=[game for game in starting.current(games) if not game.over],
        sheets={game.result_id: game.id for game in games if not game.expired},
        creator=creator,
        contested=recording.contested(group.id) if creator else [],
        fields=fields,
        refusal=refusal,
    )


def _manage(
    group_id: str, verb: Callable[[Group], None], deletes: bool = False
) -> ResponseReturnValue:
    try:
        with transaction():
            group = Group.find(group_id, lock=True)
            group.require_creator(device())
            verb(group)
    except (Gone, NotYours):
        raise
    except Refusal as refusal:
        return _page(Group.find(group_id), form(), refusal), refusal.status
    scrub(rebuild=deletes)
    return to_group(group_id) if Group.lookup(group_id) else redirect(url_for("home.show"), 303)


@blueprint.get("")
def show(group_id: str) -> str:
    return _page(Group.find(group_id), Fields({}))


@blueprint.post("/name")
def rename(group_id: str) -> ResponseReturnValue:
    return _manage(group_id, lambda group: group.rename(form().text("name")))


@blueprint.post("/merge")
def merge(group_id: str) -> ResponseReturnValue:
    standings_of(Group.find(group_id))  # now, so that no lock is held while it is added up
    member, into = form().text("member"), form().text("into")
    return _manage(group_id, lambda group: merging.merge(group, member, into))


@blueprint.post("/separate")
def separate(group_id: str) -> ResponseReturnValue:
    return _manage(group_id, lambda group: group.separate(form().text("member")))


@blueprint.post("/results/choose")
def choose_result(group_id: str) -> ResponseReturnValue:
    def choose(group: Group) -> None:
        result = recording.find(group.id, form().text("result"))
        recording.choose(result)
        signposts.after_recount(group, result.lineage)

    return _manage(group_id, choose)


@blueprint.post("/results/remove")
def remove_result(group_id: str) -> ResponseReturnValue:
    result = form().text("result")
    return _manage(group_id, lambda group: deletion.remove_result(group, result), deletes=True)


@blueprint.post("/delete")
def delete(group_id: str) -> ResponseReturnValue:
    return _manage(group_id, deletion.delete_group, deletes=True)
