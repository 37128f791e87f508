"""Serving with gevent's own server, where gunicorn cannot run."""

import socket
from contextlib import suppress
from typing import Any

from flask import Flask
from gevent import pywsgi

from yams.config import CannotStart
from yams.web import jobs


class _Handler(pywsgi.WSGIHandler):
    def get_environ(self) -> Any:
        return super().get_environ() | {"yams.socket": self.socket}


def run(app: Flask, listener: socket.socket, workers: int) -> None:
    if workers > 1:
        raise CannotStart("--workers needs gunicorn, which does not run on this system.")
    jobs.start(app)
    server = pywsgi.WSGIServer(listener, app, handler_class=_Handler, log=None, error_log=None)
    with suppress(KeyboardInterrupt):
        server.serve_forever()
