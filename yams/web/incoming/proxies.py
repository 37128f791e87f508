"""What a proxy says about a request: believed if proxies are trusted, and reported once if not."""

import logging

from flask import Flask, request
from werkzeug.middleware.proxy_fix import ProxyFix

logger = logging.getLogger("yams")

_HEADERS = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host", "X-Real-IP", "Forwarded")


def install(app: Flask, trusted: int) -> None:
    if trusted:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=trusted, x_proto=1, x_host=1)  # type: ignore[method-assign]
        return
    warned = False

    @app.before_request
    def warn_once() -> None:
        nonlocal warned
        if not warned and (sent := [name for name in _HEADERS if name in request.headers]):
            warned = True
            logger.warning(
                "A request came with a proxy's headers (%s), which are ignored because no proxy is "
                "trusted. Links may say http://, and all visitors share one address's limits. "
                "If a proxy stands in front of Yams, set YAMS_TRUSTED_PROXIES=1.",
                ", ".join(sent),
            )
