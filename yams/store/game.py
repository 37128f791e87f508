"""A game: its log, its version, and who holds its pen."""

import re

from sqlalchemy import JSON, Double, ForeignKey, bindparam, select
from sqlalchemy.orm import Mapped, mapped_column, relationship
from sqlalchemy.orm.attributes import set_committed_value

from yams.games import SCORERS
from yams.games.fields import Fields
from yams.games.moves import Move
from yams.games.protocol import Json
from yams.games.sheet import AnySheet, Sheet
from yams.phrases import Gone, NotYours, Refusal, Stale
from yams.store import clock, log, tokens
from yams.store.database import Base, announce, committed, db, settings
from yams.store.group import Group
from yams.store.log import Replay
from yams.store.result import Result

MOST_CHANGES = 5000
_KEY = re.compile(r"[!-~]{1,128}")


class Game(Base):
    __tablename__ = "games"
    __allow_unmapped__ = True

    id: Mapped[str] = mapped_column(primary_key=True)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    group: Mapped[Group] = relationship()

    # As the game started; the log holds what changed since.
    kind: Mapped[str]
    rules: Mapped[Json] = mapped_column(JSON)
    names: Mapped[list[str]] = mapped_column(JSON)
    shuffled: Mapped[bool] = mapped_column(default=False)
    language: Mapped[str]  # for chat previews, whose fetchers name none

    # Digests of two devices, and of the link that hands the pen over.
    creator: Mapped[str] = mapped_column(index=True)
    pen: Mapped[str] = mapped_column(index=True)
    pen_link: Mapped[str | None] = mapped_column(index=True)

    version: Mapped[int] = mapped_column(default=0)
    length: Mapped[int] = mapped_column(default=0)  # of the log
    over: Mapped[bool] = mapped_column(default=False)  # so that lists need no replay

    next_id: Mapped[str | None]
    copy_id: Mapped[str | None]
    copied_at_length: Mapped[int | None]
    lineage: Mapped[str]  # shared by a game and its copies
    result_id: Mapped[str | None]  # None once its result is removed from the history

    created_at: Mapped[float] = mapped_column(Double, index=True)
    played_at: Mapped[float] = mapped_column(Double)

    _replay: Replay | None = None

    @staticmethod
    def lookup(game_id: str | None, lock: bool = False) -> "Game | None":
        if game_id is None or not tokens.well_formed(game_id):
            return None
        session = db.session()
        game = session.scalar(_LOCK, {"id": game_id}) if lock else session.get(Game, game_id)
        return game if game and not game.expired else None

    @staticmethod
    def find(game_id: str, lock: bool = False) -> "Game":
        if game := Game.lookup(game_id, lock):
            return game
        raise Gone(
            "This game is not here. A game is deleted %(days)s days after its last entry, or "
            "earlier by its creator. The link may also be incomplete.",
            days=settings().game_days,
        )

    @staticmethod
    def offering_pen(token: str, lock: bool = False) -> "Game":
        query = select(Game).filter_by(pen_link=tokens.digest(token))
        game = db.session.scalar(query.with_for_update() if lock else query)
        if not game or game.expired:
            raise Gone(
                "This pen link no longer works: the pen was taken back, a newer link replaced "
                "it, or the game is gone. Ask the scorekeeper for a new one."
            )
        return game

    @staticmethod
    def of_group(group: Group, lock: bool = False) -> list["Game"]:
        """Newest first, expired ones included."""
        query = select(Game).filter_by(group_id=group.id).order_by(Game.created_at.desc())
        if lock:
            query = query.with_for_update().execution_options(populate_existing=True)
        return list(db.session.scalars(query))

    @property
    def expires_at(self) -> float:
        return self.played_at + settings().game_life

    @property
    def expired(self) -> bool:
        return self.expires_at <= clock.now()

    @property
    def carried_on(self) -> bool:
        """Whether the table went on in a copy, and wrote nothing here since."""
        return self.copy_id is not None and self.copied_at_length == self.length

    @property
    def points_to_copy(self) -> bool:
        """A revived phone may still send the entry that it held; more, and the table is here."""
        return self.copy_id is not None and self.length <= (self.copied_at_length or 0) + 1

    @property
    def blank_sheet(self) -> AnySheet:
        return Sheet.blank(SCORERS[self.kind], self.rules, self.names)

    @property
    def replay(self) -> Replay:
        if self._replay is None or self._replay.sheet.length != self.length:
            known = log.replays.recall(self.id)
            if known is None or known.sheet.length > self.length:
                known = Replay(self.blank_sheet)
            self._replay = known.caught_up(self.id, self.length)
            log.replays.remember(self.id, self._replay)
        return self._replay

    @property
    def sheet(self) -> AnySheet:
        return self.replay.sheet

    @property
    def last_key(self) -> str:
        return self.replay.keys[-1] if self.length else ""

    def play(self, move: Move, fields: Fields, device: str | None) -> None:
        """One write to the sheet, on a locked game. The order of the checks is in the contract."""
        replay, key = self.replay, fields.text("key")
        if key in replay.keys:
            return
        self.require_pen(device)
        version = fields.number("version")
        if version is not None and version != self.version:
            raise Stale("The sheet changed meanwhile, so nothing was written. Check, and retry.")
        if version is None or not _KEY.fullmatch(key):
            raise Refusal("This form lacks its version or its key. Reload the page, and retry.")
        if self.length >= MOST_CHANGES:
            raise Refusal("A game holds %(most)s changes. Start a new one.", most=MOST_CHANGES)
        change, was_over = move(replay.sheet, fields), self.over
        self._replay = replay = replay.after(change, key)
        self._save(
            version=self.version + 1,
            length=self.length + 1,
            over=replay.sheet.over,
            played_at=clock.now(),
        )
        log.append(self.id, self.length, key, change, self.played_at)
        announce(self.id, self.version, self)
        if was_over or self.over:
            Result.settle(self)

    def _save(self, **values: object) -> None:
        """Sets columns without the session's flush, which costs more than the write itself."""
        db.session.connection().execute(_SAVE, {"game": self.id, **values})
        for name, value in values.items():
            set_committed_value(self, name, value)

    def bump(self) -> None:
        """Something changed that the board shows."""
        self.version += 1
        announce(self.id, self.version, self)

    def lead_to(self, successor: "Game") -> None:
        self.next_id = successor.id
        self.bump()

    def is_owner(self, device: str | None) -> bool:
        return device is not None and device in (self.creator, self.group.creator)

    def require_pen(self, device: str | None) -> None:
        if device != self.pen:
            raise NotYours("Only the scorekeeper writes on this sheet. Ask them for the pen.")

    def require_owner(self, device: str | None) -> None:
        if not self.is_owner(device):
            raise NotYours("Only the creator of this game, or of its group, can do this.")

    def new_pen_link(self, device: str | None) -> str:
        if not self.is_owner(device):
            self.require_pen(device)
        token = tokens.new()
        self.pen_link = tokens.digest(token)
        return token

    def hand_pen(self, device: str) -> None:
        if self.pen != device:
            self.pen = device
            self.bump()

    def take_pen_back(self, device: str) -> None:
        self.require_owner(device)
        self.pen_link = None
        self.hand_pen(device)


# Every entry runs these, so they are built once.
_LOCK = (
    select(Game)
    .where(Game.id == bindparam("id"))
    .with_for_update()
    .execution_options(populate_existing=True)
)
_games = Base.metadata.tables["games"]
_SAVE = _games.update().where(_games.c.id == bindparam("game"))


@committed.connect
def _keep_replay(game_id: str, game: Game | None) -> None:
    """A replay is shared only once its last line is committed."""
    if game:
        log.replays.remember(game_id, game.replay)
    else:
        log.replays.forget(game_id)
