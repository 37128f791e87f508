"""The one kind of request that carries a file, and the processes that read it."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, current_app, request

from yams.imports.files.limits import MAX_SENT
from yams.phrases import Refusal, TooMany
from yams.pool import Busy, Pool, Stopped

T = TypeVar("T")
MAX_UPLOAD_SIZE = MAX_SENT + 64 * 1024  # the file, and the form around it


def install(app: Flask) -> None:
    app.extensions["yams.readers"] = Pool(size=2, seconds=50, megabytes=768)


def is_upload() -> bool:
    rule = request.url_rule.rule if request.url_rule else ""
    return rule.startswith("/group/") and rule.endswith("/import")


def read_apart(function: Callable[..., T], *arguments: object) -> T:
    """`function(*arguments)`, in another process. Hold no transaction while it runs."""
    readers: Pool = current_app.extensions["yams.readers"]
    try:
        return readers.run(function, *arguments)
    except Busy:
        raise TooMany("The server is reading other files. Try again in a minute.") from None
    except Stopped:
        raise Refusal(
            "This file takes too much time or memory to read. "
            "Save the sheet of results as CSV, and import that."
        ) from None
