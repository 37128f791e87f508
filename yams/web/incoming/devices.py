"""The one cookie: a device's secret, then the language that it chose, if any."""

from datetime import timedelta

from flask import Flask, Response, g, request

from yams.store import tokens

COOKIE = "yams"
_LIFE = timedelta(days=400)  # the longest that browsers allow


def _cookie() -> tuple[str | None, str]:
    secret, _, chosen = request.cookies.get(COOKIE, "").partition(".")
    return (secret, chosen) if tokens.well_formed(secret) else (None, "")


def device() -> str | None:
    """The digest that stands for this device in the store; None for a stranger."""
    secret, _ = _cookie()
    return tokens.digest(secret) if secret else None


def chosen_language() -> str:
    return _cookie()[1]


def register_device(language: str | None = None) -> str:
    """This device's digest, with a cookie made or renewed for it."""
    secret, chosen = _cookie()
    secret = secret or tokens.new()
    g.cookie = ".".join(filter(None, (secret, language or chosen)))
    return tokens.digest(secret)


def install(app: Flask) -> None:
    app.after_request(_set_cookie)


def _set_cookie(response: Response) -> Response:
    if value := g.get("cookie"):
        response.set_cookie(
            COOKIE, value, _LIFE, httponly=True, samesite="Lax", secure=request.is_secure
        )
    return response
