"""One blueprint for each noun."""

from yams.web.views import (
    blank_sheets,
    club,
    club_draws,
    entries,
    exports,
    games,
    groups,
    home,
    live,
    managing,
    members,
    moving,
    new_games,
    offline,
    pages,
    pen,
    players,
    recovery,
    results,
    seasons,
    sheets,
    transfers,
)

BLUEPRINTS = [
    module.blueprint
    for module in (
        home,
        new_games,
        games,
        live,
        entries,
        sheets,
        players,
        pen,
        results,
        groups,
        members,
        club,
        club_draws,
        managing,
        seasons,
        recovery,
        moving,
        transfers,
        exports,
        blank_sheets,
        pages,
        offline,
    )
]
