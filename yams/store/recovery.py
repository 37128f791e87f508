"""A private link that moves a creator's rights in a group to another device."""

from sqlalchemy import ForeignKey, select
from sqlalchemy.orm import Mapped, mapped_column

from yams.phrases import Gone, NotYours
from yams.store import tokens
from yams.store.access import rights
from yams.store.access.private_links import Link, LinkRequest
from yams.store.database import Base, db
from yams.store.game import Game
from yams.store.group import Group


class Recovery(Base):
    __tablename__ = "recoveries"

    token: Mapped[str] = mapped_column(primary_key=True)  # the digest of the link's secret
    salt: Mapped[str]  # see private_links.py
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    device: Mapped[str]  # the device that has the rights now

    @staticmethod
    def link_for(group: Group, request: LinkRequest) -> Link:
        """This device's link in a locked group. A new one cancels those that it had."""
        device = request.device
        created = select(Game.id).filter_by(group_id=group.id, creator=device).limit(1)
        if device != group.creator and not db.session.scalar(created):
            raise NotYours("Only the creator of this game, or of its group, can do this.")
        rows = db.session.scalars(
            select(Recovery).filter_by(group_id=group.id, device=device)
        ).all()
        if link := request.kept([request.recall(row.salt, row.token) for row in rows]):
            return link
        for row in rows:
            db.session.delete(row)
        link, digest = request.make()
        db.session.add(Recovery(token=digest, salt=link.salt, group_id=group.id, device=device))
        return link

    @staticmethod
    def find(token: str) -> "Recovery":
        recovery = db.session.get(Recovery, tokens.digest(token), populate_existing=True)
        if not recovery or not Group.lookup(recovery.group_id):
            raise Gone(
                "This recovery link no longer works: a newer one replaced it, or its group is gone."
            )
        return recovery

    @staticmethod
    def redeem(token: str, device: str) -> Group:
        """Takes the rights from the old device, which may be lost. The link keeps working."""
        group = Group.find(Recovery.find(token).group_id, lock=True)
        recovery = Recovery.find(token)  # it may have changed while we waited for the lock
        old, recovery.device = recovery.device, device
        if old != device:
            rights.move([group.id], old, device)
        return group
