"""The lists of the home page: adding to them, forgetting, and finding a group by its names."""

from collections.abc import Callable, Iterator

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from yams.games.engine.fields import Fields
from yams.models import Game, Group, transaction, visits
from yams.play.recent import MAX_LISTED, group_of_names, recent, spellings
from yams.play.views import rules_form
from yams.web.incoming import rates
from yams.web.incoming.devices import device, register_device
from yams.web.incoming.forms import form

blueprint = Blueprint("visits", __name__)
blueprint.add_app_template_global(spellings)


@blueprint.app_template_global()
def is_listed(target: Game | Group) -> bool:
    return visits.is_lasting(device(), target)


def _named_in(fields: Fields) -> Iterator[tuple[type[Game] | type[Group], str]]:
    for name, model in (("g", Game), ("group", Group)):
        for target_id in reversed(fields.all(name)[:MAX_LISTED]):
            yield model, target_id


def _for_each(fields: Fields, verb: Callable[[str, Game | Group], None]) -> None:
    """Each has its own transaction, so that two groups are never locked at once."""
    owner = None
    for model, target_id in _named_in(fields):
        with transaction():
            if target := model.lookup(target_id, lock=True):
                owner = owner or register_device()
                verb(owner, target)


def _record(owner: str, target: Game | Group) -> None:
    if not visits.is_lasting(owner, target):
        rates.count_visit()
    visits.record(owner, target)


@blueprint.get("/recent")
def show() -> str:
    return render_template("home/recent.html", recent=recent(device()), playing=[])


@blueprint.post("/recent")
def record() -> ResponseReturnValue:
    """Chat apps fetch links for their previews, so a visit counts only once its page says so."""
    _for_each(form(), _record)
    return "", 204


@blueprint.get("/recent/forget")
def offer_forgetting() -> str:
    return render_template("home/forget.html", recent=recent(device()))


@blueprint.post("/recent/forget")
def forget() -> ResponseReturnValue:
    if device():
        _for_each(form(), visits.forget)
    return redirect(url_for(".offer_forgetting"), 303)


@blueprint.post("/recent/match")
def match() -> str:
    """It changes nothing. It is a POST to keep names out of addresses, which proxies log."""
    known = group_of_names(device(), form().all("name"))
    brought = rules_form.brought_by(known.group, form()) if known else None
    scorer = rules_form.scorer_in(form())
    return render_template("home/offer.html", known=known, scorer=scorer, values=brought)
