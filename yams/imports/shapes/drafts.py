"""One game while its cells are read. It ends as a `Game`, or as problems that name a cell."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from yams import names
from yams.games import SCORERS
from yams.games.engine import sums, teams
from yams.imports.reading import ABSENT, Game, LeftOut, Options, Problem, Reading, Role, Seat, Shape
from yams.imports.shapes import cells, dates, headers
from yams.imports.shapes.grid import Row
from yams.imports.shapes.layout import PEOPLE, Layout
from yams.imports.shapes.rows import Rows, grouped, heading
from yams.phrases import Phrase, Refusal, phrase

MAX_TITLE, MAX_NOTE = 80, 200
_MAX_SEATS = max(scorer.seats[-1] for scorer in SCORERS.values())
_LONGEST_NAME = 1000  # code points; more are not worth cleaning
_FIGURES = (Role.TOTAL, Role.RANK)

T = TypeVar("T")


class Spellings:
    """Each person's name as the file first spells it, or as the person who imports has chosen."""

    def __init__(self, options: Options) -> None:
        self.chosen = {self._key(old): new for old, new in options.names.items() if new.strip()}
        self.first: dict[str, str] = {}

    @staticmethod
    def _key(typed: str) -> str:
        return names.identity(names.tidy(typed[:_LONGEST_NAME]))

    def read(self, typed: str) -> str:
        if not (key := self._key(typed)):
            raise Refusal("A player’s name is missing here.")
        first = self.first.setdefault(key, names.tidy(typed[:_LONGEST_NAME]))
        return names.read(self.chosen.get(key, first))

    def key(self, typed: str) -> str:
        """Equal for two spellings of one person."""
        return self._key(self.chosen.get(self._key(typed), typed))


@dataclass
class Reader:
    """What the games of one file share."""

    reading: Reading
    options: Options
    calendar: dates.Calendar
    spellings: Spellings


class Draft:
    def __init__(self, reader: Reader, layout: Layout) -> None:
        self.reader, self.layout = reader, layout
        self.seats: list[Seat] = []
        self.problems: list[Problem] = []
        self._people: set[str] = set()

    def fault(self, row: Row, column: int | None, reason: Phrase) -> None:
        label = "" if column is None else self.layout.fields[column].label
        shown = row.text if column is None else cells.shortened(row.get(column))
        self.problems.append(Problem(self.layout.sheet, row.line, label, shown, reason))

    def cell(self, row: Row, column: int | None, read: Callable[[str], T]) -> T | None:
        """None for a blank, and for a cell that `read` refuses, which becomes a problem."""
        try:
            return None if cells.is_absent(text := row.get(column)) else read(text)
        except Refusal as refusal:
            self.fault(row, column, refusal.reason)
            return None

    def total(self, found: list[tuple[Row, int | None]]) -> tuple[int | None, bool]:
        """The sum of these cells, and whether they are all 0."""
        read = [self.cell(*at, lambda t: cells.read_score(t, self.layout.marks)) for at in found]
        if not (scores := [score for score in read if score is not None]):
            return None, False
        if abs(sum(scores)) > sums.LIMIT:
            self.fault(*found[-1], phrase("A score is from −999,999 to 999,999."))
        return sum(scores), not any(scores)

    def seat(self, row: Row, column: int, typed: list[str], seat: Seat, zero: bool = False) -> None:
        """`typed` are the seat's names, from that cell. With `zero`, it may not have played."""
        if zero and not (seat.rank or seat.won or self.layout.is_history):
            self.reader.reading.has_zeros = True
            if self.reader.options.zero == ABSENT:
                return
        if len(typed) > teams.MAX_MEMBERS:
            most = teams.MAX_MEMBERS
            self.fault(row, column, phrase("A team has at most %(most)s players.", most=most))
            return
        members = tuple(self._name(row, column, each) for each in typed or [""])
        self.seats.append(seat._replace(members=members))

    def _name(self, row: Row, column: int, typed: str) -> str:
        try:
            name = self.reader.spellings.read(typed)
        except Refusal as refusal:
            self.fault(row, column, refusal.reason)
            return typed
        if (key := names.identity(name)) in self._people:
            twice = phrase(
                "%(name)s is in this game twice. Tell the two apart, or number the games.",
                name=names.isolated(name),
            )
            self.fault(row, column, twice)
        self._people.add(key)
        return name

    def _partners(self, text: str) -> list[str]:
        is_renamed = self.reader.spellings.key(text) != names.identity(names.tidy(text[:1000]))
        return [text] if self.layout.is_history or is_renamed else cells.split_list(text)

    def read_player_columns(self, rows: Rows) -> None:
        """Each header is a name. Over several rows, which are rounds, the scores add up."""
        layout, found = self.layout, dict[int, list[tuple[Row, int | None]]]()
        for row in rows:
            filled = layout.filled(row, *PEOPLE)
            scored = any(map(cells.is_number, filled.values()))
            for column, text in filled.items():
                # A cross means absent beside scores, and present where there are none.
                if not (cells.is_absent(text) or (scored and text in ("x", "X"))):
                    found.setdefault(column, []).append((row, column))
        scored = any(cells.is_number(row.get(n)) for each in found.values() for row, n in each)
        for column in sorted(found):
            row, seat, zero = found[column][-1][0], Seat((), None), False
            text = row.get(column)
            if layout.fields[column].role is Role.PLACES or (not scored and cells.place_in(text)):
                seat = seat._replace(rank=self.cell(row, column, cells.read_place))
            elif not scored and (cells.won(text) is not None or cells.fold(text) in cells.DRAWS):
                is_present = cells.is_tick(text) and layout.all(Role.WINNER)
                seat = seat._replace(won=None if is_present else bool(cells.won(text)))
            else:
                total, zero = self.total(found[column])
                seat = seat._replace(total=total)
            self.seat(layout.header, column, self._partners(layout.header.get(column)), seat, zero)

    def read_seat_columns(self, rows: Rows) -> None:
        """Player 1, Score 1, Player 2, Score 2; or 1st, 2nd, 3rd; or a list of names in a cell."""
        layout, found = self.layout, dict[object, list[tuple[Row, int]]]()
        totals, ranks = (dict(enumerate(f.index for f in layout.all(r))) for r in _FIGURES)
        for row in rows:
            for n, field in enumerate(layout.seats):
                if not (
                    cells.is_dash(row.get(field.index)) and cells.is_absent(row.get(totals.get(n)))
                ):
                    name = self.reader.spellings.key(row.get(field.index))
                    found.setdefault(name if len(rows) > 1 else n, []).append((row, n))
        placed = any(headers.place_of(field.typed) for field in layout.seats)
        for same in found.values():
            row, n = same[-1]
            field = layout.seats[n]
            total, _ = self.total([(each, totals.get(seat)) for each, seat in same])
            rank = self.cell(row, ranks.get(n), _read_place)
            seat = Seat((), total, rank or (headers.place_of(field.typed) or 1 if placed else None))
            text, is_list = row.get(field.index), len(layout.seats) == 1
            if is_list and not (totals or ranks):
                is_listed = cells.BETWEEN_OPPONENTS.search(text)
                for name in cells.split_list(text) if is_listed else self._partners(text):
                    self.seat(row, field.index, [name], seat)
            elif not (is_list and self._is_list(row, field.index)):
                self.seat(row, field.index, self._partners(text), seat)

    def _is_list(self, row: Row, column: int) -> bool:
        """`Ana+Bo` beside `77+65` could be a team and its sum, or two players."""
        text = row.get(column)
        if len(self._partners(text)) == 1 or not cells.BETWEEN_OPPONENTS.search(text):
            return False
        advice = phrase(
            "This is a list of names. Give each a row, or write “and” between partners."
        )
        self.fault(row, column, advice)
        return True

    def read_player_rows(self, rows: Rows, totals: int | None) -> None:
        layout = self.layout
        name, rank, winner = layout.seats[0].index, *map(layout.column, (Role.RANK, Role.WINNER))
        if len(parts := grouped(rows, lambda row: heading(layout, row))) > 1:
            differs = phrase("The rows of this game differ in their date or their game.")
            self.fault(min(reversed(parts), key=len)[0], None, differs)
        if layout.is_history:  # Two names of one game may have been merged into one member since.
            rows = [same[0] for same in grouped(rows, lambda row: row.get(name))]
        # Where nobody has a total or a place, a dash says only that.
        decided = any(not cells.is_absent(row.get(n)) for row in rows for n in (totals, rank))
        if not decided and all(cells.is_absent(row.get(winner)) for row in rows):
            return
        rows = [row for row in rows if not (decided and _is_absent(row, name, totals, rank))]
        flags = [cells.won(row.get(winner)) for row in rows if not self._names_winner(row)]
        flagged = any(flag is not None for flag in flags)
        has_totals = any(not cells.is_absent(row.get(totals)) for row in rows)
        for team in self._teams(rows, totals):
            scored, placed = (next((r for r in team if r.get(n)), team[0]) for n in (totals, rank))
            total, zero = self.total([(scored, totals)])
            won = any(cells.won(row.get(winner)) for row in team) if flagged else None
            left = bool(self._flag(team[0], headers.LEFT))
            seat = Seat((), total, self.cell(placed, rank, _read_place), won, left)
            is_blank = not (scored.get(totals) or seat.rank or won or layout.is_history)
            if is_blank and has_totals:
                advice = phrase("This total is missing. Write it, or a dash for someone absent.")
                self.fault(scored, totals, advice)
            if not any(self._is_list(row, name) for row in team):
                typed = [each for row in team for each in self._partners(row.get(name)) or [""]]
                self.seat(team[0], name, typed, seat, zero)

    def _teams(self, rows: Rows, totals: int | None) -> list[Rows]:
        layout = self.layout
        found = grouped(
            rows, lambda r: r.line if cells.is_dash(t := layout.get(r, Role.TEAM)) else t.casefold()
        )
        columns = (totals, layout.column(Role.RANK))
        if all(len({row.get(n) for row in team} - {""}) <= 1 for team in found for n in columns):
            return found
        remarks = self.reader.reading.remarks
        if (
            alone := phrase("Partners have different scores, so each is ranked alone.")
        ) not in remarks:
            remarks.append(alone)
        return [[row] for row in rows]

    def _names_winner(self, row: Row) -> bool:
        """Whether its cell of the winners' column is something other than a yes or a no."""
        text = self.layout.get(row, Role.WINNER)
        is_flag = self.layout.shape is Shape.BY_PLAYER and cells.won(text) is not None
        return not (cells.is_dash(text) or is_flag)

    def _read_winners(self, row: Row) -> None:
        text, key = self.layout.get(row, Role.WINNER), self.reader.spellings.key
        winners = (
            {key(text)} if key(text) in self._people else set(map(key, cells.split_list(text)))
        )
        if not winners or not winners <= self._people:
            if cells.fold(text) not in cells.DRAWS | cells.NOBODY:
                unknown = phrase("This winner is not one of the game’s players.")
                self.fault(row, self.layout.column(Role.WINNER), unknown)
            elif cells.fold(text) in cells.DRAWS and any(s.total is not None for s in self.seats):
                return  # The totals say who shares the win.
        self.seats = [
            seat._replace(won=seat.won or not winners.isdisjoint(map(names.identity, seat.members)))
            for seat in self.seats
        ]

    def _detail(self, row: Row, column: int) -> str:
        field = self.layout.fields.get(column)
        return row.get(column) if field and field.role is Role.DETAIL else ""

    def _flag(self, row: Row, column: int) -> bool | None:
        return cells.won(self._detail(row, column))

    def finish(self, rows: Rows, date: int | None, title: str) -> None:
        """The first row has the date in that column, and is blamed for a fault of the whole."""
        layout, reading, first = self.layout, self.reader.reading, rows[0]
        if not (self.seats or self.problems):
            reason = phrase("It holds no score.")
            reading.left_out += [LeftOut(layout.sheet, row.line, row.text, reason) for row in rows]
            return
        # The winner of a round is not the winner of the game.
        naming = [] if layout.shape is Shape.ROUNDS else list(filter(self._names_winner, rows))
        for same in grouped([] if self.problems else naming, lambda r: layout.get(r, Role.WINNER)):
            self._read_winners(same[0])
        day = self.cell(first, date, self.reader.calendar.read)
        title = self.cell(first, layout.column(Role.GAME), _read_title) or title
        if len(self.seats) > _MAX_SEATS:
            self.fault(first, None, phrase("A game has at most %(most)s players.", most=_MAX_SEATS))
        elif any(s.won and s.rank not in (None, 1) for s in self.seats) and any(
            s.won is False and s.rank == 1 for s in self.seats
        ):
            self.fault(first, None, phrase("The winner and the places of this game disagree."))
        if self.problems:
            reading.problems += self.problems
            reading.unread += 1
            return
        notes = (names.tidy(t[:5000]) for r in rows for t in layout.filled(r, Role.NOTE).values())
        note = " · ".join(dict.fromkeys(text for text in notes if not cells.is_dash(text)))
        if note and names.is_longer(note, MAX_NOTE):
            note = cells.shortened(note, MAX_NOTE)
            cut = phrase("Its note is cut to %(most)s characters.", most=MAX_NOTE)
            reading.left_out.append(LeftOut(layout.sheet, first.line, first.text, cut))
        reading.games.append(
            Game(
                *(layout.sheet, first.line, day, title, tuple(self.seats), note),
                time=dates.time_in(layout.get(first, Role.TIME) or first.get(date)),
                together=bool(self._flag(first, headers.TOGETHER)),
                counted=self._flag(first, headers.COUNTED) is not False,
                cut_short=bool(self._flag(first, headers.CUT_SHORT)),
                lowest_wins=self._flag(first, headers.LOWEST_WINS),
                rules=next(filter(None, (self._detail(row, headers.RULES) for row in rows)), ""),
            )
        )


def _is_absent(row: Row, name: int, *figures: int | None) -> bool:
    texts = [row.get(column) for column in figures]
    return (any(texts) or not row.get(name)) and all(map(cells.is_absent, texts))


def _read_place(text: str) -> int | None:
    """Other apps write 0 where no place was given."""
    return None if cells.place_in(text) == 0 else cells.read_place(text)


def _read_title(text: str) -> str:
    title = "" if cells.is_dash(text) else names.tidy(text[:_LONGEST_NAME])
    if names.is_longer(title, MAX_TITLE):
        raise Refusal("A title has at most %(most)s characters. Shorten it.", most=MAX_TITLE)
    names.refuse_stacked_accents(title, "title")
    return title
