"""What an operator sees of requests: one line each, with the route's pattern and never its path."""

import logging
import time

from flask import Flask, Response, g, request

logger = logging.getLogger("yams")


def route() -> str:
    return request.url_rule.rule if request.url_rule else "-"


def method() -> str:
    """An unknown method is not logged, since a client can put any text there."""
    return request.method if request.method in ("GET", "HEAD", "POST") else "OTHER"


def elapsed() -> float:
    started: float = g.get("started", time.perf_counter())  # An earlier hook may have answered.
    return time.perf_counter() - started


def install(app: Flask) -> None:
    settings = app.config["YAMS"]
    if settings.access_log or settings.metrics:
        app.before_request(_start)
    if settings.access_log:
        app.after_request(_finish)


def _start() -> None:
    g.started = time.perf_counter()


def _finish(response: Response) -> Response:
    logger.info("%s %s %s %.1fms", method(), route(), response.status_code, elapsed() * 1000)
    return response
