"""Every refusal and failure, as words that say what to do."""

import logging
import re
import traceback
from pathlib import Path

from flask import Flask, redirect, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from yams.phrases import Phrase, Refusal, phrase
from yams.store import db
from yams.web.operations import request_log
from yams.web.rendering import links
from yams.web.replies.fragments import fragment

logger = logging.getLogger("yams")

# Chat apps take the full stop or the bracket after a link into it.
_DECORATED = re.compile(rf"({links.SHARED_PATH})(?:/|/?[^A-Za-z0-9/].*)", re.DOTALL)

_HTTP_REASONS = {
    404: phrase("There is no page at this address. The link may be incomplete."),
    405: phrase("This address cannot be opened that way. Go back to the game, and retry."),
    413: phrase("A request holds at most 16 KB. Shorten what you typed."),
}


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _not_served)
    app.register_error_handler(DBAPIError, _not_stored)
    app.register_error_handler(PoolTimeout, _not_stored)
    app.register_error_handler(Exception, _broken)


def _reply(reason: Phrase, status: int, **headers: str) -> ResponseReturnValue:
    html = render_template("errors/refusal.html", reason=reason)
    return fragment(html, status=status), status, headers


def _refused(refusal: Refusal) -> ResponseReturnValue:
    if refusal.status == 429:
        return _reply(refusal.reason, refusal.status, **{"Retry-After": "60"})
    return _reply(refusal.reason, refusal.status)


def _not_served(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 400
    if status == 404 and request.method != "POST" and (link := _DECORATED.fullmatch(request.path)):
        return redirect(link[1])
    reason = _HTTP_REASONS.get(status, phrase("This request was not understood."))
    if isinstance(error, MethodNotAllowed):
        return _reply(reason, status, Allow=", ".join(error.valid_methods or ()))
    return _reply(reason, status)


def _not_stored(error: Exception) -> ResponseReturnValue:
    failure = failure_name(getattr(error, "orig", error))
    logger.error("%s: the database failed (%s)", request_log.route(), failure)
    # A connection opened on a read-only disk stays read-only after the disk has recovered.
    # Any other is kept: on a full disk, SQLite could not open a new one even to read.
    if "readonly" in failure.lower():
        db.session.remove()
        db.engine.dispose()
    reason = phrase(
        "The server cannot save right now: its disk may be full, or its database down. "
        "Nothing already written is lost. Try again in a moment."
    )
    return _reply(reason, 503, **{"Retry-After": "1"})


def _broken(error: Exception) -> ResponseReturnValue:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}:{frame.lineno}"
    logger.error("%s: %s at %s", request_log.route(), failure_name(error), place)
    return _reply(phrase("Something broke on the server. Nothing already written is lost."), 500)


def failure_name(error: BaseException) -> str:
    """The kind of a failure without its message, which could quote a name."""
    return str(getattr(error, "sqlite_errorname", type(error).__name__))
