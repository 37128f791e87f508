"""Swapping two entrants of the present round, before their tables start. The group is locked."""

from collections.abc import Iterable
from typing import NamedTuple

from yams.games.engine.fields import whole_number
from yams.models.result import Result
from yams.models.tournament import Match, Tournament
from yams.phrases import Refusal, Stale
from yams.tournaments import rounds, sheets


class Place(NamedTuple):
    """Where an entrant is in the present round. One who came after its draw has no match."""

    entrant: int
    match: Match | None
    seat: int

    @property
    def where(self) -> str:
        if not self.match:
            return "out"
        return "bye" if self.match.is_bye else f"{self.match.round}.{self.match.number}.{self.seat}"

    @property
    def code(self) -> str:
        """What our form sends. With the place in it, a second tap does not swap back."""
        return f"{self.entrant}@{self.where}"


def places(tournament: Tournament) -> dict[int, Place]:
    """By entrant, in the order of the tables."""
    found = {
        entrant: Place(entrant, match, seat)
        for match in tournament.matches_of(tournament.round)
        for seat, seated in enumerate(match.seats)
        for entrant in seated
    }
    return found | {n: Place(n, None, 0) for n in tournament.present if n not in found}


def started(tournament: Tournament, matches: Iterable[Match]) -> list[Match]:
    """Those of these tables that have an entry or an outcome."""
    tables = [match for match in matches if not match.is_bye]
    games = sheets.of_matches(tournament, tables)
    return [
        match
        for match in tables
        if match.called_off
        or Result.lookup(match.result_id)
        or (match.game_id in games and not sheets.is_blank(games[match.game_id]))
    ]


def swap(tournament: Tournament, first: str, second: str) -> int:
    """Each is an entrant's number, or a `Place.code`. Returns how many sheets it started."""
    now = places(tournament)
    (one, one_was), (other, other_was) = _read(now, first), _read(now, second)
    if one.where == other.where:
        raise Refusal("Pick two entrants who are in different places.", "swap")
    if (one_was, other_was) == (other.where, one.where):
        return 0
    if (one_was, other_was) != (one.where, other.where):
        raise Stale("The tables have changed since this page was opened. Pick again.", "swap")
    matches = list(dict.fromkeys(place.match for place in (one, other) if place.match))
    if begun := started(tournament, matches):
        raise Stale(
            "Table %(n)s has started, so its entrants cannot be swapped.", "swap", n=begun[0].number
        )
    sheets.set_aside(sheets.of_matches(tournament, matches).values())
    instead = {one.entrant: other.entrant, other.entrant: one.entrant}
    for match in matches:
        match.seats = [[instead.get(n, n) for n in seat] for seat in match.seats]
        if not match.is_bye:
            rounds.start_sheet(tournament, match)
        elif match.entrants[0] in tournament.withdrawn:  # a bye would be a win for someone absent
            tournament.matches.remove(match)
    tournament.version += 1
    return sum(not match.is_bye for match in matches)


def _read(now: dict[int, Place], sent: str) -> tuple[Place, str]:
    """Where the entrant is, and where the form had them."""
    number, _, was = sent.partition("@")
    if (entrant := whole_number(number)) is None or entrant not in now:
        raise Refusal("Pick two entrants who are in different places.", "swap")
    return now[entrant], was or now[entrant].where
