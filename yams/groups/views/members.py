"""One member's page in a group."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, render_template, url_for

from yams import names
from yams.coach.jobs.stories import choices_in
from yams.groups.standings import career_of, ratings_of, roster_of
from yams.groups.statistics.ratings import SETTLED, START
from yams.groups.views.form_chart import form_chart
from yams.models import Group
from yams.models.selection import Selection
from yams.phrases import Gone
from yams.web.incoming.forms import query

blueprint = Blueprint("members", __name__)

# These bound the page, whatever the history holds.
MOST_TITLES, MOST_CHAPTERS, MOST_MET = 60, 6, 30


@blueprint.get("/group/<token:group_id>/member")
def show(group_id: str) -> str:
    """The name is in the query, since a browser would read `..` or `/` in a path."""
    group, selection = Group.find(group_id), Selection.read(query())
    roster = roster_of(group)
    member = roster.member(names.tidy(query().text("name")))
    if not (name := roster.spelling(member)):
        raise Gone("Nobody of this name has finished a game in this group.")

    def link(**changed: str | None) -> str:
        values: dict[str, Any] = {"name": name} | selection.query | changed
        return url_for(".show", group_id=group_id, **values)

    career, ratings = career_of(group, member, selection), ratings_of(group, selection)
    return render_template(
        "members/show.html",
        group=group,
        name=name,
        selection=selection,
        career=career,
        titles=career.titles[:MOST_TITLES],
        rating_at=lambda title: ratings.at(title.played.game_key).get(member),
        start=START,
        settled=SETTLED,
        choices=choices_in(career.with_choices),
        chapters=_most_played(career.chapters, MOST_CHAPTERS),
        most_played=_most_played,
        spelling=career.spellings.get,
        form_chart=form_chart,
        link=link,
    )


def _most_played(rows: Mapping[Any, Any], most: int = MOST_MET) -> list[Any]:
    return [rows[key] for key in sorted(rows, key=lambda key: (-rows[key].games, key))[:most]]
