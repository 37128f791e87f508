"""Links that give rights: a pen, one's private link, a group's invitation, and a review.

A link's token is derived from a secret and a stored salt, so whoever knows that secret can be shown
it again. The database holds only the token's digest. The secret of a pen link or a private link is
its maker's cookie, so a copy of the database gives neither away.
"""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, ForeignKey, delete, select
from sqlalchemy.orm import Mapped, mapped_column

from yams.models import tokens
from yams.models.database import Base, db


class Kind(StrEnum):
    PEN = "pen"  # hands over the pen of `game_id`
    PRIVATE = "private"  # moves the rights of `device`: all of them, or those in `group_id`
    INVITATION = "invitation"  # makes a member of `group_id`
    REVIEW = "review"  # shows the year or the season of `group_id` that its salt names


class Link(Base):
    __tablename__ = "links"

    digest: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    salt: Mapped[str]
    device: Mapped[str | None] = mapped_column(index=True)
    group_id: Mapped[str | None] = mapped_column(
        ForeignKey("groups.id", ondelete="CASCADE"), index=True
    )
    game_id: Mapped[str | None] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), index=True
    )


class Shown(NamedTuple):
    salt: str  # names the link, to have it replaced
    token: str | None  # None if it was made from another secret


class Request(NamedTuple):
    """A device's request for its link."""

    secret: str  # from its cookie; empty if it has none
    keep: bool  # our own pages ask that no link be cancelled without a warning
    replace: str  # the salt of the link to cancel, so that the same request cancels only once

    @property
    def device(self) -> str | None:
        return tokens.digest(self.secret) if self.secret else None


def make(kind: Kind, secret: str, **target: str | None) -> Shown:
    salt = tokens.new()
    token = tokens.derive(secret, salt)
    db.session.add(Link(digest=tokens.digest(token), kind=kind, salt=salt, **target))
    return Shown(salt, token)


def make_once(kind: Kind, secret: str, salt: str, **target: str | None) -> str:
    """The token of a link that is never replaced. Its target must be locked."""
    token = tokens.derive(secret, salt)
    db.session.merge(Link(digest=tokens.digest(token), kind=kind, salt=salt, **target))
    return token


def recall(kind: Kind, secret: str, **target: str | None) -> Shown | None:
    """The target's link, if it has any. Of several, one that this secret made comes first."""
    found = []
    for link in db.session.scalars(select(Link).filter_by(kind=kind, **target).order_by(Link.salt)):
        token = tokens.derive(secret, link.salt)
        found.append(Shown(link.salt, token if tokens.digest(token) == link.digest else None))
    return min(found, key=lambda shown: shown.token is None, default=None)


def replace(kind: Kind, secret: str, **target: str | None) -> Shown:
    db.session.execute(delete(Link).filter_by(kind=kind, **target))
    return make(kind, secret, **target)


def cancel(kind: Kind, *conditions: ColumnElement[bool]) -> None:
    db.session.execute(delete(Link).where(Link.kind == kind, *conditions))


def lookup(kind: Kind, token: str, lock: bool = False) -> Link | None:
    """Always reads the database, so that it can be asked again once a lock is held."""
    query = select(Link).filter_by(kind=kind, digest=tokens.digest(token))
    query = query.with_for_update() if lock else query
    return db.session.scalar(query.execution_options(populate_existing=True))
