"""A private link that moves a creator's rights in a group to another device."""

from sqlalchemy import ForeignKey, delete
from sqlalchemy.orm import Mapped, mapped_column

from yams.phrases import Gone, NotYours
from yams.store import pen, tokens
from yams.store.database import Base, db
from yams.store.game import Game
from yams.store.group import Group


class Recovery(Base):
    __tablename__ = "recoveries"

    token: Mapped[str] = mapped_column(primary_key=True)  # the digest of the link's secret
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    device: Mapped[str]  # the device that has the rights now

    @staticmethod
    def offer(group: Group, device: str | None) -> str:
        """Returns the token of a new link, which replaces this device's previous one."""
        if device not in {group.creator, *(game.creator for game in Game.of_group(group))}:
            raise NotYours("Only the creator of this game, or of its group, can do this.")
        db.session.execute(delete(Recovery).filter_by(group_id=group.id, device=device))
        token = tokens.new()
        db.session.add(Recovery(token=tokens.digest(token), group_id=group.id, device=device))
        return token

    @staticmethod
    def find(token: str) -> "Recovery":
        recovery = db.session.get(Recovery, tokens.digest(token))
        if not recovery or not Group.lookup(recovery.group_id):
            raise Gone(
                "This recovery link no longer works: a newer one replaced it, or its group is gone."
            )
        return recovery

    def redeem(self, device: str) -> None:
        """Takes the rights from the old device, which may be lost. The link keeps working."""
        group = Group.find(self.group_id, lock=True)
        if group.creator == self.device:
            group.creator = device
        for game in Game.of_group(group, lock=True):
            if game.creator == self.device:
                game.creator = device
            if game.pen_holder == self.device:
                game.pen_link = None
                pen.hand_to(game, device)
        self.device = device
