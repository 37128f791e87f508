"""Keeps this process's viewers up to date with what other processes write."""

import logging
import threading
import time
from collections.abc import Callable, Iterable

from yams.play.live.hub import Hub

# In seconds.
COMPARE_EVERY = 10.0
POLL_EVERY = 0.5  # without notifications, and after a failure
# Heartbeats stop this long after the last comparison, in case the next one hangs.
TRUSTED_FOR = 3 * COMPARE_EVERY
TRUSTED_AFTER_FAILURE = 2.0

OfGames = Callable[[list[str]], None]

logger = logging.getLogger("yams")


class Follower:
    """`refresh` sends the stored boards of some games, and `compare` of those that are behind."""

    def __init__(self, hub: Hub, refresh: OfGames, compare: OfGames) -> None:
        self._hub, self._refresh, self._compare = hub, refresh, compare
        self._heard: dict[str, int] = {}
        self._unchecked: list[str] = []
        self._listening = False
        self._compare_at = 0.0
        self._news = threading.Condition()

    def hear(self, game_id: str, version: int) -> None:
        if self._hub.behind(game_id, version):
            with self._news:
                self._heard[game_id] = version
                self._news.notify()

    def check(self, game_ids: Iterable[str]) -> None:
        """For games that may have changed after their first viewer came, and before the LISTEN."""
        with self._news:
            self._unchecked.extend(game_ids)
            self._news.notify()

    def set_listening(self, listening: bool) -> None:
        """A change either way means that notifications may have been missed."""
        with self._news:
            if listening != self._listening:
                self._listening, self._compare_at = listening, 0.0
                self._news.notify()

    def follow_for_ever(self) -> None:
        failing = False
        while True:
            try:
                self._catch_up()
            except Exception as error:
                if not failing:
                    logger.warning("cannot read changes (%s); retrying", type(error).__name__)
                failing, self._compare_at = True, 0.0
                soon = time.monotonic() + TRUSTED_AFTER_FAILURE
                self._hub.current_until = min(self._hub.current_until, soon)
                time.sleep(POLL_EVERY)
            else:
                if failing:
                    logger.info("changes can be read again")
                failing = False

    def _catch_up(self) -> None:
        """Takes all that was heard meanwhile at once, so a busy process makes fewer queries."""
        with self._news:
            if not (self._heard or self._unchecked):
                self._news.wait(max(0.0, self._compare_at - time.monotonic()))
            heard, self._heard = self._heard, {}
            unchecked, self._unchecked = self._unchecked, []
            now = time.monotonic()
            if due := now >= self._compare_at:
                self._compare_at = now + (COMPARE_EVERY if self._listening else POLL_EVERY)
        if due:
            self._compare(self._hub.game_ids())
            self._hub.current_until = time.monotonic() + TRUSTED_FOR
            return
        if behind := [game for game, version in heard.items() if self._hub.behind(game, version)]:
            self._refresh(behind)
        if unchecked:
            self._compare(unchecked)
