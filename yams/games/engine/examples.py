"""Plays the example games of the rules pages, so that their figures come from the scorers."""

from collections.abc import Iterable, Mapping

from yams.games.engine import moves, teams
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer
from yams.games.engine.sheet import AnySheet, Sheet


def played(
    scorer: AnyScorer,
    names: Iterable[str],
    entries: Iterable[Mapping[str, object]] = (),
    **rules: object,
) -> AnySheet:
    """In a game of teams, the first and third names are partners, as on the start form."""
    form = Fields.of(name=list(names), **rules)
    seats = map(teams.store, teams.read_seats(scorer, form))
    sheet: AnySheet = Sheet.blank(scorer, scorer.read_rules(form), seats)
    for entry in entries:
        sheet = sheet.after(moves.write(sheet, Fields.of(**entry)))
    return sheet
