"""A private link that moves all of a device's rights and lists to another device."""

from sqlalchemy import ColumnElement, and_, delete, exists, or_, select, update
from sqlalchemy.orm import InstrumentedAttribute, Mapped, mapped_column

from yams.phrases import Gone, NotYours
from yams.store import tokens, visits
from yams.store.access import rights
from yams.store.access.private_links import Link, LinkRequest
from yams.store.database import Base, db
from yams.store.game import Game
from yams.store.group import Group
from yams.store.import_record import IN_HISTORY
from yams.store.recovery import Recovery
from yams.store.result import Result

RESULTS_WORTH_KEEPING = 3

# A device that none of these columns names has nothing to move, unless it holds a seat.
_DEVICE_COLUMNS: list[InstrumentedAttribute[str] | InstrumentedAttribute[str | None]] = [
    Group.creator,
    Game.creator,
    Game.pen_holder,
    Result.author,
    visits.GameVisit.device,
    visits.GroupVisit.device,
]


class Transfer(Base):
    __tablename__ = "transfers"

    token: Mapped[str] = mapped_column(primary_key=True)  # the digest of the link's secret
    salt: Mapped[str]  # see private_links.py
    device: Mapped[str] = mapped_column(index=True)  # the device that has the rights now


def has_anything(device: str | None) -> bool:
    named = (exists().where(column == device) for column in _DEVICE_COLUMNS)
    if device is None:
        return False
    return bool(db.session.scalar(select(or_(*named, exists().where(rights.holds_seat(device))))))


def link_for(request: LinkRequest) -> Link:
    """This device's link. A new one cancels those that it had."""
    device = request.device
    if not has_anything(device):
        raise NotYours(
            "This phone has no game or group to move. Make the link on the phone that has them."
        )
    rows = db.session.scalars(select(Transfer).filter_by(device=device).with_for_update()).all()
    if link := request.kept([request.recall(row.salt, row.token) for row in rows]):
        return link
    for row in rows:
        db.session.delete(row)
    link, digest = request.make()
    db.session.add(Transfer(token=digest, salt=link.salt, device=device))
    return link


def find(token: str, lock: bool = False) -> Transfer:
    if transfer := db.session.get(Transfer, tokens.digest(token), with_for_update=lock or None):
        return transfer
    raise Gone(
        "This link no longer works: a newer one replaced it, or its games and groups are gone."
    )


def redeem(token: str, device: str) -> None:
    """Takes everything from the old device, which may be lost. The link keeps working."""
    old = find(token, lock=True).device
    if old == device:
        return
    groups = Group.lock_all(rights.groups_with_rights(old))
    rights.move([group.id for group in groups], old, device)
    visits.change_device(old, device)
    for links in (Recovery, Transfer):
        db.session.execute(update(links).filter_by(device=old).values(device=device))


def group_to_remind_of(device: str | None, group: Group | None = None) -> str | None:
    """The id of a history that this device could lose, unless it has already heard of the link."""
    if device is None or (group and group.creator != device):
        return None
    told = exists().where(Group.creator == device, Group.transfer_offered)
    if db.session.scalar(select(told | exists().where(Transfer.device == device))):
        return None
    results = select(Result.id).where(Result.group_id == Group.id, IN_HISTORY)
    enough = results.offset(RESULTS_WORTH_KEEPING - 1).limit(1).scalar_subquery().is_not(None)
    query = select(Group.id).where(Group.id == group.id if group else Group.creator == device)
    return db.session.scalar(query.where(enough).limit(1))


def nothing_but_seats() -> ColumnElement[bool]:
    """True of a link whose device has nothing left to move, seats apart. Indexes answer it."""
    return and_(*(~exists().where(column == Transfer.device) for column in _DEVICE_COLUMNS))


def delete_if_unused(token: str) -> None:
    """One link at a time, since looking for a seat reads every game."""
    unseated = ~exists().where(rights.holds_seat(Transfer.device))
    db.session.execute(delete(Transfer).filter_by(token=token).where(nothing_but_seats(), unseated))
