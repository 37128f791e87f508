"""Two names that were merged are one member, who cannot have two places in one game."""

from collections.abc import Iterable, Mapping

from yams import names
from yams.models.group import Group
from yams.phrases import Refusal


def refuse_merged(
    group: Group, people: Mapping[str, str | None], beside: Iterable[str] = ()
) -> None:
    """`people` gives the field of each name. Those `beside` them are already in the game."""
    seen = {member: name for name in beside for member in group.member_keys([name])}
    for name, field in people.items():
        (member,) = group.member_keys([name])
        other = seen.setdefault(member, name)
        if names.identity(other) != names.identity(name):
            raise Refusal(
                "“%(name)s” and “%(other)s” are one member of this group. Keep one of them.",
                field,
                name=names.isolated(name),
                other=names.isolated(other),
            )
