"""The fields and the address of the current request."""

from flask import request

from yams.games.engine.fields import Fields


def form() -> Fields:
    return Fields(request.form.to_dict(flat=False))


def query() -> Fields:
    return Fields(request.args.to_dict(flat=False))


def requested_path() -> str:
    """With its query, if it has one."""
    return request.full_path.removesuffix("?")


def from_htmx() -> bool:
    return "HX-Request" in request.headers
