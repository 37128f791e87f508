"""A year or a season in review: in its group, and alone behind a link of its own."""

from flask import Blueprint, Response, render_template, request

from yams.games import shelf
from yams.groups import years
from yams.groups.years import Period
from yams.models import Group, db, history, seasons, transaction
from yams.models.selection import Selection
from yams.web.incoming import rates
from yams.web.incoming.forms import query
from yams.web.rendering import language

blueprint = Blueprint("years", __name__)

_YEAR = "/group/<token:group_id>/year/<int:year>"
_SEASON = "/group/<token:group_id>/season/<first_day>"
_LISTS = ("titles", "records", "players")  # each is shown a part at a time


@blueprint.get(_YEAR)
def show(group_id: str, year: int) -> str:
    group = Group.find(group_id)
    period = years.of_year(group, year)
    beside = [y for y in (year - 1, year + 1) if history.holds_any(group, Selection.of_year(y))]
    return _render("years/show.html", group, period, group=group, beside=beside)


@blueprint.get(_SEASON)
def season(group_id: str, first_day: str) -> str:
    group = Group.find(group_id)
    period = years.of_season(group, first_day)
    return _render("years/show.html", group, period, group=group, beside=[])


@blueprint.post(_YEAR)
def share_year(group_id: str, year: int) -> str:
    return _share(group_id, years.of_year(Group.find(group_id), year))


@blueprint.post(_SEASON)
def share_season(group_id: str, first_day: str) -> str:
    return _share(group_id, years.of_season(Group.find(group_id), first_day))


def _share(group_id: str, period: Period) -> str:
    with transaction():
        group = Group.find(group_id, lock=True)
        token = years.share(group, period)
    return _render("years/share.html", group, period, token=token, back=request.path)


@blueprint.get("/y/<token:token>")
def shared(token: str) -> str:
    return _render("years/shared.html", *_find(token), token=token)


@blueprint.get("/y/<token:token>/picture.png")
def picture(token: str) -> Response:
    from yams.groups.views.year_picture import poster  # imported late: Pillow slows the start

    group, period = _find(token)
    rates.count_picture()
    name, review, is_over = group.name, years.review_of(group, period), _is_over(group, period)
    db.session.close()  # drawing may wait for the system's fonts
    return Response(poster(name, period.title, review, is_over), mimetype="image/png")


def _find(token: str) -> tuple[Group, Period]:
    group, period = years.shared_by(token)
    if latest := history.latest_result(group):
        language.fall_back_to(latest.language)
    return group, period


def _is_over(group: Group, period: Period) -> bool:
    last = period.selection.last
    return last is not None and last < seasons.today(group)


def _render(template: str, group: Group, period: Period, /, **context: object) -> str:
    """Only the group's name and colours are passed on, so that a shared page cannot show its id."""
    return render_template(
        template,
        group_name=group.name,
        colour_of=group.colour_of,
        period=period,
        is_over=_is_over(group, period),
        review=years.review_of(group, period),
        icons={key: item.icon for key, item in shelf.listed().items()},
        skipped={name: max(query().number(name) or 0, 0) for name in _LISTS},
        **context,
    )
