"""Prometheus metrics. Imported only when they are on. Labels hold patterns, never paths."""

import os

from flask import Flask, Response
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from yams.play import boards
from yams.play.live.hub import Hub
from yams.web import request_log
from yams.web.incoming import overload

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.registry = own = CollectorRegistry()
        self.requests = Counter(
            "yams_requests", "Requests answered.", ["method", "route", "status"], registry=own
        )
        self.seconds = Histogram(
            "yams_request_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, registry=own
        )
        self.viewers = Gauge(
            "yams_viewers", "Open sockets.", multiprocess_mode="livesum", registry=own
        )
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # Each worker reports the sum of all.
            self.registry = CollectorRegistry()
            MultiProcessCollector(self.registry)  # type: ignore[no-untyped-call]

    def count(self, response: Response) -> Response:
        self.requests.labels(request_log.method(), request_log.route(), response.status_code).inc()
        self.seconds.labels(request_log.route()).observe(request_log.elapsed())
        return response

    def count_refusal(self, _app: Flask) -> None:
        self.requests.labels("-", "busy", 503).inc()

    def sample(self) -> None:
        self.viewers.set(self.hub.size)

    def show(self) -> Response:
        self.sample()
        text = generate_latest(self.registry)
        return Response(text, content_type="text/plain; version=0.0.4; charset=utf-8")


def install(app: Flask) -> None:
    with app.app_context():
        metrics = app.extensions["yams.metrics"] = Metrics(boards.hub())
    app.after_request(metrics.count)
    overload.refused.connect(metrics.count_refusal, app)
    app.add_url_rule("/metrics", "metrics", metrics.show)
