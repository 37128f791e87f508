"""A group's seasons with their champions, and starting or undoing one."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.groups import periods
from yams.groups.standings import standings_of
from yams.groups.statistics.tally import League
from yams.groups.views.standings_view import View, games_in
from yams.models import Group, seasons, transaction
from yams.phrases import Gone, NotYours, Refusal
from yams.web.incoming.devices import device
from yams.web.incoming.forms import form, query
from yams.web.incoming.members import created_group

blueprint = Blueprint("seasons", __name__, url_prefix="/group/<token:group_id>/seasons")

# Each season, and each game in it, is added up apart. These bound the work of one page.
_SEASONS_SHOWN = 6
_GAMES_SHOWN = 4


def _tables(group: Group, season: seasons.Span) -> tuple[League, list[League]]:
    """A season's standings, and those of its most played games if it had several."""
    period = season.period
    standings = standings_of(group, period)
    keys = [key for key, _ in games_in(standings)]
    by_game = [
        standings_of(group, period.of_game(key)).overall
        for key in (keys[:_GAMES_SHOWN] if len(keys) > 1 else [])
    ]
    return standings.overall, [table for table in by_game if table.leaders]


def _page(group: Group, fields: Fields, refusal: Refusal | None = None) -> str:
    latest_first, skipped = seasons.spans(group)[::-1], max(query().number("skip") or 0, 0)
    end = skipped + _SEASONS_SHOWN
    return render_template(
        "groups/seasons.html",
        group=group,
        view=View(group.id),
        seasons=[(season, *_tables(group, season)) for season in latest_first[skipped:end]],
        earlier=end if end < len(latest_first) else None,
        years=periods.years_of(group),
        today=seasons.today(group),
        suggested=seasons.suggested_day(group),
        creator=group.creator == device(),
        fields=fields,
        refusal=refusal,
        back=url_for("seasons.index", group_id=group.id),
    )


@blueprint.get("")
def index(group_id: str) -> str:
    return _page(Group.find(group_id), Fields({}))


@blueprint.post("")
def start(group_id: str) -> ResponseReturnValue:
    try:
        with transaction():
            group = created_group(group_id, lock=True)
            seasons.start(group, form().text("name"), form().text("first_day"))
    except (Gone, NotYours):
        raise
    except Refusal as refusal:
        return _page(Group.find(group_id), form(), refusal), refusal.status
    return redirect(url_for("seasons.index", group_id=group_id), 303)


@blueprint.post("/undo")
def undo(group_id: str) -> ResponseReturnValue:
    with transaction():
        seasons.undo(created_group(group_id, lock=True), form().text("first_day"))
    return redirect(url_for("seasons.index", group_id=group_id), 303)
