"""A group's invitation. Its secret is the group's id, and only members are shown it."""

from yams.models import links
from yams.models.group import Group
from yams.models.links import Kind, Shown
from yams.phrases import Gone


def issue(group: Group) -> None:
    """Cancels the earlier invitations, with those of the groups that were joined to this one."""
    links.replace(Kind.INVITATION, group.id, group_id=group.id)


def of_group(group: Group) -> Shown:
    shown = links.recall(Kind.INVITATION, group.id, group_id=group.id)
    assert shown, "a group gets its invitation when it starts"
    return shown


def is_named_by(group: Group, salt: str) -> bool:
    """Our forms name the invitation that they were shown beside, so they can be sent twice."""
    return salt in ("", of_group(group).salt)


def replace(group: Group, salt: str) -> None:
    if is_named_by(group, salt):
        issue(group)


def group_of(token: str, lock: bool = False) -> Group:
    link = links.lookup(Kind.INVITATION, token)
    group = Group.lookup(link.group_id, lock) if link and link.group_id else None
    # It may have been replaced while we waited for the lock.
    if not group or (lock and not links.lookup(Kind.INVITATION, token)):
        raise Gone(
            "This invitation no longer works: a newer one replaced it, or its group is gone. "
            "Ask a member for the new one."
        )
    return group
