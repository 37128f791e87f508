"""A device's rights in a group and in a game. Devices are known by the digest of their cookie."""

from enum import StrEnum

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from yams.models.database import Base


class Membership(Base):
    """A device that has had a pen or a seat in a group, or has accepted its invitation."""

    __tablename__ = "memberships"

    group_id: Mapped[str] = mapped_column(
        ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True
    )
    device: Mapped[str] = mapped_column(primary_key=True, index=True)


class Right(StrEnum):
    """Each comment says what the grant's `number` is."""

    SEAT = "seat"  # the seat that the device writes for
    NAMED = "named"  # the player that a scorekeeper said they are; it lets them do nothing
    TAKE_BACK = "take_back"  # its rank among those who had the pen, from the earliest
    RESTORE = "restore"  # the length of the log that it may put the sheet back to
    NO_TAKEOVER = "no_takeover"  # only tells the rows apart; the pen was taken back from it


class Grant(Base):
    __tablename__ = "grants"

    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    kind: Mapped[str] = mapped_column(primary_key=True)  # a `Right`
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    device: Mapped[str] = mapped_column(index=True)
