"""Moving a tournament's end, and deleting it. The group must be locked."""

from yams.groups import deletion
from yams.models.tournament import Tournament
from yams.phrases import Refusal
from yams.tournaments import sheets, swapping


def fewest_rounds(tournament: Tournament) -> int:
    """A round that is drawn can be dropped, until one of its tables starts."""
    begun = swapping.started(tournament, tournament.matches_of(tournament.round))
    return max(1, tournament.round - (not begun))


def set_rounds(tournament: Tournament, number: int) -> None:
    if number < (fewest := fewest_rounds(tournament)):
        raise Refusal(
            "Round %(n)s has started, so the tournament cannot end before it.",
            "tournament_rounds",
            n=fewest,
        )
    dropped = tournament.matches_of(number + 1)
    sheets.set_aside(sheets.of_matches(tournament, dropped).values())
    for match in dropped:
        tournament.matches.remove(match)
    if dropped:
        sheets.redraw_finished(tournament)
    tournament.planned_rounds = number
    tournament.version += 1


def delete(tournament: Tournament) -> None:
    """Its results stay in the history, and its sheets that have an entry become ordinary games."""
    sheets.delete_blank(tournament)
    for game in sheets.of_matches(tournament, tournament.matches_of(tournament.round)).values():
        game.redraw()
    deletion.delete_tournament(tournament)
