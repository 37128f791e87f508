"""Works out each game's story once, in another process, and stores its choices with its result."""

import logging
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING, cast

from cachetools import LRUCache
from flask import Flask, current_app
from sqlalchemy.exc import OperationalError

from yams.coach import covers, has_choices
from yams.coach.jobs.best_play import tables
from yams.coach.review import review
from yams.coach.story import Story, story_from_values
from yams.games.engine.sheet import AnySheet
from yams.groups.statistics import choices
from yams.models import Game, batches, committed
from yams.models.database import release_connection
from yams.phrases import TooMany, Unavailable
from yams.pool import Pool
from yams.rules import Rules
from yams.web import tracebacks

if TYPE_CHECKING:
    from yams.coach.strategy import Strategy

logger = logging.getLogger("yams")

MAX_WAITING = 20
_REMEMBERED = 100  # stories
_CATCHING_UP = 2  # seconds that a player's page spends on games that were never reviewed


class Stories:
    def __init__(self) -> None:
        self.pool = Pool(1, seconds=300, megabytes=768, wait=600)
        self._stories = LRUCache[tuple[str, int], Future[Story]](_REMEMBERED)
        self._lock = threading.Lock()

    def get(self, game_id: str, sheet: AnySheet, table: "Strategy", wait: float) -> Story | None:
        """None if it is still being worked out after `wait` seconds."""
        key = game_id, sheet.length
        with self._lock:
            if not (future := self._stories.get(key)):
                if sum(not each.done() for each in self._stories.values()) >= MAX_WAITING:
                    raise TooMany("The coach is busy with other games.", wait=60)
                future = self._stories[key] = Future()
                threading.Thread(
                    target=self._tell, args=(future, sheet, table), daemon=True
                ).start()
        try:
            return future.result(wait)
        except TimeoutError:
            return None
        except Exception:  # `_tell` has logged it
            with self._lock:
                self._stories.pop(key, None)
            raise Unavailable("The coach could not tell this story. Ask again later.") from None

    def _tell(self, future: Future[Story], sheet: AnySheet, table: "Strategy") -> None:
        try:
            future.set_result(self.pool.run(story_from_values, table.rules, table.values, sheet))
        except Exception as error:
            logger.error("The story of a game could not be worked out: %r", error)
            future.set_exception(error)


def install(app: Flask) -> None:
    app.extensions["yams.stories"] = Stories()
    committed.connect(_review_when_over, app)


def story_of(game: Game, table: "Strategy", wait: float) -> Story | None:
    """Call this outside a transaction."""
    stories: Stories = current_app.extensions["yams.stories"]
    sheet = game.load_sheet()
    release_connection()
    story = stories.get(game.id, sheet, table, wait)
    if story and choices.are_awaited(game):
        with suppress(OperationalError):  # on a full disk, the story is told all the same
            choices.store(game.id, sheet, story.reviews)
    return story


def choices_in(names: Mapping[str, str]) -> choices.Choices:
    """One player's choices, given their name in each result. This starts work on no table."""
    if tables().files.folder.is_dir():
        deadline = time.monotonic() + _CATCHING_UP
        for game_id, rules in choices.awaited_among(names):
            if _is_solved(rules):
                _review(game_id)
            if time.monotonic() > deadline:
                break
    return choices.added_up(names)


def _is_solved(rules: object) -> bool:
    """Only then is a game reviewed unasked, so a server that never uses the coach pays nothing."""
    return covers(rules) and tables().files.stamp(cast(Rules, rules)) is not None


def _review(game_id: str) -> None:
    """Choices need no simulation. A turn takes about a millisecond, so they are judged here."""
    game = Game.lookup(game_id)
    if not (game and game.over and choices.are_awaited(game)):
        return
    sheet = game.load_sheet()
    release_connection()
    if table := tables().ready(sheet.rules):
        reviews = [review(table, sheet, player.seat) for player in batches.each(sheet.ranked, 1)]
        with suppress(OperationalError):  # on a full disk, a player's page tries again
            choices.store(game_id, sheet, reviews)


def _review_when_over(app: Flask, game_id: str, game: Game | None) -> None:
    if game and game.over and has_choices(sheet := game.load_sheet()) and _is_solved(sheet.rules):
        threading.Thread(target=_review_apart, args=(app, game_id), daemon=True).start()


def _review_apart(app: Flask, game_id: str) -> None:
    try:
        with app.app_context():
            _review(game_id)
    except Exception as error:
        logger.error("A game could not be reviewed (%s)", tracebacks.describe(error))
