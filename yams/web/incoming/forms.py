"""The fields of the current request."""

from flask import request

from yams.games.engine.fields import Fields


def form() -> Fields:
    return Fields(request.form.to_dict(flat=False))


def query() -> Fields:
    return Fields(request.args.to_dict(flat=False))


def from_htmx() -> bool:
    return "HX-Request" in request.headers
