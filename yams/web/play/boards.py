"""Boards: rendered once for each version, language and role, and sent to whoever watches."""

from functools import partial
from itertools import islice

from flask import Flask, current_app
from sqlalchemy import select

from yams.live import hub as live
from yams.live.viewer import Viewer
from yams.roles import Role
from yams.store import Game, db
from yams.store.cache import Cache
from yams.web.rendering import language

# Sized in characters. Viewers who arrive together, and the writer's reply, share one rendering.
_rendered = Cache[str]("yams.boards", 4_000_000, len)


def install(app: Flask) -> None:
    per_address = live.MOST_PER_ADDRESS if app.config["YAMS"].rate_limit else None
    app.extensions["yams.hub"] = live.Hub(live.capacity(), per_address)


def hub() -> live.Hub:
    found: live.Hub = current_app.extensions["yams.hub"]
    return found


def board(game: Game, language_code: str, role: Role) -> str:
    key = (game.id, game.version, language_code, role)
    html = _rendered.get(key)
    if html is None:
        replay = game.load_replay()
        sheet = replay.sheet
        template = current_app.jinja_env.get_template(f"{game.kind}/board.html")
        with language.use(language_code):
            html = template.render(
                game=game, sheet=sheet, scorer=sheet.scorer, role=role, last_key=replay.last_key
            )
        _rendered.put(key, html)
    return html


def board_for(game: Game, device: str | None) -> str:
    return board(game, language.current(), game.role_of(device))


def show(game: Game, only: Viewer | None = None) -> None:
    game.load_replay()  # first, since the hub must not wait for the database between two viewers
    hub().show(game.id, game.version, game.role_of, partial(board, game), only)


def publish(_app: object, game_id: str, game: Game | None) -> None:
    if game:
        show(game)
    else:
        hub().close_room(game_id)


def refresh(game_id: str, version: int) -> None:
    """Catches up with a version that another process wrote."""
    if hub().behind(game_id, version):
        db.session.expire_all()
        publish(current_app, game_id, Game.lookup(game_id))


def compare(game_ids: list[str]) -> None:
    """Catches these games up with the database, whatever was missed."""
    remaining = iter(game_ids)
    while batch := list(islice(remaining, 500)):
        stored = select(Game.id, Game.version).where(Game.id.in_(batch))
        versions = dict(db.session.execute(stored).all())
        for game_id in batch:
            if game_id in versions:
                refresh(game_id, versions[game_id])
            else:
                hub().close_room(game_id)
