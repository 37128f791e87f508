"""A game's log, and a cache of replayed sheets, so that a write applies only its own line."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import JSON, Double, ForeignKey, select
from sqlalchemy.orm import Mapped, mapped_column

from yams.games.engine.protocol import Json
from yams.games.engine.sheet import AnySheet, Change
from yams.models.cache import Cache
from yams.models.database import Base, db, is_writing
from yams.models.history import give_way

BATCH = 200  # lines


class LogLine(Base):
    __tablename__ = "log_lines"
    __table_args__ = ({"sqlite_with_rowid": False},)

    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)  # from 1
    key: Mapped[str]
    action: Mapped[str]
    data: Mapped[Json] = mapped_column(JSON)
    at: Mapped[float] = mapped_column(Double)

    @property
    def change(self) -> Change:
        return Change(self.action, self.data)

    @property
    def by(self) -> int | None:
        """The seat whose holder wrote this line. None stands for the scorekeeper."""
        return self.data.get("by")

    @staticmethod
    def between(game_id: str, after: int, last: int) -> list["LogLine"]:
        lines = select(LogLine).filter_by(game_id=game_id).order_by(LogLine.number)
        return list(db.session.scalars(lines.where(LogLine.number.between(after + 1, last))))

    @staticmethod
    def in_batches(game_id: str, after: int, last: int) -> Iterator[list["LogLine"]]:
        """Other requests run between two batches, unless this one holds the lock of a write."""
        for start in range(after, last, BATCH):
            if start > after and not is_writing():
                give_way()
            yield LogLine.between(game_id, start, min(start + BATCH, last))


class Replay(NamedTuple):
    """A sheet, and the idempotency keys of the log lines that it was built from."""

    sheet: AnySheet
    keys: tuple[str, ...] = ()
    under_way: bool = False  # a request is still reading the later lines

    @property
    def last_key(self) -> str:
        return self.keys[-1] if self.keys else ""

    def after(self, change: Change, key: str) -> "Replay":
        return Replay(self.sheet.after(change), (*self.keys, key))

    def caught_up(self, game_id: str, length: int) -> "Replay":
        """Requests that replay the same game at once share their progress through `replays`."""
        replay = self
        while (start := replay.sheet.length) < length:
            if not (lines := LogLine.between(game_id, start, min(start + BATCH, length))):
                break  # the game has just been deleted
            sheet = replay.sheet.replay(line.change for line in lines)
            replay = Replay(sheet, (*replay.keys, *(line.key for line in lines)))
            if _is_time_to_give_way(len(lines)):
                replays.put(game_id, replay._replace(under_way=sheet.length < length))
                give_way()
                shared = replays.get(game_id)
                if shared and sheet.length < shared.sheet.length <= length:
                    replay = shared
        return replay


def _is_time_to_give_way(lines: int) -> bool:
    """Counts over the whole request, since one page may replay a hundred short games."""
    replayed: int = db.session.info.get("replayed", 0) + lines
    due = replayed >= BATCH and not is_writing()
    db.session.info["replayed"] = 0 if due else replayed
    return due


# The capacity is in log lines, of about 1 KB each. A log only grows, so a cached replay can be
# behind, but never wrong.
replays = Cache[Replay]("yams.replays", 150_000, lambda replay: replay.sheet.length + 10)
