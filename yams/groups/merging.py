"""Saying that two members of a group are the same person."""

from yams.groups.standings import roster_of
from yams.models.group import Group
from yams.phrases import Refusal


def merge(group: Group, name: str, into: str) -> None:
    roster = roster_of(group)
    merged, main = roster.member(name), roster.member(into)
    if merged == main or not (roster.spelling(merged) and roster.spelling(main)):
        raise Refusal("Pick two different members of this group.", "member")
    if roster.have_met(merged, main):
        raise Refusal("These two played in the same game: they are two people.", "member")
    moved = {alias: main if key == merged else key for alias, key in group.aliases.items()}
    group.aliases = moved | {merged: main}
