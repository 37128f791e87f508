"""Finding a group for a request that only its members, or its creator, may make."""

from yams.models import Group
from yams.web.incoming.devices import device


def own_group(group_id: str, lock: bool = False) -> Group:
    group = Group.find(group_id, lock)
    group.require_member(device())
    return group


def created_group(group_id: str, lock: bool = False) -> Group:
    group = Group.find(group_id, lock)
    group.require_creator(device())
    return group
