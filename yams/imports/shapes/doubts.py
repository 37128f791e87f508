"""What must be asked about a table, because it can be read in more than one way, or in none."""

from collections.abc import Iterator
from itertools import groupby

from yams import names
from yams.imports.reading import Options, Question, Role, Shape
from yams.imports.shapes import cells, headers, results, rows
from yams.imports.shapes.grid import Rows
from yams.imports.shapes.layout import PEOPLE, Field, Layout
from yams.phrases import Phrase, phrase

_ONE_COLUMN = (Role.DATE, Role.TIME, Role.MONTH, Role.YEAR, Role.GAME, Role.WINNER, Role.TEAM)


def _listed(fields: list[Field]) -> str:
    return ", ".join(names.isolated(each.label) for each in fields[:6]) + "…" * (len(fields) > 6)


def missing(layout: Layout) -> Phrase | None:
    """Why no game can be read with these labels."""
    seats = [layout.fields[column] for column in layout.seats]
    totals, ranks = layout.all(Role.TOTAL), layout.all(Role.RANK)
    rivals = [layout.all(role) for role in _ONE_COLUMN if len(layout.all(role)) > 1]
    if (layout.shape is Shape.BY_PLAYER or layout.all(Role.EVENING)) and len(seats) > 1:
        rivals.append(seats)
    rivals += [each for each in (totals, ranks) if len(each) > len(seats) > 0]
    if not (seats or layout.all(*PEOPLE)):
        return phrase("Which column has the names, or which columns are players?")
    if rivals:
        return phrase("These columns have the same label: %(columns)s.", columns=_listed(rivals[0]))
    if layout.all(Role.EVENING) and layout.headed(headers.WINS):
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


def about_answers(layouts: list[Layout], options: Options) -> Iterator[Question]:
    labels = {names.identity(each.label) for layout in layouts for each in layout.fields.values()}
    for header in (*options.roles, *options.players):
        if names.identity(header) not in labels:
            shown = names.isolated(cells.shown(header))
            yield Question(
                "columns", phrase("No column has the header “%(header)s”.", header=shown)
            )


def about(layout: Layout, games: list[Rows]) -> Iterator[Question]:
    if reason := missing(layout):
        yield Question("columns", reason)
    if not layout.options.shape:
        yield from (Question("shape", text) for text in _about_columns(layout))
        if not (reason or layout.is_history or layout.all(Role.EVENING)):
            played = [game for game in games if results.of_game(layout, game)]
            yield from (Question("shape", text) for text in _about_rows(layout, played))


def _about_columns(layout: Layout) -> Iterator[Phrase]:
    free = {each.index: each for each in layout.all(Role.PLAYER) if not each.chosen}
    table = [scores for row in layout.rows if (scores := layout.scores(row))]
    worked_out = _worked_out(table)
    for column, each in free.items():
        counts_rows = each.values[:3] == ["1", "2", "3"]
        each.in_doubt |= counts_rows or column in worked_out
    if unclear := [each for each in layout.fields.values() if each.in_doubt]:
        yield phrase("Label the columns that are left: %(columns)s.", columns=_listed(unclear))
    places = (sorted(row.values()) == list(range(1, len(row) + 1)) for row in table)
    if free and sum(map(len, table)) > 4 and all(places):
        yield phrase("These figures could be places. If so, label them as such.")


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


def _about_rows(layout: Layout, games: list[Rows]) -> Iterator[Phrase]:
    keys = [(rows.heading(layout, game[0]), layout.time(game[0])) for game in games]
    if layout.shape is Shape.BY_PLAYER:
        are_alike = len(set(keys)) < len(keys)
    else:  # A date, a time or a winner of its own makes a row a game.
        is_scored = bool(layout.all(Role.PLAYER, Role.TOTAL)) and not layout.all(Role.WINNER)
        are_alike = is_scored and min((len(list(run)) for _, run in groupby(keys)), default=0) > 1
    alone = [g for g in games if not g[1:] and not cells.is_list(layout.get(g[0], Role.NAME))]
    if are_alike or layout.headed(headers.ROUNDS):
        yield phrase("These rows could be whole games, or the rounds of a game.")
    elif layout.shape is Shape.BY_PLAYER and alone and len(games) > 1:
        yield phrase("Some games would have only one player. Is that right?")
    elif layout.shape is Shape.BY_PLAYER and not layout.all(Role.DATE, Role.MATCH, Role.GAME):
        yield phrase("This could be one game, or the standings of several.")
