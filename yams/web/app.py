"""The app factory: it joins the guards, the features' views and the background jobs."""

from typing import Any

from flask import Flask
from flask_compress import Compress
from sqlalchemy.exc import DBAPIError
from werkzeug.routing import BaseConverter

from yams.coach.jobs import best_play, stories
from yams.config import CannotStart, Settings
from yams.hosting import jobs, opening
from yams.models import committed, database, db, tokens
from yams.play import boards, polls, sockets
from yams.play.playing import cache_replay
from yams.web import blueprints, damage, errors, reloading, request_log
from yams.web.incoming import devices, guards, overload, passphrase, proxies, rates, uploads
from yams.web.rendering import assets, language, templating


class _Token(BaseConverter):
    regex = tokens.PATTERN


class _App(Flask):
    jinja_environment = templating.Environment
    # With no limit on its size, the cache of templates is a plain dictionary, and needs no lock.
    jinja_options = {"cache_size": -1}  # noqa: RUF012

    def log_exception(self, exc_info: Any) -> None:
        """Flask's own line holds the path and the exception's message."""
        errors.log_failure(exc_info[1])


def build_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = _App("yams", static_folder=None)
    app.config.update(YAMS=settings, COMPRESS_MIN_SIZE=1000)
    # At level 2, Brotli makes a board as small as gzip does, in half the time.
    app.config.update(COMPRESS_ALGORITHM=["br", "gzip"], COMPRESS_BR_LEVEL=2)
    app.url_map.converters["token"] = _Token
    proxies.install(app, settings)

    database.connect(app, settings)
    app.teardown_appcontext(_end_session)  # runs before Flask-SQLAlchemy's own
    with app.app_context():
        opening.open_database(db.engine, settings)

    committed.connect(cache_replay, app)
    committed.connect(boards.publish, app)

    Compress(app)
    for part in (request_log, language, guards, rates, devices, errors, templating, boards, assets):
        part.install(app)
    for part in (sockets, jobs, reloading, uploads, best_play, stories, passphrase, damage):
        part.install(app)
    for blueprint in blueprints.BLUEPRINTS:
        app.register_blueprint(blueprint)
    if settings.metrics:
        _install_metrics(app)
    # These two answer before Flask does any work. The one installed last sees a request first.
    polls.install(app)
    overload.install(app)
    return app


def _end_session(_error: BaseException | None) -> None:
    """If the connection was lost, the server would send a 500, even into an open websocket."""
    try:
        db.session.remove()
    except DBAPIError:
        db.session.registry.clear()


def _install_metrics(app: Flask) -> None:
    try:
        from yams.hosting import metrics
    except ImportError:
        raise CannotStart('YAMS_METRICS needs its library: pip install ".[metrics]"') from None
    metrics.install(app)
