"""Adding a result by hand, and changing one."""

from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from yams import names
from yams.games import DEFAULT_KIND, TITLED_KIND
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.groups import mending, notebook
from yams.groups.notebook import UsualRules
from yams.groups.standings import roster_of, standings_of
from yams.groups.statistics.tally import Played
from yams.groups.views import result_form
from yams.models import Group, Result, seasons, tokens, transaction
from yams.models.database import scrub
from yams.models.history import latest_result
from yams.models.selection import Selection
from yams.phrases import Gone, NotYours, Refusal, TooMany
from yams.play import starting, ties
from yams.play.setup import Setup
from yams.web.incoming import rates
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form, query
from yams.web.incoming.members import own_group
from yams.web.rendering import language

blueprint = Blueprint("notebook", __name__, url_prefix="/group/<token:group_id>/results")

MOST_SUGGESTED = 100  # names, and titles


@blueprint.get("/new")
def new(group_id: str) -> str:
    """`after` is the result just added. The query then holds its players, as they were typed."""
    group, after = own_group(group_id), query().text("after")
    added = Result.lookup(after) if tokens.well_formed(after) else None
    if not (added and added.group_id == group.id):
        return _page("notebook/new.html", group, _first_fields(group), added=None)
    fields = result_form.game_fields(Played.of(added)).over(result_form.day_fields(added))
    # With this key, going back to this page and sending the same result again adds nothing.
    return _page("notebook/new.html", group, fields.over(query()).plus(key=after), added=added)


def _first_fields(group: Group) -> Fields:
    """Today's date, with the game and the players of the last time."""
    fields = Fields.of(date=seasons.today(group), game=DEFAULT_KIND)
    if result := latest_result(group):
        last = Setup.like_result(group, result)
    elif game := starting.latest_game(group):
        last = Setup.like(game)
    else:
        return fields
    game_fields = result_form.game_fields(Played.under(last.kind, last.rules))
    return fields.over(game_fields).over(teams.fields_of(last.seats))


@blueprint.post("")
def create(group_id: str) -> ResponseReturnValue:
    usual, fields = UsualRules(own_group(group_id)), form()
    try:
        with transaction():
            group, key = own_group(group_id, lock=True), result_form.read_key(fields)
            if not (result := notebook.sent_before(group, key)):
                noted = result_form.read(group, usual, fields)
                rates.count_new_game()
                result = notebook.add(group, noted, register_device(), language.current(), key)
    except (Gone, NotYours):
        raise
    except Refusal as refusal:
        page = _page("notebook/new.html", own_group(group_id), fields, refusal, added=None)
        return page, refusal.status, {"Retry-After": "60"} if isinstance(refusal, TooMany) else {}
    again = _same_table(result, fields)
    return redirect(url_for(".new", group_id=group.id, after=result.id, **again), 303)


def _same_table(result: Result, fields: Fields) -> dict[str, Any]:
    """A result lists its best player first, but a notebook keeps its columns in one order."""
    rows = {name: row for row, name in enumerate(map(names.tidy, fields.all("name")))}
    seats = [line.members for line in result.lines]
    seats.sort(key=lambda members: rows.get(members[0], 0))
    direction = {"lowest_wins": int(result.lowest_wins)} if fields.text("lowest_wins") else {}
    together = {"together": 1} if result.together else {}
    return {**teams.fields_of(seats).values, **direction, **together}


@blueprint.get("/<token:result_id>")
def edit(group_id: str, result_id: str) -> str:
    group = own_group(group_id)
    result = mending.find(group, result_id, device())
    return _edit_page(group, result, result_form.fields_of(result))


@blueprint.post("/<token:result_id>")
def update(group_id: str, result_id: str) -> ResponseReturnValue:
    usual, fields, place = UsualRules(own_group(group_id)), form(), _place()
    try:
        with transaction():
            group = own_group(group_id, lock=True)
            result = mending.find(group, result_id, device())
            if result.typed and fields.has("name"):
                mending.rewrite(group, result, result_form.read(group, usual, fields, result))
            else:
                _mend(group, result, fields)
    except (Gone, NotYours):
        raise
    except Refusal as refusal:
        group = own_group(group_id)
        result = mending.find(group, result_id, device())
        shown = fields if fields.has("page") else result_form.fields_of(result).over(fields)
        return _edit_page(group, result, shown, refusal), refusal.status
    scrub()
    return redirect(url_for("groups.history", group_id=group.id, **place), 303)


def _mend(group: Group, result: Result, fields: Fields) -> None:
    """What the form does not hold stays as it is."""
    if fields.has("date") or fields.flag("undated"):
        mending.set_day(result, result_form.read_day(group, fields))
    if fields.has("note"):
        result.note = notebook.read_note(fields.text("note"))
    if fields.has("tie"):
        ties.break_tie(result, fields.filled("tie"))


def _place() -> dict[str, Any]:
    """The page of the history that this request came from, to lead back to it."""
    return Selection.read(query()).query | {"before": query().text("before") or None}


def _edit_page(group: Group, result: Result, fields: Fields, refusal: Refusal | None = None) -> str:
    return _page(
        "notebook/edit.html",
        group,
        fields,
        refusal,
        result=result,
        tied=result.tied,
        removable=device() in (group.creator, result.author),
        creator=device() == group.creator,
        place=_place(),
        back=request.full_path.removesuffix("?"),
    )


def _page(
    template: str, group: Group, fields: Fields, refusal: Refusal | None = None, **context: object
) -> str:
    standings = standings_of(group)
    regulars = sorted(standings.overall.rows, key=lambda row: -row.games)
    titles = [game.played.title for game in standings.games if game.played.kind == TITLED_KIND]
    here = request.full_path.removesuffix("?")
    back = here if request.method == "GET" else url_for(".new", group_id=group.id)
    return render_template(
        template,
        group=group,
        fields=fields,
        refusal=refusal,
        roster=roster_of(group),
        members=[row.name for row in regulars[:MOST_SUGGESTED]],
        titles=[*dict.fromkeys(names.unisolated(language.say(t)) for t in titles[:MOST_SUGGESTED])],
        most_seats=notebook.MAX_SEATS,
        **{"back": back} | context,
    )
