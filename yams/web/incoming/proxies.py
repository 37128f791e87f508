"""What a proxy says about a request: believed if proxies are trusted, and reported once if not."""

import logging
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from werkzeug.middleware.proxy_fix import ProxyFix

from yams import addresses
from yams.config import Settings

logger = logging.getLogger("yams")

_HEADERS = ("X-Forwarded-For", "X-Forwarded-Proto", "X-Forwarded-Host", "X-Real-IP", "Forwarded")


def install(app: Flask, settings: Settings) -> None:
    if settings.trusted_proxies:
        app.wsgi_app = _behind(settings.trusted_proxies, app.wsgi_app)  # type: ignore[method-assign]
    elif settings.trusted_proxies is None and addresses.is_loopback(settings.listen_host):
        app.wsgi_app = _behind_a_local_proxy(app.wsgi_app)  # type: ignore[method-assign, assignment]
    else:
        _warn_of_ignored_headers(app)


def _behind(count: int, application: WSGIApplication) -> ProxyFix:
    return ProxyFix(application, x_for=count, x_proto=1, x_host=1)


def _behind_a_local_proxy(direct: WSGIApplication) -> WSGIApplication:
    """Checks the peer too, since a host's own server may listen on more than its settings say."""
    proxied = _behind(1, direct)

    def application(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        peer = environ.get("REMOTE_ADDR")  # A Unix socket has none.
        return (proxied if not peer or addresses.is_loopback(peer) else direct)(environ, start)

    return application


def _warn_of_ignored_headers(app: Flask) -> None:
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
