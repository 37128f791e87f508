"""Serving with gunicorn and gevent workers."""

import logging
import os
import socket
import time
from typing import Any

import gevent
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.workers.ggevent import GeventWorker

from yams.store import db
from yams.web import boards, jobs

_GRACE = 1.0  # for requests under way at a stop; a page retries any that is cut
_CLIENT_TIMEOUT = 30


class Worker(GeventWorker):  # type: ignore[misc]
    """Stops as soon as no request is under way, without waiting for idle connections."""

    busy = 0

    def run(self) -> None:
        jobs.start(self.wsgi)
        super().run()

    def handle_request(self, listener: Any, request: Any, sock: socket.socket, peer: Any) -> None:
        self.busy += 1
        sock.settimeout(_CLIENT_TIMEOUT)
        try:
            super().handle_request(listener, request, sock, peer)
        finally:
            self.busy -= 1
        sock.settimeout(None)

    def handle_exit(self, _signal: int, _frame: object) -> None:
        self.alive = False
        gevent.spawn(self._stop)

    handle_quit = handle_exit

    def _stop(self) -> None:
        with self.wsgi.app_context():
            boards.hub().shut()
            deadline = time.monotonic() + _GRACE
            while self.busy and time.monotonic() < deadline:
                gevent.sleep(0.01)
            db.engine.dispose()
        os._exit(0)


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, options: dict[str, object]) -> None:
        self.app, self.options = app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self.app


def _without_links(record: logging.LogRecord) -> bool:
    """gunicorn quotes the requests that it cannot handle, and a path may be a secret."""
    message = record.getMessage()
    if message.startswith("Error handling request"):
        record.msg, record.args = "Error handling a request", ()
    if record.exc_info and record.exc_info[0]:
        record.msg, record.args = f"{record.getMessage()} ({record.exc_info[0].__name__})", ()
        record.exc_info = None
    return not message.startswith("Invalid request")


def run(app: Flask, listener: socket.socket, workers: int) -> None:
    logging.getLogger("gunicorn.error").addFilter(_without_links)
    options: dict[str, object] = {
        "bind": f"fd://{listener.detach()}",
        "backlog": 4096,
        "workers": workers,
        "worker_class": Worker,
        "worker_connections": 10_000,  # viewers are not among them: the hub holds those
        "keepalive": 75,  # a tap should not pay for a new connection
        "graceful_timeout": 5,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # YAMS_TRUSTED_PROXIES decides
        "loglevel": "warning",
    }
    _Server(app, options).run()
