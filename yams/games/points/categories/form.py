"""The form of one category, or of one player. It writes only the cells that its user changed.

A dialog sends `was` beside each `score`, and `rows`, which stands for the categories shown.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from zlib import crc32

from yams.games.engine import sums
from yams.games.engine.fields import Fields
from yams.games.engine.items import Player
from yams.games.engine.rounds import SoFar, Sum
from yams.games.engine.rounds.declared import Box, Scope
from yams.games.engine.rounds.forms import no_such_line
from yams.games.engine.rounds.reading import by_box
from yams.games.engine.seats import game_over, read_player
from yams.games.points.categories.grid import CategorySheet, Cell, Cells, Place, rows_of
from yams.games.points.entries import SCORES
from yams.games.points.presets import category_titles
from yams.phrases import Missing, Phrase, Refusal, Stale, phrase

SCORE = Sum(phrase("Score"), SCORES, default=0, name="score", each="seat")
_WAS = replace(SCORE, name="was")


@dataclass(frozen=True)
class Form:
    sheet: CategorySheet
    sent: Fields

    field = SCORE

    # Where it writes

    @cached_property
    def player(self) -> Player | None:
        """Whose form it is. None for that of a category."""
        return read_player(self.sheet, self.sent, "seat") if self.sent.text("seat") else None

    @cached_property
    def row(self) -> int | None:
        """None for all the rows of a player. With a single score, theirs is the first empty one."""
        rows, grid = rows_of(self.sheet), self.sheet.score
        if self.sent.text("round"):
            if (number := self.sent.number("round")) not in rows:
                raise no_such_line()
            return number
        if not self.player:
            found = grid.next_row
        elif len(self.sent.all("score")) == 1 < len(rows) and not self.sent.has("rows"):
            found = next((n for n in rows if Place(n, self.player.seat) not in grid.filled), None)
        else:
            return None
        if found is None:
            raise game_over() if self.sheet.over else no_such_line()
        return found

    @cached_property
    def titles(self) -> list[Phrase]:
        return category_titles(self.sheet.rules)

    @cached_property
    def boxes(self) -> dict[Place, Box]:
        """A player who has left keeps a box where they have had a score."""
        sheet, rows = self.sheet, [self.row] if self.row else rows_of(self.sheet)
        found = {}
        for player in [self.player] if self.player else sheet.lineup:
            for place in (Place(row, player.seat) for row in rows):
                if self.player or not player.left or place in sheet.score.scored:
                    title, owner = (
                        self.titles[place.row - 1],
                        place.row if self.player else place.seat,
                    )
                    subject = phrase("%(what)s for %(name)s", what=title, name=player.label)
                    found[place] = Box(f"score-{owner}", subject, members=player.members)
        return found

    @property
    def scope(self) -> Scope:
        """It has a seat for each box, so that the pad leads from one to the next."""
        seats = tuple(place.seat for place in self.boxes)
        return Scope(SoFar(self.sheet.rules, self.sheet.players, seats))

    @property
    def rows_key(self) -> str:
        return f"{crc32(chr(10).join(self.sheet.rules.categories).encode()):x}"

    # What it says

    def _by_place(self, field: Sum) -> dict[Place, str]:
        given = self.sent.all(field.name)
        if not self.player:
            named = self.sent.has("for")  # it may name someone who has left since
            so_far = (
                replace(self.scope.so_far, seats=self.sheet.order) if named else self.scope.so_far
            )
            sent = by_box([field], self.sent, so_far)
            keys = {place: f"{field.name}-{place.seat}" for place in self.boxes}
            return {
                place: sums.tidy(sent.text(key)) for place, key in keys.items() if sent.has(key)
            }
        if given and len(given) != len(self.boxes):
            raise Refusal(
                "Give one score for each category, or a single one for a single category.", "score"
            )
        return dict(zip(self.boxes, map(sums.tidy, given), strict=False))

    @cached_property
    def typed(self) -> dict[Place, str]:
        if self.sent.text("rows") not in ("", self.rows_key):
            raise Stale(
                "The categories changed meanwhile, so nothing was written. Check, and retry."
            )
        return self._by_place(SCORE)

    @cached_property
    def was(self) -> dict[Place, str]:
        return self._by_place(_WAS)

    @cached_property
    def changed(self) -> dict[Place, str]:
        """Without `was`, a blank changes a filled cell only in a row that the form picked."""
        unsaid = None if self.sent.text("round") else ""
        return {p: text for p, text in self.typed.items() if text != self.was.get(p, unsaid)}

    @property
    def _blanks(self) -> list[Place]:
        """The empty cells that get a 0. A form that only corrects leaves them empty."""
        filled, players = self.sheet.score.filled, self.sheet.players
        if self.sent.flag("leave_blanks") or (
            self.changed and self.changed.keys() <= filled.keys()
        ):
            return []
        untouched = (place for place in self.typed if place not in self.changed)
        return [
            place
            for place in untouched
            if not (place in filled or self.typed[place] or players[place.seat].left)
        ]

    def entry(self) -> Cells:
        if not self.typed:
            if self.sent.flag("leave_blanks"):
                raise Missing("Type the scores. A blank is left for later.", "score")
            raise Missing("Type the scores. A blank counts as 0.", "score")
        texts = self.changed | dict.fromkeys(self._blanks, "")
        cells = [self._cell(place, texts[place] or "0") for place in self.boxes if place in texts]
        if not cells:
            raise Missing("Nothing is changed yet.", "score")
        return Cells(tuple(cells), bool(self.player), texts.keys() <= self.sheet.score.scored)

    def _cell(self, place: Place, text: str) -> Cell:
        box, held = self.boxes[place], self.sheet.score.text_in(place)
        score = SCORE.parse(text, box, self.scope)
        if held and held not in (text, self.was.get(place, held)):
            raise Stale(
                "%(what)s: someone wrote %(score)s meanwhile. Confirm again to write over it.",
                box.key,
                what=box.subject,
                score=self.sheet.score.filled[place].score,
            )
        return Cell(*place, text, score)

    def blanks(self) -> Cells | None:
        """The entry that erases its line, unless nothing is written there."""
        if not self.sent.any_filled(("round", "seat")):
            raise no_such_line()
        cells = tuple(Cell(*place) for place in self.boxes if place in self.sheet.score.filled)
        return Cells(cells, bool(self.player), corrects=True) if cells else None

    # What its dialog shows

    @cached_property
    def held(self) -> dict[Place, str]:
        return {place: self.sheet.score.text_in(place) for place in self.boxes}

    @cached_property
    def shown(self) -> Fields:
        """By box: what its user changed, and the sheet as it now is for the rest."""
        try:
            texts = self.held | self.changed
        except Refusal:
            texts = self.held
        return Fields({box.key: [texts[place]] for place, box in self.boxes.items()})

    @property
    def fields(self) -> Fields:
        return self.sent
