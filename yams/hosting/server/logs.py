"""One line for each event. A path is a secret, and an exception's message may quote a name."""

import logging
import threading
from typing import Any

import gevent

from yams.web import tracebacks

logger = logging.getLogger("yams")


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = " ".join(record.getMessage().split())
        return f"{self.formatTime(record)} {record.levelname} {message}"


def _redact(record: logging.LogRecord) -> bool:
    """Removes paths and exception messages from a record. Returns whether to log it."""
    message = record.getMessage()
    # gunicorn quotes the requests that it cannot parse, and Werkzeug quotes every request.
    if message.startswith("Invalid request") or (record.name == "werkzeug" and " - - [" in message):
        return False
    if message.startswith("Error handling request"):  # gunicorn adds the path.
        message = "Error handling a request"
    if record.exc_info and record.exc_info[1]:
        message += f" ({tracebacks.describe(record.exc_info[1])})"
    record.msg, record.args, record.exc_info = message, None, None
    return True


def configure(debug: bool = False) -> None:
    """In debug mode, the log keeps paths and Python's own tracebacks."""
    logger.setLevel(logging.INFO)
    if debug:
        logging.basicConfig(format="%(message)s")
        return
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    handler.addFilter(_redact)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    hub: Any = gevent.get_hub()
    hub.print_exception = _task_failed
    threading.excepthook = lambda failure: _task_failed(failure.thread, *failure[:3])


def adopt(name: str) -> None:
    """Sends a library's log through ours, in place of its own handlers."""
    theirs = logging.getLogger(name)
    theirs.handlers.clear()
    theirs.propagate = True


def filter_library(name: str) -> None:
    """Redacts a library's log, and leaves it the handlers that the host gave it."""
    logging.getLogger(name).addFilter(_redact)


def _task_failed(_context: object, *failure: Any) -> None:
    logger.error("a background task failed", exc_info=failure)
