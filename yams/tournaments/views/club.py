"""A club's evening as everyone follows it: the tables and their standings."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from yams.access import invitations
from yams.models import Group
from yams.models.cache import Cache
from yams.models.database import release_connection
from yams.tournaments import evening, leaderboards
from yams.web.fragments import fragment
from yams.web.incoming.forms import query
from yams.web.incoming.members import own_group
from yams.web.rendering import language

blueprint = Blueprint("club", __name__, url_prefix="/group/<token:group_id>")

# Every phone in the room asks after each entry, and they share one rendering.
# The capacity is in characters.
_rendered = Cache[str]("yams.evenings", 2_000_000, len)


def _live(group: Group, revision: str, screen: bool) -> Markup:
    def render() -> str:
        tables = evening.tables_of(group)
        return render_template(
            "club/live.html",
            group=group,
            revision=revision,
            screen=screen,
            tables=tables,
            places=evening.places_at(tables),
            boards=leaderboards.of_tonight(group),
        )

    release_connection()  # the request that this one waits for may need it
    return Markup(_rendered.get_or_make((group.id, revision, language.current(), screen), render))


def _page(template: str, group_id: str, screen: bool) -> str:
    group = own_group(group_id)
    live = _live(group, evening.revision(group), screen)
    return render_template(template, group=group, live=live, invitation=invitations.of_group(group))


@blueprint.get("/tonight")
def tonight(group_id: str) -> str:
    return _page("club/tonight.html", group_id, screen=False)


@blueprint.get("/tonight/screen")
def screen(group_id: str) -> str:
    return _page("club/screen.html", group_id, screen=True)


@blueprint.get("/tonight/live")
def live(group_id: str) -> ResponseReturnValue:
    group = own_group(group_id)
    revision = evening.revision(group)
    if query().text("shown") == revision:
        return "", 204
    return fragment(_live(group, revision, query().flag("screen")))
