"""Saying that two members of a group are the same person."""

from sqlalchemy import select

from yams.games.engine import teams
from yams.groups.standings import roster_of
from yams.models.database import db
from yams.models.game import Game
from yams.models.group import Group
from yams.models.tournament import distinct_people
from yams.phrases import Refusal


def merge(group: Group, name: str, into: str) -> None:
    roster = roster_of(group)
    merged, main = roster.member(name), roster.member(into)
    if merged == main or not (roster.spelling(merged) and roster.spelling(main)):
        raise Refusal("Pick two different members of this group.", "member")
    if roster.have_met(merged, main) or _are_playing(group, {merged, main}):
        raise Refusal("These two played in the same game: they are two people.", "member")
    if any({merged, main} <= group.member_keys(people) for people in distinct_people(group)):
        raise Refusal("These two entered the same tournament: they are two people.", "member")
    moved = {alias: main if key == merged else key for alias, key in group.aliases.items()}
    group.aliases = moved | {merged: main}


def _are_playing(group: Group, members: set[str]) -> bool:
    """Whether they share an unfinished sheet, which no result tells of yet."""
    games = db.session.scalars(select(Game).filter_by(group_id=group.id, over=False))
    lineups = (game.load_sheet().lineup for game in games if not game.expired)
    seated = (teams.everyone(player.members for player in lineup) for lineup in lineups)
    return any(members <= group.member_keys(people) for people in seated)
