"""What an operator sees of requests: one line each, with the route's pattern and never its path."""

import logging
import time

from flask import Flask, Response, g, request

logger = logging.getLogger("yams")


def route() -> str:
    return request.url_rule.rule if request.url_rule else "-"


def install(app: Flask) -> None:
    if app.config["YAMS"].access_log:
        app.before_request(_start)
        app.after_request(_finish)


def _start() -> None:
    g.started = time.perf_counter()


def _finish(response: Response) -> Response:
    elapsed = (time.perf_counter() - g.started) * 1000
    logger.info("%s %s %s %.1fms", request.method, route(), response.status_code, elapsed)
    return response
