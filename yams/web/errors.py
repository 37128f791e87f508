"""Every refusal and failure, as words that say what to do."""

import logging
import re

from flask import Flask, Response, current_app, g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed

from yams.models import db
from yams.phrases import Expired, Phrase, Refusal, TooMany, phrase
from yams.web import damage, request_log, tracebacks
from yams.web.fragments import fragment
from yams.web.incoming.forms import from_htmx
from yams.web.rendering import links

logger = logging.getLogger("yams")

# Chat apps can make the full stop or the bracket that follows a link part of the link.
_DECORATED = re.compile(rf"({links.SHARED_PATH})(?:/|/?[^A-Za-z0-9/].*)", re.DOTALL)

_HTTP_REASONS = {
    404: phrase("There is no page at this address. The link may be incomplete."),
    405: phrase("This address cannot be opened that way. Go back to the game, and retry."),
    413: phrase("This is too long to send: the limit is 16 KB. Shorten what you typed."),
}
_NOTHING_LOST = phrase("Nothing already written is lost. Try again in a moment.")
_DAMAGED = phrase(
    "This site’s database is damaged, and some games may be lost. Tell whoever runs the site: "
    "it needs to be restored from a backup."
)


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _not_served)
    app.register_error_handler(DBAPIError, _not_stored)
    app.register_error_handler(PoolTimeout, _not_stored)
    # In tests and in debug mode, Flask raises an unexpected error again, and skips this handler.
    app.register_error_handler(InternalServerError, _broken)
    app.after_request(_say_when_to_retry)


def _say_when_to_retry(response: Response) -> Response:
    if response.status_code == TooMany.status:
        response.headers["Retry-After"] = str(TooMany.latest_wait.get())
    return response


def if_cut_short(outcome: Phrase) -> None:
    """For work that takes several transactions: what to say if the database fails part-way."""
    g.cut_short = outcome


def _reply(reason: Phrase, status: int, **headers: str) -> ResponseReturnValue:
    html = render_template("errors/refusal.html", reason=reason)
    return fragment(html, status=status), status, headers


def _refused(refusal: Refusal) -> ResponseReturnValue:
    if isinstance(refusal, Expired) and not from_htmx():
        return render_template("errors/expired.html", refusal=refusal), refusal.status
    return _reply(refusal.reason, refusal.status)


def _not_served(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 400
    if status == 404 and request.method != "POST" and (link := _DECORATED.fullmatch(request.path)):
        return redirect(link[1])
    reason = _HTTP_REASONS.get(status, phrase("Yams did not understand that."))
    if isinstance(error, MethodNotAllowed):
        return _reply(reason, status, Allow=", ".join(error.valid_methods or ()))
    return _reply(reason, status)


def _not_stored(error: Exception) -> ResponseReturnValue:
    is_bug = isinstance(error, DataError | IntegrityError | ProgrammingError)
    if is_bug and (current_app.testing or current_app.debug):
        raise error
    logger.error("%s: the database failed (%s)", request_log.route(), tracebacks.describe(error))
    if damage.found():
        return _reply(_DAMAGED, 503, **{"Retry-After": "60"})
    # A connection opened on a read-only disk stays read-only after the disk has recovered.
    # Other failures keep the connections, because on a full disk SQLite cannot open a new one.
    if "readonly" in tracebacks.failure_name(error).lower():
        db.session.remove()
        db.engine.dispose()
    reason = phrase(
        "This site cannot save right now: its disk may be full, or its database down. %(outcome)s",
        outcome=g.get("cut_short", _NOTHING_LOST),
    )
    return _reply(reason, 503, **{"Retry-After": "1"})


def _broken(_error: InternalServerError) -> ResponseReturnValue:
    if damage.found():
        return _reply(_DAMAGED, 503, **{"Retry-After": "60"})
    return _reply(phrase("Something broke on this site. Try again in a moment."), 500)


def log_failure(error: BaseException) -> None:
    logger.error("%s: %s", request_log.route(), tracebacks.describe(error))
