"""The games and groups that each device has opened. The home page lists them.

A row goes with its game or its group. Whatever writes one must hold the lock of that group.
The lists are kept on the server, because Safari clears a site's storage, and an installed copy of
the site inherits only its cookies.
"""

from sqlalchemy import Double, ForeignKey, delete, select, update
from sqlalchemy.orm import Mapped, aliased, mapped_column

from yams.models import clock
from yams.models.database import Base, db
from yams.models.game import Game
from yams.models.group import Group

MAX_REMEMBERED = 50  # games for one device, and as many groups


class Visit(Base):
    __abstract__ = True

    device: Mapped[str] = mapped_column(primary_key=True, sort_order=-1)
    target_id: Mapped[str]
    seen_at: Mapped[float] = mapped_column(Double)
    # What a device has rights in is listed with no visit, so forgetting it takes a row.
    forgotten: Mapped[bool]


class GameVisit(Visit):
    __tablename__ = "game_visits"

    target_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    )


class GroupVisit(Visit):
    __tablename__ = "group_visits"

    target_id: Mapped[str] = mapped_column(
        ForeignKey("groups.id", ondelete="CASCADE"), primary_key=True, index=True
    )


def _model(target: Game | Group) -> type[Visit]:
    return GameVisit if isinstance(target, Game) else GroupVisit


def is_lasting(device: str | None, target: Game | Group) -> bool:
    """Whether it is on the device's list, and will stay there wherever the pen goes."""
    if device is None:
        return False
    if isinstance(target, Game) and not is_lasting(device, target.group):
        return False
    visit = db.session.get(_model(target), (device, target.id))
    return not visit.forgotten if visit else target.creator == device


def record(device: str, target: Game | Group) -> None:
    """A visit to a game is also one to its group, which outlives it."""
    if isinstance(target, Game):
        record(device, target.group)
    model = _model(target)
    _save(device, target, forgotten=False)
    listed = (model.device == device, ~model.forgotten)
    others = select(model.target_id).where(*listed, model.target_id != target.id)
    oldest = db.session.scalars(
        others.order_by(model.seen_at.desc()).offset(MAX_REMEMBERED - 1)
    ).all()
    if oldest:
        db.session.execute(delete(model).where(*listed, model.target_id.in_(oldest)))


def forget(device: str, target: Game | Group) -> None:
    """Takes it off the device's list until it is opened again. A group takes its games along."""
    if isinstance(target, Group):
        visited = select(GameVisit.target_id).filter_by(device=device)
        listed = Game.id.in_(visited) | (Game.creator == device) | (Game.pen_holder == device)
        for game in db.session.scalars(select(Game).filter_by(group=target).where(listed)).all():
            forget(device, game)
    if target.creator == device or (isinstance(target, Game) and target.pen_holder == device):
        _save(device, target, forgotten=True)
    else:
        db.session.execute(delete(_model(target)).filter_by(device=device, target_id=target.id))


def _save(device: str, target: Game | Group, forgotten: bool) -> None:
    db.session.merge(
        _model(target)(device=device, target_id=target.id, seen_at=clock.now(), forgotten=forgotten)
    )


def change_group(old_id: str, new_id: str) -> None:
    """When two groups are joined, whoever had the old one on their list gets the new one."""
    other = aliased(GroupVisit)
    both = GroupVisit.device.in_(select(other.device).where(other.target_id == new_id))
    db.session.execute(delete(GroupVisit).filter_by(target_id=old_id).where(both))
    db.session.execute(update(GroupVisit).filter_by(target_id=old_id).values(target_id=new_id))


def change_device(old: str, new: str) -> None:
    """Moves one device's lists to another, which keeps what it had."""
    if old == new:
        return
    for model in (GameVisit, GroupVisit):
        other = aliased(model)
        both = model.target_id.in_(select(other.target_id).where(other.device == new))
        db.session.execute(delete(model).filter_by(device=old).where(both))
        db.session.execute(update(model).filter_by(device=old).values(device=new))
