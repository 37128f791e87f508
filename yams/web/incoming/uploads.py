"""The one kind of request that carries a file, and the processes that read it."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import parse_qsl

from flask import Flask, current_app, request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import RequestEntityTooLarge

from yams.imports.files.limits import MAX_SENT, too_slow
from yams.phrases import Refusal, TooMany
from yams.pool import Busy, Pool, Stopped

T = TypeVar("T")
MAX_UPLOAD_SIZE = MAX_SENT + 64 * 1024  # the file, and the form around it
_MAX_FIELDS = 2000
_QUICK_TO_DECODE = 256 * 1024


def install(app: Flask) -> None:
    app.extensions["yams.readers"] = Pool(size=2, seconds=50, megabytes=768)


def is_upload() -> bool:
    rule = request.url_rule.rule if request.url_rule else ""
    return rule.startswith("/group/") and rule.endswith("/import")


def parse_form(body: bytes) -> None:
    request.max_form_memory_size = MAX_UPLOAD_SIZE  # pasted rows are a field
    request.max_form_parts = _MAX_FIELDS
    if request.mimetype == "application/x-www-form-urlencoded":
        if body.count(b"&") >= _MAX_FIELDS:
            raise RequestEntityTooLarge
        if len(body) > _QUICK_TO_DECODE:  # megabytes of escapes would hold up other tables
            text = body.decode(errors="replace")
            fields = read_apart(parse_qsl, text, True, if_stopped=too_slow)
            request.form, request.files = ImmutableMultiDict(fields), ImmutableMultiDict()
    request.form  # noqa: B018 (parsed now, so that too many parts get the import's own refusal)


def read_apart(
    function: Callable[..., T], *arguments: object, if_stopped: Callable[[], Refusal]
) -> T:
    """`function(*arguments)`, in another process. Hold no transaction while it runs."""
    readers: Pool = current_app.extensions["yams.readers"]
    try:
        return readers.run(function, *arguments)
    except Busy:
        raise TooMany("This site is reading other files.", wait=readers.seconds) from None
    except Stopped:
        raise if_stopped() from None
