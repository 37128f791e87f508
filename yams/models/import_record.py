"""One import into a group. Its results are in the history only while it is shown."""

from collections.abc import Sequence

from sqlalchemy import JSON, Double, ForeignKey, false, func, select, true
from sqlalchemy.orm import Mapped, mapped_column

from yams.games.engine.protocol import Json
from yams.models.database import Base, db
from yams.models.result import Result


class Import(Base):
    __tablename__ = "imports"

    id: Mapped[str] = mapped_column(primary_key=True)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    name: Mapped[str]  # of the file; empty for pasted rows
    checksum: Mapped[str | None]  # by which the same file is known, however it is read
    added: Mapped[int] = mapped_column(default=0)  # with the results that it corrected
    corrected: Mapped[int] = mapped_column(default=0, server_default="0")
    # What an archive brought to the group itself: see `imports/storing/group_settings.py`.
    brought: Mapped[Json | None] = mapped_column(JSON(none_as_null=True))
    # False while its results are being stored or deleted, so that all appear or go at once.
    shown: Mapped[bool] = mapped_column(default=False, index=True)
    created_at: Mapped[float] = mapped_column(Double)
    touched_at: Mapped[float] = mapped_column(Double)  # by its latest batch


HIDDEN = select(Import.id).where(Import.shown == false())
IN_HISTORY = (Result.reopened == false()) & func.coalesce(Result.import_id, "").not_in(HIDDEN)
COUNTED = IN_HISTORY & (Result.counted == true())


def hidden_import_of(group_ids: Sequence[str]) -> str | None:
    """The id of any import of these groups that is not shown."""
    return db.session.scalar(HIDDEN.where(Import.group_id.in_(group_ids)))
