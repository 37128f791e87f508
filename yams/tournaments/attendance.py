"""Who came: members ticked in a list, and newcomers typed."""

from collections.abc import Iterable
from typing import NamedTuple

from yams import names
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.groups.standings import standings_of
from yams.groups.twins import refuse_merged
from yams.models import tokens
from yams.models.group import Group
from yams.models.tournament import MAX_PEOPLE
from yams.phrases import Refusal
from yams.play import starting
from yams.tournaments import evening


class Member(NamedTuple):
    key: str
    name: str

    @property
    def code(self) -> str:
        """What a tick sends. 200 long names would not fit in one request."""
        return tokens.digest(self.key)[:12]


class RollCall:
    """Everyone in a group's unfinished games, at tonight's tournaments, or in its history."""

    def __init__(self, group: Group) -> None:
        self._group = group
        rows = sorted(standings_of(group).overall.rows, key=lambda row: -row.games)
        self._members = {row.key: Member(row.key, row.name) for row in rows}
        # A table that plays at will may never end its game, and its players are members too.
        unfinished = (game.load_sheet() for game in starting.last_advanced(group) if not game.over)
        seated = teams.everyone(player.members for sheet in unfinished for player in sheet.lineup)
        recent: dict[str, Member] = {}
        for member in map(self.member, seated + evening.people_present(group)):
            recent.setdefault(member.key, member)
        self._members = recent | self._members

    def member(self, name: str) -> Member:
        """The member that this name stands for, or else a new one."""
        (key,) = self._group.member_keys([name])
        return self._members.get(key) or Member(key, name)

    def to_tick(self, ticked: list[str]) -> list[Member]:
        """In a larger group, those who have played least are left out, and can be typed."""
        wanted = set(ticked)
        members = sorted(self._members.values(), key=lambda member: member.code not in wanted)
        return _sorted(members[:MAX_PEOPLE])

    def ticked(self, codes: list[str]) -> list[Member]:
        by_code = {member.code: member for member in self._members.values()}
        if not set(codes) <= by_code.keys():
            raise Refusal("The list of members has changed. Check who is ticked, and draw again.")
        return [by_code[code] for code in dict.fromkeys(codes)]

    def names_in(self, fields: Fields) -> list[str]:
        """Those who came. A member who is both ticked and typed, by one name, came once."""
        came = set(self.ticked(fields.filled("came")))
        typed = names.split("\n".join(fields.all("newcomers")))
        _refuse_crowd(len(typed))
        ticked = [member.name for member in came]
        refuse_merged(self._group, dict.fromkeys(typed, "newcomers"), ticked)
        came |= self._newcomers(typed)
        _refuse_crowd(len(came))
        return [member.name for member in _sorted(came)]

    def _newcomers(self, typed: list[str]) -> set[Member]:
        found: dict[str, Member] = {}
        for text in typed:
            try:
                member = self.member(names.read(text))
            except Refusal as refusal:
                start = names.isolated(text[: names.MAX_LENGTH])
                raise Refusal(
                    "“%(name)s…”: %(reason)s", "newcomers", name=start, reason=refusal.reason
                ) from None
            if member.key in found:
                names.refuse_twin(member.name, [found[member.key].name], "newcomers")
            found[member.key] = member
        return set(found.values())


def _refuse_crowd(count: int) -> None:
    if count > MAX_PEOPLE:
        raise Refusal(
            "A draw takes up to %(most)s players, and this makes %(size)s.",
            most=MAX_PEOPLE,
            size=count,
        )


def _sorted(members: Iterable[Member]) -> list[Member]:
    return sorted(members, key=lambda member: names.alphabetical(member.name))
