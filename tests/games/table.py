"""A table to play at: moves go through forms, and the log through JSON, as when stored."""

import json

import pytest

from yams.games import SCORERS
from yams.games.engine import actions, descriptions, moves, teams
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import EDITION
from yams.games.engine.sheet import Sheet
from yams.phrases import Phrase, Refusal

NAMES = ["Grace", "Liam", "Chloé", "Omar", "Yuki", "Inès", "Tom", "Ada", "Bo", "Cy", "Di", "Ed"]


def stored(value):
    return json.loads(json.dumps(value, allow_nan=False))


def in_english(value):
    """A phrase in English. Anything else is left as it is."""
    if not isinstance(value, Phrase):
        return value
    text = value.plural if value.plural and abs(value.values["num"]) != 1 else value.text
    return text % {name: _shown(part) for name, part in value.values.items()}


def _shown(part):
    return f"{part:.12g}".replace("-", "−") if isinstance(part, int | float) else in_english(part)


def refused(action, *args, **fields):
    with pytest.raises(Refusal) as caught:
        action(*args, **fields)
    return caught.value


def why(action, *args, **fields):
    return in_english(refused(action, *args, **fields).reason)


def undoable(sheet):
    """All that an undo must put back."""
    table = sheet.players, sheet.order, sheet.credits, sheet.rules, sheet.entries, sheet.steps
    return *table, sheet.ended, sheet.overtime, sheet.score, sheet.ranks


class Table:
    kind = ""

    def __init__(self, players, kind=None, team=None, edition=EDITION, **rules):
        self.scorer = SCORERS[kind or self.kind]
        self.start_form = Fields.of(name=NAMES[:players], team=team, **rules)
        resolved = stored(self.scorer.read_rules(self.start_form))
        seats = map(teams.store, teams.read_seats(self.scorer, self.start_form))
        self.blank = self.sheet = Sheet.blank(self.scorer, resolved, seats, edition)
        self.scorer.check_seating(self.blank)
        self.log = []

    @staticmethod
    def of(kind, players, **rules):
        """Any listed game. `players` counts people, whom `team` seats as on the start form."""
        return Table(players, kind, **rules)

    def do(self, move, **fields):
        made = move(self.sheet, Fields.of(**fields))
        change = actions.load(made.action, stored(made.data))
        self.log.append(change)
        self.sheet = self.sheet.after(change)
        return self

    def write(self, **fields):
        return self.do(moves.write, **fields)

    def undo(self):
        return self.do(moves.undo)

    def undo_as_in_release_2(self):
        """Its line passes over changes of player and of rules."""
        return self.do(lambda *_: actions.Undo())

    def preview(self, **fields):
        change = moves.write(self.sheet, Fields.of(**fields))
        return self.scorer.calculation(self.sheet, self.sheet.entry_from(change))

    def totals_after(self, **fields):
        """The totals that the preview of this entry shows."""
        return self.preview(**fields).played.after.totals

    def dialog(self, **fields):
        return self.scorer.dialog(self.sheet, Fields.of(**fields))

    @property
    def totals(self):
        return list(self.sheet.score.totals)

    @property
    def told(self):
        return in_english(descriptions.describe_last(self.sheet))

    @property
    def progress(self):
        return self.scorer.progress(self.sheet)

    @property
    def rows(self):
        return [[in_english(cell) for cell in row] for row in self.scorer.rows(self.sheet)]


class Dice(Table):
    kind = "yams"

    def __init__(self, players=1, **rules):
        super().__init__(players, **rules)

    def fill(self, box, **fields):
        """Writes for whoever's turn it is, unless a seat is given."""
        return self.write(**{"seat": self.sheet.turn, "box": box} | fields)

    def roll(self, **dice_by_box):
        for box, dice in dice_by_box.items():
            self.fill(box, dice=dice)
        return self

    def choose(self, **choice_by_box):
        for box, choice in choice_by_box.items():
            self.fill(box, choice=choice)
        return self

    def cross_out(self, *boxes):
        return self.choose(**dict.fromkeys(boxes, 0))

    def leave_open(self, *boxes):
        return self.cross_out(*(box for box in self.column().open_boxes if box not in boxes))

    def finish(self):
        while not self.sheet.over:
            self.cross_out(self.column(self.sheet.turn).next_boxes[0])
        return self

    def correct(self, box, seat=0, **fields):
        return self.write(seat=seat, box=box, replace=1, **fields)

    def column(self, seat=0, index=0):
        return self.sheet.score.columns[seat][index]

    def points(self, box):
        return self.column().cells[box].points

    @property
    def total(self):
        return self.totals[0]


class Skyjo(Table):
    kind = "skyjo"

    def __init__(self, players=3, **rules):
        super().__init__(players, **rules)

    def round(self, *sums, finisher=0, **fields):
        return self.write(score=sums, finisher=finisher, **fields)


class Tarot(Table):
    kind = "tarot"

    def __init__(self, players=4, **rules):
        super().__init__(players, **rules)

    def deal(self, **fields):
        return self.write(**prise(**fields))

    def everyone_passes(self):
        return self.write(contract="pass")


class Points(Table):
    kind = "points"

    def __init__(self, players=2, **rules):
        super().__init__(players, **rules)

    def round(self, *scores, **fields):
        return self.write(score=scores, **fields)

    def turns(self, *scores):
        """Writes each score for whoever's turn it is."""
        for score in scores:
            self.write(seat=self.sheet.turn, score=score)
        return self


def prise(**fields):
    """The first player's prise, just made: worth 25 until a field says otherwise."""
    return {"taker": 0, "contract": "prise", "oudlers": 2, "points": 41} | fields
