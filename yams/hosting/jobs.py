"""Background jobs of a serving process: upkeep, hearing other processes, counting viewers."""

import logging
import os
import threading
import time

from flask import Flask, request

from yams.config import Settings
from yams.hosting import purging
from yams.hosting.backups import job as daily_backups
from yams.models.database import scrub_if_owed
from yams.models.storage.locks import sole_purger
from yams.play import boards
from yams.play.live import listener
from yams.play.live.follower import Follower
from yams.web import tracebacks

logger = logging.getLogger("yams")

_starting = threading.Lock()


def install(app: Flask) -> None:
    @app.before_request
    def start_under_any_server() -> None:
        if "SERVER_SOFTWARE" in request.environ:  # Flask's test client does not set it.
            start(app)


def start(app: Flask) -> None:
    """Starts the jobs once in each process. Under gevent, these threads are greenlets."""
    with _starting:
        if app.extensions.get("yams.jobs_process") == os.getpid():
            return
        app.extensions["yams.jobs_process"] = os.getpid()
    settings: Settings = app.config["YAMS"]
    threading.Thread(target=_purge_for_ever, args=(app, settings), daemon=True).start()
    if settings.database_url:
        _follow_other_processes(app, settings.database_url)
    else:
        threading.Thread(target=_scrub_for_ever, args=(app,), daemon=True).start()
        threading.Thread(target=app.extensions["yams.damage"].check_for_ever, daemon=True).start()
    if settings.backup_days:
        threading.Thread(target=daily_backups.keep_for_ever, args=(app,), daemon=True).start()
    if settings.metrics:
        threading.Thread(target=app.extensions["yams.metrics"].sample_for_ever, daemon=True).start()


def _purge_for_ever(app: Flask, settings: Settings) -> None:
    pause = min(max(settings.game_life / 10, 1), 600)
    while True:
        try:
            with app.app_context(), sole_purger(wait=False) as ours:
                games, groups = purging.purge_if_clock_is_trusted() if ours else (0, 0)
            if games or groups:
                logger.info("purged %s games and %s groups", games, groups)
        except Exception as error:
            logger.error("the purge failed (%s)", tracebacks.describe(error))
        time.sleep(pause)


def _scrub_for_ever(app: Flask) -> None:
    while True:
        time.sleep(1)
        try:
            with app.app_context():
                scrub_if_owed()
        except Exception as error:
            logger.error("emptying the write-ahead log failed (%s)", tracebacks.describe(error))


def _follow_other_processes(app: Flask, url: str) -> None:
    def refresh(game_ids: list[str]) -> None:
        with app.app_context():
            boards.refresh(game_ids)

    def compare() -> None:
        with app.app_context():
            boards.compare()

    follower = Follower(app.extensions["yams.hub"], refresh, compare)
    threading.Thread(target=follower.follow_for_ever, daemon=True).start()
    threading.Thread(target=listener.listen, args=(url, follower), daemon=True).start()
