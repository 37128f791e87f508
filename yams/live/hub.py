"""The viewers of this process, by game."""

import _socket
import json
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import gevent

from yams.live import frames
from yams.live.viewer import Viewer, Watching
from yams.phrases import TooMany
from yams.roles import Role

MOST_PER_GAME = 2000
MOST_PER_ADDRESS = 2500  # a full room may sit behind one router
HEARTBEAT = 5.0
BEATS_PER_PING = 5
SILENCE = 60.0  # two pings without a pong
GAME_GONE, RESTARTING = 4404, 1012
_SLICE = 200  # heartbeats between two chances for requests to run

RoleOf = Callable[[str | None], Role]  # from a device
Render = Callable[[str, Role], str]  # the board, for a language and a role


@dataclass(slots=True)
class Room:
    viewers: set[Viewer] = field(default_factory=set)
    version: int = -1


class Hub:
    def __init__(self, capacity: int, per_address: int | None) -> None:
        self.capacity = capacity
        self.per_address = per_address
        self.rooms: dict[str, Room] = {}
        self.size = 0
        self._by_address: Counter[str] = Counter()
        self._beating = False

    def check_room(self, who: Watching) -> None:
        room = self.rooms.get(who.game_id)
        if room and len(room.viewers) >= MOST_PER_GAME:
            raise TooMany("A game has at most %(most)s live viewers.", most=MOST_PER_GAME)
        if self.per_address and self._by_address[who.address] >= self.per_address:
            raise TooMany("One address has at most %(most)s live pages.", most=self.per_address)
        if self.size >= self.capacity:
            raise TooMany("This server has at most %(most)s live viewers.", most=self.capacity)

    def join(self, sock: _socket.socket, who: Watching, welcome: bytes) -> Viewer:
        viewer = Viewer(sock, who, self._leave)
        self.rooms.setdefault(who.game_id, Room()).viewers.add(viewer)
        self._by_address[who.address] += 1
        self.size += 1
        if not self._beating:
            self._beating = True
            gevent.spawn(self._beat_for_ever)
        viewer.send(welcome)
        return viewer

    def show(
        self,
        game_id: str,
        version: int,
        role_of: RoleOf,
        render: Render,
        only: Viewer | None = None,
    ) -> None:
        """Sends a version to those who lack it, framed once for each language and role."""
        if not (room := self.rooms.get(game_id)):
            return
        # A newcomer may be the first to learn of a change made in another process.
        viewers: Iterable[Viewer] = [only] if only and version <= room.version else [*room.viewers]
        room.version = max(room.version, version)
        framed: dict[tuple[str, Role], bytes] = {}
        for viewer in viewers:
            if viewer.version < version:
                view = (viewer.who.language, role_of(viewer.who.device))
                if view not in framed:
                    framed[view] = frames.text(render(*view))
                viewer.version = version
                viewer.show(framed[view])

    def behind(self, game_id: str, version: int) -> bool:
        return game_id in self.rooms and self.rooms[game_id].version < version

    def close_room(self, game_id: str, code: int = GAME_GONE) -> None:
        if room := self.rooms.get(game_id):
            for viewer in [*room.viewers]:
                viewer.close(code)

    def shut(self) -> None:
        """Sends every page off to reconnect, and takes no more."""
        self.capacity = 0
        for game_id in [*self.rooms]:
            self.close_room(game_id, RESTARTING)

    def _leave(self, viewer: Viewer) -> None:
        room, address = self.rooms[viewer.who.game_id], viewer.who.address
        room.viewers.remove(viewer)
        if not room.viewers:
            del self.rooms[viewer.who.game_id]
        self.size -= 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]

    def _beat_for_ever(self) -> None:
        beat = 0
        while True:
            gevent.sleep(HEARTBEAT)
            beat += 1
            self._beat(ping=beat % BEATS_PER_PING == 0)

    def _beat(self, ping: bool) -> None:
        """The page watches the heartbeat; the server watches the answers to its pings."""
        sent, deadline = 0, time.monotonic() - SILENCE
        for room in [*self.rooms.values()]:
            frame = frames.text(json.dumps({"version": room.version})) + frames.PING * ping
            for viewer in [*room.viewers]:
                if viewer.heard_at < deadline:
                    viewer.drop()
                else:
                    viewer.send(frame)
                sent += 1
                if sent % _SLICE == 0:
                    gevent.sleep(0.001)


def capacity() -> int:
    """How many sockets leave enough open files for pages to load."""
    try:
        import resource
    except ImportError:  # Windows
        return 5000
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return min(100_000, files - min(1000, files // 4)) if files > 0 else 100_000
