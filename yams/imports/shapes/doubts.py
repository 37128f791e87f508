"""What must be asked about a table, because it can be read in more than one way, or in none."""

from collections.abc import Iterator

from yams import names
from yams.imports.reading import Question, Role, Shape
from yams.imports.shapes import headers, rows
from yams.imports.shapes.layout import PEOPLE, Field, Layout
from yams.phrases import Phrase, phrase

_ONE_COLUMN = (Role.DATE, Role.TIME, Role.MONTH, Role.YEAR, Role.GAME, Role.WINNER, Role.TEAM)


def _listed(fields: list[Field]) -> str:
    return ", ".join(names.isolated(each.label) for each in fields[:6]) + "…" * (len(fields) > 6)


def missing(layout: Layout) -> Phrase | None:
    """Why no game can be read with these labels."""
    seats, totals, ranks = layout.seats, layout.all(Role.TOTAL), layout.all(Role.RANK)
    rivals = [layout.all(role) for role in _ONE_COLUMN if len(layout.all(role)) > 1]
    if layout.shape is Shape.BY_PLAYER and len(seats) > 1:
        rivals.append(seats)
    rivals += [each for each in (totals, ranks) if len(each) > len(seats) > 0]
    if not (seats or layout.all(*PEOPLE)):
        return phrase("Which column has the names, or which columns are players?")
    if rivals:
        return phrase("These columns have the same label: %(columns)s.", columns=_listed(rivals[0]))
    if layout.all(Role.EVENING) and [f for f in layout.headed(headers.WINS) if not f.chosen]:
        return phrase(
            "This sheet counts wins, and does not say who played each game. "
            "Import the history, which has a row for each player of each game."
        )
    if {len(totals), len(ranks)} - {0, len(seats)}:
        return phrase("Each column of names needs its own column of totals, or there must be none.")
    placed = any(headers.place_of(each.typed) for each in seats)
    if not (totals or ranks or placed or layout.all(Role.WINNER, Role.EVENING, *PEOPLE)):
        return phrase("Which column has the totals, the places or the winners?")
    return None


def about_columns(layout: Layout) -> Iterator[Question]:
    """These and `about_rows` are asked only until the shape is given."""
    free = {each.index: each for each in layout.all(Role.PLAYER) if not each.chosen}
    table = [scores for row in layout.rows if (scores := rows.figures(layout, row))]
    worked_out = _worked_out(table)
    for column, each in free.items():
        counts_rows = each.values[:3] == ["1", "2", "3"]
        each.in_doubt |= counts_rows or column in worked_out
    if unclear := [each for each in layout.fields.values() if each.in_doubt]:
        asked = phrase("Label the columns that are left: %(columns)s.", columns=_listed(unclear))
        yield Question("shape", asked)
    places = (sorted(row.values()) == list(range(1, len(row) + 1)) for row in table)
    if free and sum(map(len, table)) > 4 and all(places):
        yield Question("shape", phrase("These figures could be places. If so, label them as such."))


def _worked_out(table: list[dict[int, int]]) -> set[int]:
    """The columns that always hold the sum of the others, or always the best or the worst."""
    found: list[set[int]] = []
    for row in (row for row in table if len(row) > 2):
        scores = sorted(row.values())
        ends = [(2 * scores[0], scores[0] + scores[1]), (2 * scores[-1], scores[-1] + scores[-2])]
        wanted = [sum(scores), *(own if own == pair else None for own, pair in ends)]
        now = [{n for n, score in row.items() if 2 * score == twice} for twice in wanted]
        found = [a & b for a, b in zip(found or now, now, strict=True)]
    varied = len({tuple(row.values()) for row in table if len(row) > 2}) > 1
    return set().union(*found) if varied else set()


def about_rows(layout: Layout, games: list[rows.Rows], is_plain: bool) -> Iterator[Question]:
    lines = [row for game in games for row in game]
    if layout.shape is Shape.BY_GAME:
        is_plain = not rows.could_be_rounds(layout, lines)
    if not is_plain or [each for each in layout.headed(headers.ROUNDS) if not each.chosen]:
        yield Question("shape", phrase("These rows could be whole games, or the rounds of a game."))
    elif layout.shape is Shape.BY_PLAYER and len(games) > 1 == min(map(len, games)):
        yield Question("shape", phrase("Some games would have only one player. Is that right?"))
    elif layout.shape is Shape.BY_PLAYER and not layout.all(Role.DATE, Role.MATCH, Role.GAME):
        yield Question("shape", phrase("This could be one game, or the standings of several."))
