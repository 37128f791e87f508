"""Which games the coach answers about, and what it says to the others."""

from yams.coach import covers
from yams.games.engine.sheet import AnySheet
from yams.models import Game
from yams.models.database import release_connection
from yams.phrases import NotYours, Refusal


def covered_sheet(game: Game) -> AnySheet:
    """Also gives the connection back, since reading a table of best play takes a while."""
    sheet = game.load_sheet()
    if not sheet.scorer.has_coach:
        raise Refusal("The coach only knows Yams.")
    if not covers(sheet.rules):
        raise Refusal("The coach does not cover sheets of several columns.")
    release_connection()
    return sheet


def coached_sheet(game: Game) -> AnySheet:
    """The same, for what needs the coach to be on."""
    if game.coach:
        return covered_sheet(game)
    if not game.load_sheet().scorer.has_coach:
        raise NotYours("The coach only knows Yams.")
    raise NotYours("The coach is off. The scorekeeper can switch it on, under More.")
