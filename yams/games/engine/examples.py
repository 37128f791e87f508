"""Plays the example games of the rules pages, so that their figures come from the scorers."""

from collections.abc import Iterable, Mapping

from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer
from yams.games.engine.sheet import AnySheet, Sheet


def played(
    scorer: AnyScorer,
    names: Iterable[str],
    entries: Iterable[Mapping[str, object]] = (),
    **rules: object,
) -> AnySheet:
    sheet: AnySheet = Sheet.blank(scorer, scorer.read_rules(Fields.of(**rules)), names)
    for entry in entries:
        sheet = sheet.after(moves.write(sheet, Fields.of(**entry)))
    return sheet
