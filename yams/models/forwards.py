"""Where the links of a group lead once it has been joined to another."""

from sqlalchemy import ForeignKey, select
from sqlalchemy.orm import Mapped, mapped_column

from yams.models import tokens
from yams.models.database import Base, db


class Forward(Base):
    """It always names a group that exists: a later join updates it, so there are no chains."""

    __tablename__ = "forwards"

    old_id: Mapped[str] = mapped_column(primary_key=True)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)

    @staticmethod
    def target_of(old_id: str) -> str | None:
        if not tokens.well_formed(old_id):
            return None
        return db.session.scalar(select(Forward.group_id).filter_by(old_id=old_id))
