"""Moving a game to another group, joining two groups, and the links that a join leaves behind."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from yams.groups import joins, moving
from yams.models import Game, Group
from yams.models.forwards import Forward
from yams.phrases import NotYours, Refusal, phrase
from yams.play import owned_groups, recent
from yams.web import errors
from yams.web.fragments import to_group
from yams.web.incoming.devices import device
from yams.web.incoming.forms import form, requested_path

blueprint = Blueprint("moving", __name__)


@blueprint.app_template_global()
def created_here(group: Group) -> bool:
    return group.creator == device()


@blueprint.app_template_global()
def unfinished_join(group: Group) -> joins.Join | None:
    return joins.unfinished(group)


@blueprint.before_app_request
def follow_old_link() -> ResponseReturnValue | None:
    """Any address under a joined group stands for the same one under the group that it joined."""
    arguments = request.view_args or {}
    old_id = arguments.get("group_id")
    if not old_id or not (group_id := Forward.target_of(old_id)):
        return None
    if request.method != "POST":
        return redirect(requested_path().replace(old_id, group_id, 1))
    if request.endpoint != "managing.delete":  # which refuses to delete more than was meant
        arguments["group_id"] = group_id
    return None


@blueprint.get("/g/<token:game_id>/move")
def offer_move(game_id: str) -> str:
    game = Game.find(game_id)
    return _page("moving/game.html", game.group, game=game)


@blueprint.post("/g/<token:game_id>/move")
def move(game_id: str) -> ResponseReturnValue:
    game = Game.find(game_id)
    try:
        return to_group(moving.move_game(game, form().text("into"), device()).id)
    except NotYours:
        raise
    except Refusal as refusal:
        game = Game.find(game_id)
        return _page("moving/game.html", game.group, refusal, game=game), refusal.status


@blueprint.get("/group/<token:group_id>/join")
def offer_join(group_id: str) -> str:
    return _page("moving/join.html", Group.find(group_id))


@blueprint.post("/group/<token:group_id>/join")
def join(group_id: str) -> ResponseReturnValue:
    errors.if_cut_short(
        phrase(
            "No game is lost, but the groups may be only partly joined. "
            "Finish joining them in a moment, on the group’s page."
        )
    )
    try:
        return to_group(moving.join(group_id, form().text("into"), device()).id)
    except NotYours:
        raise
    except Refusal as refusal:
        return _page("moving/join.html", Group.find(group_id), refusal), refusal.status


def _page(template: str, group: Group, refusal: Refusal | None = None, **context: object) -> str:
    group.require_creator(device())
    return render_template(
        template,
        group=group,
        names=recent.latest_names(group),
        others=[each for each in owned_groups.owned_by(group.creator) if each.group is not group],
        picked=form().text("into"),
        refusal=refusal,
        **context,
    )
