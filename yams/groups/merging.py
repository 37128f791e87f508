"""Saying that two members of a group are the same person."""

from yams.groups.standings import roster_of
from yams.models.group import Group
from yams.phrases import Refusal


def merge(group: Group, name: str, into: str) -> None:
    roster = roster_of(group)
    merged, kept = roster.member(name), roster.member(into)
    if merged == kept or not (roster.spelling(merged) and roster.spelling(kept)):
        raise Refusal("Pick two different members of this group.", "member")
    if roster.have_met(merged, kept):
        raise Refusal("These two played in the same game: they are two people.", "member")
    moved = {alias: kept if key == merged else key for alias, key in group.aliases.items()}
    group.aliases = moved | {merged: kept}
