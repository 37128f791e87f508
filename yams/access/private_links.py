"""One's private link: it moves a device's rights and lists to another device, once."""

from sqlalchemy import ColumnElement, and_, exists, or_, select, update

from yams.access import rights
from yams.models import links, tokens, visits
from yams.models.database import db
from yams.models.grants import Membership
from yams.models.group import Group
from yams.models.import_record import IN_HISTORY
from yams.models.links import Kind, Link, Request, Shown
from yams.models.result import Result
from yams.models.tournament import Follower
from yams.phrases import Gone, NotYours

RESULTS_WORTH_KEEPING = 3
# A device that none of these columns names has nothing to move.
_DEVICE_COLUMNS = [
    Group.creator,
    Membership.device,
    visits.GameVisit.device,
    visits.GroupVisit.device,
    Follower.device,
]


def has_anything(device: str | None) -> bool:
    named = (exists().where(column == device) for column in _DEVICE_COLUMNS)
    return device is not None and bool(db.session.scalar(select(or_(*named))))


def link_for(request: Request, group: Group | None = None) -> Shown:
    """This device's link, for everything or for one locked group. A new one cancels the old."""
    if group:
        group.require_member(request.device)
    elif not has_anything(request.device):
        raise NotYours(
            "This phone has no game or group to move. Make the link on the phone that has them."
        )
    target = {"device": request.device, "group_id": group.id if group else None}
    present = links.recall(Kind.PRIVATE, request.secret, **target)
    if present and present.salt != request.replace and (present.token or request.keep):
        return present
    return links.replace(Kind.PRIVATE, request.secret, **target)


def issue_for_group(group: Group) -> str:
    """For the host of the server: the token of a link to the creator's rights in a locked group."""
    shown = links.make(Kind.PRIVATE, tokens.new(), device=group.creator, group_id=group.id)
    return str(shown.token)


def find(token: str, lock: bool = False) -> Link:
    link = links.lookup(Kind.PRIVATE, token, lock)
    if not link or (link.group_id and not Group.lookup(link.group_id)):
        raise Gone(
            "This private link no longer works: it was used already, a newer one replaced it, or "
            "its groups are gone. If this phone used it, your groups are on its home page."
        )
    return link


def redeem(token: str, device: str) -> str | None:
    """Takes the rights from the old device, which may be lost. Returns the link's one group."""
    link = find(token)
    old, only = str(link.device), link.group_id
    if old == device:
        return only
    groups = Group.lock_all([only] if only else rights.groups_of(old))
    # It may have been used, or its group joined, while we waited. A device that only has lists
    # has no group to lock, so the link is locked too.
    only = find(token, lock=True).group_id
    group_ids = [group.id for group in groups]
    if only:
        links.cancel(Kind.PRIVATE, Link.device == old, Link.group_id == only)
        visits.record(device, groups[0])
    else:
        links.cancel(Kind.PRIVATE, Link.device == old)
        visits.change_device(old, device)
        rights.move_following(old, device)
    # The link is spent, so the new device is reminded to make its own.
    made = update(Group).where(Group.id.in_(group_ids), Group.creator == old)
    db.session.execute(made.values(transfer_offered=False))
    rights.move(group_ids, old, device)
    return only


def group_to_remind_of(device: str | None, group: Group | None = None) -> str | None:
    """The id of a history that this device could lose, unless it has already heard of the link."""
    if device is None or (group and group.creator != device):
        return None
    told = exists().where(Group.creator == device, Group.transfer_offered)
    made = exists().where(Link.kind == Kind.PRIVATE, Link.device == device, Link.group_id.is_(None))
    if db.session.scalar(select(told | made)):
        return None
    results = select(Result.id).where(Result.group_id == Group.id, IN_HISTORY)
    enough = results.offset(RESULTS_WORTH_KEEPING - 1).limit(1).scalar_subquery().is_not(None)
    query = select(Group.id).where(Group.id == group.id if group else Group.creator == device)
    return db.session.scalar(query.where(enough).limit(1))


def unused() -> ColumnElement[bool]:
    """True of a private link whose device has nothing left to move."""
    return and_(*(~exists().where(column == Link.device) for column in _DEVICE_COLUMNS))


def delete_if_unused(digests: list[str]) -> None:
    links.cancel(Kind.PRIVATE, Link.digest.in_(digests), unused())
