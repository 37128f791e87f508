"""What a browser needs to open a sheet with no network."""

import json

from flask import Blueprint, Response, render_template, url_for

from yams.current import settings
from yams.web.rendering import assets

blueprint = Blueprint("offline", __name__)


@blueprint.get("/worker.js")
def worker() -> Response:
    """A service worker needs a fixed address, at the root of the pages that it serves."""
    site = {
        "release": assets.release(),
        "offline": url_for(".show"),
        "gameDays": settings().game_days,
    }
    script = f"const SITE = {json.dumps(site)};\n{assets.text_of('worker.js')}"
    return Response(script, mimetype="text/javascript")


@blueprint.get("/offline")
def show() -> str:
    return render_template("pages/offline.html")
