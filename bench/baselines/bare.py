"""The least that a durable write costs in Flask, on the server that Yams uses: PORT FILE."""

# ruff: noqa: E402
from gevent import monkey

monkey.patch_all()

import sqlite3
import sys
from functools import cache

from flask import Flask, request
from gunicorn.app.base import BaseApplication

app = Flask("bare")


@cache
def database() -> sqlite3.Connection:
    connection = sqlite3.connect(sys.argv[2], isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("CREATE TABLE entries (key TEXT, box TEXT, choice TEXT)")
    return connection


@app.post("/entries")
def write() -> str:
    row = [request.form[name] for name in ("key", "box", "choice")]
    database().execute("INSERT INTO entries VALUES (?, ?, ?)", row)
    return "ok"


@app.get("/health")
def count() -> str:
    return str(database().execute("SELECT count(*) FROM entries").fetchone()[0])


class Server(BaseApplication):
    def load_config(self) -> None:
        self.cfg.set("bind", f"127.0.0.1:{sys.argv[1]}")
        self.cfg.set("worker_class", "gevent")
        self.cfg.set("worker_connections", 10_000)
        self.cfg.set("keepalive", 75)
        self.cfg.set("control_socket_disable", True)
        self.cfg.set("loglevel", "warning")

    def load(self) -> Flask:
        return app


if __name__ == "__main__":
    Server().run()
