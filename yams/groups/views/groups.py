"""A group's page and its history, which anyone may read. Members also see its sheets and notes."""

import math
from itertools import pairwise

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.groups import mending, periods
from yams.groups.standings import ratings_of, roster_of, standings_of
from yams.groups.statistics.ratings import SETTLED, START, Rating
from yams.groups.statistics.tally import League
from yams.groups.views import offers
from yams.groups.views.standings_view import View, columns_of
from yams.imports.storing import staging
from yams.models import Game, Group, days, retention, seasons, transaction
from yams.models.history import Page, results_page
from yams.models.selection import EVERYTHING, Selection
from yams.phrases import Refusal
from yams.play import starting
from yams.tournaments import evening, listing
from yams.web.fragments import to_group
from yams.web.incoming import passphrase, rates
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form, query, requested_path

blueprint = Blueprint("groups", __name__)

_LATEST_RESULTS = 3
_LATEST_TOURNAMENTS = 4


@blueprint.get("/groups/new")
def new() -> str:
    return render_template("groups/new.html", fields=Fields({}), refusal=None)


@blueprint.post("/groups")
def create() -> ResponseReturnValue:
    try:
        with transaction():
            group = starting.new_group(register_device())
            group.rename(form().text("name"))
            group.zone = days.known_zone(form().text("zone"))
            passphrase.require()
            rates.count_new_game()
    except Refusal as refusal:
        return render_template("groups/new.html", fields=form(), refusal=refusal), refusal.status
    return to_group(group.id)


@blueprint.get("/group/<token:group_id>")
def show(group_id: str) -> str:
    group = Group.find(group_id)
    view = View.read(group.id, query(), offers.opening_period(group))
    selected = standings_of(group, view.selection)
    table = view.table_in(selected)
    member = group.admits(device())
    tournaments = listing.latest(group, _LATEST_TOURNAMENTS)
    running = [each for each in tournaments if member and each.in_progress]
    # A tournament's line stands for the sheets of its present round.
    drawn = {sheet for each in running for sheet in each.summary.sheets}
    games = starting.recent_games(group) if member else []
    playing = [game for game in games if not (game.over or game.idle or game.id in drawn)]
    evening_began = evening.began_at(group)
    return _render(
        "groups/show.html",
        group,
        view,
        results_page(group, view.selection, size=_LATEST_RESULTS),
        imported=staging.just_made(group) if group.creator == device() else None,
        playing=sorted(playing, key=lambda game: _place_in_list(game, evening_began)),
        running=running,
        won=[each for each in tournaments if each.summary.champions],
        forgotten=any(game.used and game.advanced_at < evening_began for game in playing),
        all_time=EVERYTHING,
        tonight=Selection.tonight(group),
        played=periods.count_of(group),
        filters=offers.filters_of(group, view.selection),
        places=offers.places_of(group),
        years=periods.years_of(group),
        year_offered=offers.year_to_look_back_on(group),
        present_season=seasons.current(group),
        variants=selected.by_variant if selected.overall.game_key else [],
        table=table,
        columns=columns_of(table),
        rows=view.rows(table, _ratings_in(table, group, view)),
        first_rating=START,
        games_to_settle=SETTLED,
        count=selected.overall.count,
    )


def _ratings_in(table: League, group: Group, view: View) -> dict[str, Rating]:
    if not table.game_key:
        return {}
    rules = view.rules if table.variant and table.variant.key == view.rules else ""
    return ratings_of(group, view.selection.of_game(table.game_key), rules).at(table.game_key)


def _place_in_list(game: Game, evening_began: float) -> tuple[bool, float, float]:
    """Tonight's drawn tables in their order, and then the games last played."""
    number = game.table_number if game.advanced_at >= evening_began else None
    return game.left_behind, number or math.inf, -game.played_at


@blueprint.get("/group/<token:group_id>/results")
def history(group_id: str) -> str:
    group = Group.find(group_id)
    view, before = View(group.id, Selection.read(query())), query().text("before")
    page = results_page(group, view.selection, before)
    return _render(
        "groups/history.html",
        group,
        view,
        page,
        mendable=mending.mendable(group, page.results, device()),
        table=standings_of(group, view.selection).overall,
        before=before,
    )


def _render(template: str, group: Group, view: View, page: Page, **context: object) -> str:
    member = group.admits(device())
    spans = seasons.spans(group)
    shown_season = next((span for span in spans if span.period == view.period), None)
    return render_template(
        template,
        group=group,
        view=view,
        shown_season=shown_season,
        season_before=next((one for one, then in pairwise(spans) if then == shown_season), None),
        roster=roster_of(group),
        page=page,
        member=member,
        sheets=retention.sheets_of(group, page.results) if member else {},
        creator=group.creator == device(),
        back=requested_path(),
        **context,
    )
