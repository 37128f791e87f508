"""Checking that a tournament from outside can be shown, and its next round drawn."""

from yams import names
from yams.games.engine import teams
from yams.games.engine.protocol import MAX_SEATS_EVER, AnyScorer, all_differ, require
from yams.imports.archive.layout import Match, Tournament
from yams.imports.archive.logs import check_name


def check_entrants(tournament: Tournament, scorer: AnyScorer, most_people: int) -> None:
    entrants = [teams.load(stored) for stored in tournament.names]
    people = teams.everyone(entrants)
    require(0 < len(people) <= most_people)
    for name in people:
        check_name(name)
    if tournament.planned_rounds:  # Two entrants of an evening may since have been merged.
        require(all_differ([names.identity(name) for name in people]))
    require(all_differ(tournament.withdrawn))
    require(all(entrant < len(entrants) for entrant in tournament.withdrawn))
    size, sides = tournament.table_size, tournament.sides
    require(2 <= size <= MAX_SEATS_EVER * teams.MAX_MEMBERS)
    if sides:
        require(sides in scorer.seats and size // sides in teams.sizes(scorer))
        require(len(people) == len(entrants))
    else:
        require(all(len(members) in teams.sizes(scorer) for members in entrants))


def check_rounds(tournament: Tournament, scorer: AnyScorer, most_rounds: int) -> None:
    planned = tournament.planned_rounds
    require(0 < len(tournament.rounds) <= (most_rounds if planned is None else planned))
    require(tournament.rounds[-1] and (planned or 0) <= most_rounds)
    for matches in tournament.rounds:
        require(all_differ([match.number for match in matches]))
        for match in matches:
            _check_match(match, tournament.names, scorer)
        if planned:  # At an evening, someone may leave a table for a further one.
            seats = (seat for match in matches if not match.called_off for seat in match.seats)
            require(all_differ([entrant for seat in seats for entrant in seat]))


def _check_match(match: Match, entrants: list[teams.Stored], scorer: AnyScorer) -> None:
    seated = [entrant for seat in match.seats for entrant in seat]
    require(all_differ(seated) and max(seated) < len(entrants))
    if len(match.seats) == 1:
        require(len(seated) == 1 and match.sheet is None and match.result is None)
    else:
        require(len(match.seats) in scorer.seats)
        for seat in match.seats:
            members = teams.everyone(teams.load(entrants[entrant]) for entrant in seat)
            require(len(members) in teams.sizes(scorer))
    require(len(match.renamed) <= MAX_SEATS_EVER * teams.MAX_MEMBERS)
    for name in (*match.renamed, *match.renamed.values()):
        check_name(name)
