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
    members,
    moving,
    new_games,
    offline,
    pages,
    pen,
    players,
    recovery,
    results,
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
        recovery,
        moving,
        transfers,
        exports,
        blank_sheets,
        pages,
        offline,
    )
]
