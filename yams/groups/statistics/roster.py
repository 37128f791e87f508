"""The members of a group: who is who, how each is spelt, and which results each is in."""

from collections import defaultdict
from collections.abc import Iterable

from yams import names
from yams.games.engine import teams
from yams.games.engine.items import Player
from yams.models.result import Line, Result


class Roster:
    """`aliases` maps a merged member's key to the kept one's."""

    def __init__(self, aliases: dict[str, str]) -> None:
        self.aliases = dict(aliases)
        self.spellings: dict[str, str] = {}  # each name's identity, and how it was first written
        self._identities: dict[str, str] = {}
        self._first_names: dict[str, str] = {}  # by member
        self._result_ids: dict[str, list[str]] = defaultdict(list)

    def add(self, result: Result) -> None:
        for place in result.places:
            if place.name not in self._identities:
                key = self._identities[place.name] = names.identity(place.name)
                self.spellings.setdefault(key, place.name)
                self._first_names.setdefault(self.member(place.name), place.name)
        for member in {self.member(place.name) for place in result.places}:
            self._result_ids[member].append(result.id)

    def member(self, name: str) -> str:
        """The key of the member who goes by this name."""
        key = self._identities.get(name) or names.identity(name)
        return self.aliases.get(key, key)

    def spelling(self, member: str) -> str:
        """The member's name as first written, or their first alias if no result has that name."""
        return self.spellings.get(member) or self._first_names.get(member, "")

    def name_of(self, name: str) -> str:
        return self.spelling(self.member(name)) or name

    def respelt(self, lines: list[Line]) -> list[Line]:
        return [line._replace(members=tuple(map(self.name_of, line.members))) for line in lines]

    def labels(self, players: Iterable[Player]) -> list[str]:
        return [teams.label_of(tuple(map(self.name_of, player.members))) for player in players]

    def result_ids(self, member: str) -> list[str]:
        """Oldest first. Empty for someone who is no member."""
        return list(self._result_ids.get(member, ()))

    def have_met(self, member: str, other: str) -> bool:
        return not set(self.result_ids(member)).isdisjoint(self.result_ids(other))
