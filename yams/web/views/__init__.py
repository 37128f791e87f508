"""One blueprint for each noun."""

from yams.web.views import (
    blank_sheets,
    entries,
    exports,
    games,
    groups,
    home,
    live,
    new_games,
    offline,
    pages,
    pen,
    players,
    recovery,
    results,
    sheets,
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
        recovery,
        exports,
        blank_sheets,
        pages,
        offline,
    )
]
