"""The ways from a group to its tournaments: tonight's, and the list of them all."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.groups.standings import with_main_names
from yams.models import Group, Tournament
from yams.play.views import rules_form
from yams.tournaments import evening, listing
from yams.tournaments.views import organising
from yams.web.incoming.devices import device
from yams.web.incoming.forms import query
from yams.web.incoming.members import own_group

blueprint = Blueprint("club", __name__, url_prefix="/group/<token:group_id>")

_PAGE = 20  # tournaments


def _lead_to(endpoint: str, group_id: str) -> ResponseReturnValue:
    group = own_group(group_id)
    found = evening.tonight(group)
    if len(found) == 1:
        return redirect(url_for(endpoint, tournament_id=found[0].id), 303)
    listed = [listing.listed(tournament) for tournament in found]
    return render_template("club/tonight.html", group=group, listed=listed, endpoint=endpoint)


@blueprint.get("/tonight")
def tonight(group_id: str) -> ResponseReturnValue:
    return _lead_to("tournaments.show", group_id)


@blueprint.get("/tonight/screen")
def screen(group_id: str) -> ResponseReturnValue:
    return _lead_to("tournaments.screen", group_id)


@blueprint.get("/tournaments")
def tournaments(group_id: str) -> str:
    """Anyone may read the champions. Only members are given the tournaments' links."""
    group, skip = Group.find(group_id), max(0, query().number("skip") or 0)
    listed = listing.latest(group, _PAGE + 1, skip)
    return render_template(
        "club/tournaments.html",
        group=group,
        member=group.admits(device()),
        listed=listed[:_PAGE],
        earlier=skip + _PAGE if listed[_PAGE:] else None,
    )


@blueprint.get("/tournaments/again")
def again(group_id: str) -> str:
    """The form of a new tournament, filled in like the last."""
    group = own_group(group_id)
    last = listing.last_drawn(group)
    fields = _fields_of(last) if last else Fields({})
    return organising.start_form(group, rules_form.settled(fields, group))


def _fields_of(last: Tournament) -> Fields:
    entrants = last.entrants
    present = with_main_names(last.group, [entrants[entrant] for entrant in last.present])
    return rules_form.offered(last.kind, last.rules, last.group).plus(
        game=last.kind,
        entrant=[" & ".join(members) for members in present],
        tournament_rounds=last.planned_rounds,
        table_size=last.table_size,
        sides=last.sides,
    )
