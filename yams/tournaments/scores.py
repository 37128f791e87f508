"""The page on which an organiser types the final scores of a round's tables."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import select

from yams.games.engine import teams
from yams.games.engine.fields import Fields, whole_number
from yams.games.engine.ranking import Stated
from yams.games.engine.rounds.typed import read_sum
from yams.groups import aliases, mending, notebook
from yams.groups.statistics.tally import Played
from yams.models import days, recording, tokens
from yams.models.database import db
from yams.models.game import Game
from yams.models.result import Line, Result, tied_first, with_tie_won_by
from yams.models.tournament import Match, Tournament
from yams.phrases import Refusal, Stale
from yams.tournaments import rounds, sheets

NOT_PLAYED, ON_A_SHEET = "off", "sheet"


class Score(NamedTuple):
    """One table's part of the form."""

    totals: tuple[str, ...]  # in seat order
    outcome: str = ""  # the winner's seat, `NOT_PLAYED` or `ON_A_SHEET`; empty if the totals decide

    @property
    def is_blank(self) -> bool:
        return not (self.outcome or any(self.totals))


@dataclass
class Row:
    """A table, as it is stored and as the form would have it."""

    tournament: Tournament
    match: Match
    game: Game | None  # even one that has expired or was set aside
    result: Result | None
    sent: Score | None = None  # if the form changes this table
    refusal: Refusal | None = None

    @cached_property
    def seats(self) -> list[teams.Members]:
        return self.tournament.seats_at(self.match)

    @property
    def sheet(self) -> Game | None:
        """The sheet that gives this table's result."""
        return self.game if self.game and self.game.result_id and not self.game.expired else None

    @property
    def is_on_finished_sheet(self) -> bool:
        return bool(self.sheet and self.result)

    @property
    def is_in_play(self) -> bool:
        return bool(self.sheet and not self.result and not sheets.is_blank(self.sheet))

    @property
    def can_go_to_a_sheet(self) -> bool:
        """A new sheet is of use in the present round only."""
        if self.sheet and not self.match.called_off and (self.result or not self.sheet.over):
            return False
        return self.has_written_sheet or self.match.round == self.tournament.round

    @property
    def has_written_sheet(self) -> bool:
        return bool(self.game and not self.game.expired and not sheets.is_blank(self.game))

    @cached_property
    def saved(self) -> Score:
        if not self.result:
            return Score(("",) * len(self.seats), NOT_PLAYED if self.match.called_off else "")
        lines = [self._line_of(members, self.result) for members in self.seats]
        totals = [line.total if line else None for line in lines]
        winners = [seat for seat, line in enumerate(lines) if line and line.rank == 1]
        known = [total for total in totals if total is not None]
        best = (min if self.result.lowest_wins else max)(known, default=None)
        by_totals = winners == [n for n, total in enumerate(totals) if known and total == best]
        outcome = str(winners[0]) if len(winners) == 1 and not by_totals else ""
        return Score(tuple("" if total is None else str(total) for total in totals), outcome)

    def _line_of(self, members: teams.Members, result: Result) -> Line | None:
        keys, renamed = self.tournament.group.member_keys, self.match.renamed
        for line in result.lines:
            if keys(members) & keys(renamed.get(name, name) for name in line.members):
                return line
        return None

    def mark_of(self, score: Score) -> str:
        """The form sends back that of what it showed, to tell its own changes from others'."""
        return tokens.digest(repr((self.match.seats, score)))[:8]


def rows_of(tournament: Tournament, number: int) -> list[Row]:
    matches = [match for match in tournament.matches_of(number) if not match.is_bye]
    games = sheets.of_matches(tournament, matches)
    query = select(Result).where(
        Result.id.in_([match.result_id for match in matches]), ~Result.reopened
    )
    results: dict[str | None, Result] = {
        each.id: each for each in db.session.scalars(query) if each.group_id == tournament.group_id
    }
    return [Row(tournament, m, games.get(m.game_id), results.get(m.result_id)) for m in matches]


def read(rows: list[Row], fields: Fields) -> list[tuple[Row, list[Line]]]:
    """The tables that the form changes, with the lines of their new results, if they get one.

    Each row is given what was sent for it, and any refusal, so that all are shown at once.
    """
    changes = []
    for row in rows:
        number = row.match.number
        totals = [text.strip() for text in fields.all(f"total-{number}")]
        totals += [""] * (len(row.seats) - len(totals))
        sent = Score(tuple(totals), fields.text(f"outcome-{number}"))
        shown = fields.text(f"shown-{number}")
        if sent.is_blank or sent == row.saved or shown == row.mark_of(sent):
            continue
        row.sent = sent
        try:
            lines = _lines(row, sent)
            if not _is_saved(row, sent, lines):
                _check_may_change(row, shown, fields.flag(f"overrule-{number}"))
                changes.append((row, lines))
        except Refusal as refusal:
            row.refusal = refusal
    return changes


def _is_saved(row: Row, sent: Score, lines: list[Line]) -> bool:
    """True at a second tap, whatever sums were typed."""
    if lines:
        return bool(row.result and row.result.lines == lines)
    if sent.outcome == NOT_PLAYED:
        return row.match.called_off
    return not row.can_go_to_a_sheet


def _check_may_change(row: Row, shown: str, overrule: bool) -> None:
    if row.is_on_finished_sheet:
        raise Stale("Its sheet has finished, and that result stands. Correct it on the sheet.")
    if shown not in ("", row.mark_of(row.saved)):
        raise Stale("It has changed since this page was opened. Check it, and save again.")
    if row.is_in_play and not overrule:
        raise Stale("Its sheet is in play. Tick the box to replace it, or clear this table.")


def _lines(row: Row, sent: Score) -> list[Line]:
    """Totals that are typed at a table that was called off mean that it was played after all."""
    played_after_all = row.match.called_off and any(sent.totals)
    if sent.outcome == ON_A_SHEET or (sent.outcome == NOT_PLAYED and not played_after_all):
        return []
    winner = whole_number(sent.outcome)
    known_outcome = sent.outcome in ("", NOT_PLAYED) or winner in range(len(row.seats))
    if not known_outcome or len(sent.totals) != len(row.seats):
        raise Refusal("Give one total for each player or team, or pick a winner among them.")
    seats = [
        Stated(members, _total(typed, members) if any(sent.totals) else None)
        for members, typed in zip(row.seats, sent.totals, strict=True)
    ]
    scorer, lowest_wins = row.tournament.scorer, row.tournament.lowest_wins
    if scorer.is_zero_sum and (found := sum(seat.total or 0 for seat in seats)):
        raise Refusal("These totals add up to %(found)s, and must add up to 0.", found=found)
    lines = notebook.lines_from(seats, lowest_wins)
    if winner is None:
        return lines
    won = row.seats[winner]
    if any(line.members == won and line.rank == 1 for line in lines):
        return with_tie_won_by(lines, [won]) if tied_first(lines) else lines
    if any(sent.totals) and scorer.totals_decide:
        raise Refusal(
            "The totals do not give the win to %(name)s. Change the totals or the winner.",
            name=teams.label_of(won),
        )
    return notebook.lines_from([s._replace(won=s.members == won) for s in seats], lowest_wins)


def _total(typed: str, members: teams.Members) -> int:
    label = teams.label_of(members)
    if not typed:
        raise Refusal("%(name)s has no total. Type them all, or only pick the winner.", name=label)
    return read_sum(typed, "total", label)


def save(rows: list[Row], changes: list[tuple[Row, list[Line]]], author: str) -> int:
    """The group must be locked. Returns how many sheets it started."""
    if not changes:
        return 0
    tournament, moment, started = rows[0].tournament, _when_played(rows), 0
    notebook.require_room(tournament.group, sum(bool(new and not r.result) for r, new in changes))
    played = Played.under(tournament.kind, tournament.rules)
    day = days.local_day(moment, tournament.group.zone)
    sheets.set_aside([row.game for row, _ in changes if row.game and row.game.result_id])
    for row, lines in changes:
        row.match.called_off, row.match.renamed = False, {}
        if lines:
            _write(row, notebook.Noted(played, day, lines), moment, author)
            continue
        if row.result:
            db.session.delete(row.result)
            aliases.delete_unused(tournament.group)
        if row.sent and row.sent.outcome == NOT_PLAYED:
            row.match.called_off = True
        else:
            started += _give_sheet(row)
    notebook.extend_life(tournament.group)
    tournament.version += 1
    return started


def _when_played(rows: list[Row]) -> float:
    """When the round was drawn, as far as its sheets and results still tell."""
    tournament = rows[0].tournament
    if rows[0].match.round == tournament.round:
        return tournament.drawn_at
    times = [row.game.created_at for row in rows if row.game]
    times += [row.result.started_at for row in rows if row.result]
    return min(times, default=tournament.created_at)


def _write(row: Row, noted: notebook.Noted, moment: float, author: str) -> None:
    tournament = row.tournament
    if result := row.result:
        kept = noted._replace(day=result.known_day, note=result.note)
        mending.rewrite(tournament.group, result, kept)
        result.choices, result.author = None, author
        return
    # The id that the match had may have gone to another group, along with its sheet.
    row.match.result_id = tokens.new()
    db.session.add(
        Result(
            id=row.match.result_id,
            group_id=tournament.group_id,
            author=author,
            language=tournament.language,
            started_at=moment,
            finished_at=moment,
            **notebook.columns_of(noted),
        )
    )


def _give_sheet(row: Row) -> bool:
    """The table's own, if it has entries. Says whether a new one was started."""
    if not (row.game and row.has_written_sheet):
        rounds.start_sheet(row.tournament, row.match)
        return True
    row.game.result_id = row.match.result_id = tokens.new()
    recording.update_result(row.game, row.game.written_at or row.game.played_at)
    row.game.redraw()
    return False
