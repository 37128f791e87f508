"""Boards: rendered once for each version, language and role, and sent to the viewers."""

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

# Viewers who arrive together, and the writer's reply, share one rendering.
# The capacity is in characters.
_rendered = Cache[str]("yams.boards", 4_000_000, len)


def install(app: Flask) -> None:
    per_address = live.MAX_PER_ADDRESS if app.config["YAMS"].rate_limit else None
    app.extensions["yams.hub"] = live.Hub(live.capacity(), per_address)


def hub() -> live.Hub:
    found: live.Hub = current_app.extensions["yams.hub"]
    return found


def board(game: Game, language_code: str, role: Role) -> str:
    key = (game.id, game.version, language_code, role)
    html = None if current_app.debug else _rendered.get(key)  # A template may have been edited.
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


def show(game: Game, newcomer: Viewer | None = None) -> None:
    game.load_replay()  # Load it now, so that the hub never waits for the database between viewers.
    # Looked up for each viewer, where a dictionary is much quicker than the model's attributes.
    writers: dict[str | None, Role] = {
        device: game.role_of(device) for device in (game.pen_holder, *game.holders.values())
    }

    def role_of(device: str | None) -> Role:
        return writers.get(device, Role.SPECTATOR)

    hub().show(game.id, game.version, role_of, partial(board, game), newcomer)


def show_first(viewer: Viewer) -> None:
    """Reads the game after the viewer has joined, so that no change can fall between the two."""
    db.session.expire_all()
    if game := Game.lookup(viewer.who.game_id):
        show(game, newcomer=viewer)
    else:
        viewer.close(live.GAME_GONE)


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
    """Sends the stored version of these games to their viewers, if a notification was missed."""
    remaining = iter(game_ids)
    while batch := list(islice(remaining, 500)):
        stored = select(Game.id, Game.version).where(Game.id.in_(batch))
        versions = dict(db.session.execute(stored).all())
        for game_id in batch:
            if game_id in versions:
                refresh(game_id, versions[game_id])
            else:
                hub().close_room(game_id)
