"""One line for each event. A path is a secret, and an exception's message may quote a name."""

import logging
import traceback
from pathlib import Path
from typing import Any

import gevent

logger = logging.getLogger("yams")


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if message.startswith("Error handling request"):  # gunicorn goes on with the path
            message = "Error handling a request"
        if record.exc_info and record.exc_info[0]:
            kind, _, trace = record.exc_info
            frames = traceback.extract_tb(trace)
            place = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
            message += f" ({kind.__name__}{place})"
        return f"{self.formatTime(record)} {record.levelname} {' '.join(message.split())}"


def _worth_a_line(record: logging.LogRecord) -> bool:
    """gunicorn quotes the requests that it cannot parse."""
    return not record.getMessage().startswith("Invalid request")


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    handler.addFilter(_worth_a_line)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logger.setLevel(logging.INFO)
    hub: Any = gevent.get_hub()
    hub.print_exception = _task_failed


def adopt(name: str) -> None:
    """Sends a library's log through ours, in place of its own handlers."""
    theirs = logging.getLogger(name)
    theirs.handlers.clear()
    theirs.propagate = True


def _task_failed(_context: object, *failure: Any) -> None:
    logger.error("a background task failed", exc_info=failure)
