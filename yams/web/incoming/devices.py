"""The device cookie. It holds a secret, then a dot and a language if one was chosen."""

from datetime import timedelta

from flask import Flask, Request, Response, g, request

from yams.models import links, tokens
from yams.web.incoming.forms import form, from_htmx

COOKIE = "yams"
_MAX_AGE = timedelta(days=400)  # the longest that browsers allow


def _cookie(asking: Request = request) -> tuple[str | None, str]:
    secret, _, chosen = asking.cookies.get(COOKIE, "").partition(".")
    return (secret, chosen) if tokens.well_formed(secret) else (None, "")


def device() -> str | None:
    """The digest that identifies this device in the database, or None if it has no cookie."""
    secret, _ = _cookie()
    return tokens.digest(secret) if secret else None


def secret() -> str:
    """This device's secret, even if this request has only just made it. Empty if it has none."""
    made: str = g.get("cookie", "")
    return _cookie()[0] or made.partition(".")[0]


def link_request() -> links.Request:
    """What this device asks of its pen link or its private link."""
    replace = form().text("replace")
    return links.Request(_cookie()[0] or "", form().flag("keep") or bool(replace), replace)


def chosen_language(asking: Request = request) -> str:
    return _cookie(asking)[1]


def register_device(language: str | None = None) -> str:
    """Sets or renews this device's cookie, and returns its digest."""
    own = secret() or tokens.new()
    g.cookie = ".".join(filter(None, (own, language or chosen_language())))
    return tokens.digest(own)


def install(app: Flask) -> None:
    app.after_request(_set_cookie)


def _is_page(response: Response) -> bool:
    """A poll's reply could arrive after a change of language, and put the old one back."""
    opened = request.method == "GET" and not from_htmx() and request.endpoint != "live.board"
    return opened and response.mimetype == "text/html" and response.status_code == 200


def _set_cookie(response: Response) -> Response:
    if device() and _is_page(response):
        register_device()  # A browser drops the cookie 400 days after it was last set.
    if value := g.get("cookie"):
        response.set_cookie(
            COOKIE, value, _MAX_AGE, httponly=True, samesite="Lax", secure=request.is_secure
        )
    return response
