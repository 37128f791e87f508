"""One blueprint for each noun."""

from yams.access.views import invitations, pen, pen_requests, private_links, seats
from yams.coach.views import advice, chances, coach_switch, reviews
from yams.groups.views import (
    groups,
    managing,
    members,
    moving,
    notebook,
    results,
    retention,
    seasons,
    years,
)
from yams.imports.views import archives, imports, taking_back
from yams.play.views import (
    blank_sheets,
    entries,
    exports,
    games,
    home,
    live,
    new_games,
    offline,
    pages,
    parts,
    players,
    rolls,
    sheets,
    visits,
)
from yams.tournaments.views import club, club_draws, organising, table_scores, tournaments

BLUEPRINTS = [
    module.blueprint
    for module in (
        home,
        visits,
        new_games,
        games,
        live,
        entries,
        parts,
        rolls,
        chances,
        sheets,
        players,
        seats,
        coach_switch,
        advice,
        pen,
        pen_requests,
        results,
        reviews,
        groups,
        notebook,
        members,
        club,
        club_draws,
        tournaments,
        organising,
        table_scores,
        managing,
        seasons,
        years,
        retention,
        invitations,
        moving,
        private_links,
        imports,
        taking_back,
        exports,
        archives,
        blank_sheets,
        pages,
        offline,
    )
]
