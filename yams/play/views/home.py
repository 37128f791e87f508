"""The home page, and what it keeps for this device."""

import re

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import text

from yams.models import db
from yams.phrases import Refusal
from yams.play.views.setup_form import home_page
from yams.web import damage
from yams.web.incoming import devices
from yams.web.incoming.forms import form, query
from yams.web.rendering import language, links

blueprint = Blueprint("home", __name__)

# A path of this site, with a query short enough for the server to accept.
_OWN_PAGE = re.compile(r"(/|(/[A-Za-z0-9]+)+)(\?[A-Za-z0-9%=&+*._~-]{0,3900})?")


@blueprint.get("/")
def show() -> str:
    return home_page(query())


@blueprint.post("/open")
def open_link() -> ResponseReturnValue:
    """An installed copy has no address bar. Only a link's path is used: it never leads away."""
    if found := re.search(links.SHARED_PATH, form().text("link")):
        return redirect(found[0], 303)
    refusal = Refusal("This is not a link to a game. Paste the whole link.", "link")
    return home_page(form(), refusal), refusal.status


@blueprint.post("/language")
def choose_language() -> ResponseReturnValue:
    fields = form()
    if fields.text("language") not in language.LANGUAGES:
        raise Refusal("Pick one of the choices on offer.")
    devices.register_device(fields.text("language"))
    back = fields.text("back")
    return redirect(back if _OWN_PAGE.fullmatch(back) else url_for("home.show"), 303)


@blueprint.get("/health")
def health() -> ResponseReturnValue:
    plain = {"Content-Type": "text/plain; charset=utf-8"}
    if damage.found():
        return "the database is damaged\n", 503, plain
    db.session.execute(text("SELECT 1 FROM alembic_version"))
    return "ok\n", plain
