"""Drawing a tournament's next round, and starting its sheets. The group must be locked."""

from yams.games.engine import teams
from yams.games.engine.sheet import Sheet
from yams.models import clock
from yams.models.game import Game
from yams.models.tournament import MAX_ROUNDS, Match, Tournament
from yams.phrases import Refusal, Stale
from yams.play import starting
from yams.play.setup import Setup
from yams.tournaments import pairing
from yams.tournaments.pairing import Format, Method, Round
from yams.tournaments.progress import Progress


def format_of(tournament: Tournament) -> Format:
    size, seats = tournament.table_size, tournament.scorer.seats
    if tournament.sides:
        return Format(size, size, size, tournament.sides)
    return Format(size, max(2, seats[0]), seats[-1])  # nobody comes to a club to play alone


def drawn_so_far(tournament: Tournament) -> list[Round]:
    rounds = [Round([], []) for _ in range(tournament.round)]
    for match in tournament.matches:
        if match.is_bye:
            rounds[match.round - 1].byes.extend(match.entrants)
        elif not match.called_off:
            rounds[match.round - 1].tables.append(match.seats)
    return rounds


def draw_next(progress: Progress, by_rank: bool = False) -> Round:
    """Changes nothing, and needs no lock. The same tournament gives the same round."""
    tournament = progress.tournament
    if progress.unfinished:
        raise Stale(
            "Round %(n)s is not over. Still playing: table %(tables)s.",
            n=tournament.round,
            tables=", ".join(str(table.match.number) for table in progress.unfinished),
        )
    last = tournament.planned_rounds or MAX_ROUNDS
    if tournament.round >= last:
        raise Stale("All %(n)s rounds have been played.", n=last)
    allowed, present = format_of(tournament), set(tournament.present)
    if len(present) < allowed.fewest:
        raise Refusal("A round needs at least %(fewest)s entrants.", fewest=allowed.fewest)
    usual = Method.AT_RANDOM if tournament.is_evening else Method.USUAL
    return pairing.draw(
        {row.entrant: row.wins for row in progress.rows if row.entrant in present},
        drawn_so_far(tournament),
        allowed,
        Method.BY_RANK if by_rank else usual,
        0 if tournament.is_evening else last - tournament.round - 1,
        f"{tournament.id} {tournament.round}",
    )


def start(tournament: Tournament, drawn: Round, number: int, zone: str = "") -> None:
    """Adds these tables and byes to the round of that number, and starts a sheet at each table."""
    first = max((match.number for match in tournament.matches_of(number)), default=0) + 1
    for table, seats in enumerate([*drawn.tables, *([[bye]] for bye in drawn.byes)], first):
        match = Match(round=number, number=table, seats=seats, renamed={}, called_off=False)
        tournament.matches.append(match)
        if not match.is_bye:
            starting.set_zone(start_sheet(tournament, match), zone)
    tournament.drawn_at = clock.now()
    tournament.version += 1


def start_sheet(tournament: Tournament, match: Match) -> Game:
    """Its pen is free, and the organiser owns it."""
    scorer, seats = tournament.scorer, tournament.seats_at(match)
    teams.check_table_size(scorer, len(seats))
    scorer.check_seating(Sheet.blank(scorer, tournament.rules, map(teams.store, seats)))
    setup = Setup(tournament.kind, tournament.rules, seats)
    game = starting.start_drawn(setup, tournament.group, tournament.organiser, tournament.language)
    game.tournament_id, game.table_number = tournament.id, match.number
    match.game_id, match.result_id = game.id, game.result_id
    return game
