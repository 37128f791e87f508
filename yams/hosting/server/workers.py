"""Serving with gunicorn and gevent workers."""

import os
import signal
import socket
from functools import partial
from typing import Any

import gevent
from flask import Flask
from gevent.event import Event
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.workers.ggevent import GeventWorker

from yams.hosting import jobs
from yams.hosting.server import logs, metrics_folder
from yams.hosting.server.connections import ClosedForRoom, Connections, LimitedServer
from yams.hosting.server.stopping import Requests, wind_down

_CLIENT_TIMEOUT = 30
_STOPS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)


class Worker(GeventWorker):  # type: ignore[misc]
    """Stops as soon as no request is under way, without waiting for idle connections."""

    def run(self) -> None:
        self.requests, self.stop = Requests(), Event()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
        jobs.start(self.wsgi)
        [listener] = self.sockets
        listener.setblocking(True)
        server = LimitedServer(listener, partial(self.handle, listener))
        self.connections = server.connections = Connections(self.wsgi)
        if self.cfg.workers > 1:
            server.max_accept = 1  # Accepting one at a time spreads connections over workers.
        server.start()
        while not self.stop.wait(1) and os.getppid() == self.ppid:
            self.tmp.notify()
        server.stop_accepting()
        wind_down(self.wsgi, self.requests)
        os._exit(0)

    def handle(self, listener: Any, client: socket.socket, peer: Any) -> None:
        # gunicorn sets this on the listener, too late for connections made during the start.
        # Without it, each reply's body waits 40 ms behind its headers.
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connections.mark_idle()
        super().handle(listener, client, peer)

    def handle_error(self, request: Any, sock: Any, peer: Any, error: BaseException) -> None:
        if not isinstance(error, ClosedForRoom):
            super().handle_error(request, sock, peer, error)

    def handle_request(self, listener: Any, request: Any, sock: socket.socket, peer: Any) -> None:
        with self.requests.one(), self.connections.in_use():
            sock.settimeout(_CLIENT_TIMEOUT)
            super().handle_request(listener, request, sock, peer)
        sock.settimeout(None)

    def handle_exit(self, _signal: int, _frame: object) -> None:
        self.alive = False
        gevent.spawn(lambda: self.stop.set())

    handle_quit = handle_exit


class _Arbiter(Arbiter):  # type: ignore[misc]
    # gunicorn's other signals add or restart workers, and SQLite allows only one worker.
    SIGNALS = _STOPS

    def spawn_worker(self) -> Any:
        """Blocks stop signals until the new worker has its handlers, or they would be lost."""
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
        try:
            return super().spawn_worker()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, options: dict[str, object]) -> None:
        self.app, self.options = app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self.app


def run(app: Flask, listener: socket.socket, workers: int) -> None:
    options: dict[str, object] = {
        "bind": f"fd://{listener.detach()}",
        "backlog": 4096,
        "workers": workers,
        "worker_class": Worker,
        "keepalive": 75,  # An entry is quicker on a connection that is still open.
        "graceful_timeout": 5,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",  # YAMS_TRUSTED_PROXIES says which proxies to trust.
        "loglevel": "warning",
        "child_exit": lambda _arbiter, worker: metrics_folder.drop_worker(worker.pid),
    }
    arbiter = _Arbiter(_Server(app, options))
    logs.adopt("gunicorn.error")
    arbiter.run()
