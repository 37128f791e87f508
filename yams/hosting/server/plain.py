"""Serving with gevent's own server, where gunicorn cannot run."""

import signal
import socket

import gevent
from flask import Flask
from gevent import pywsgi
from gevent.event import Event

from yams.hosting import jobs
from yams.hosting.server.connections import Connections, LimitedServer
from yams.hosting.server.stopping import Requests, wind_down

_CLIENT_TIMEOUT = 75
_requests = Requests()


class _Server(LimitedServer, pywsgi.WSGIServer):
    pass


class _Handler(pywsgi.WSGIHandler):
    server: _Server

    def handle(self) -> None:
        self.socket.settimeout(_CLIENT_TIMEOUT)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.server.connections.mark_idle()
        super().handle()

    def handle_one_response(self) -> None:
        with _requests.one(), self.server.connections.in_use():
            super().handle_one_response()


def run(app: Flask, listener: socket.socket, workers: int) -> None:
    stop = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: gevent.spawn(stop.set))
    jobs.start(app)
    server = _Server(listener, app, handler_class=_Handler, log=None, error_log=None)
    server.connections = Connections(app)
    server.start()
    while not stop.wait(0.25):  # On Windows, a signal does not wake the event loop.
        pass
    server.close()
    wind_down(app, _requests)
