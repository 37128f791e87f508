"""Scoring a sheet's entries one after another, and where that leaves the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from yams.games.engine.protocol import Entry, Score
from yams.games.engine.rounds.records import turn_slot
from yams.games.engine.rounds.rulebook import Rulebook
from yams.games.engine.rounds.so_far import Outcome, SoFar
from yams.games.engine.rounds.turns import due_rounds
from yams.games.engine.seats import playing_from
from yams.games.engine.sheet import AnySheet
from yams.phrases import phrase

AnyRulebook = Rulebook[Any, Any]


class Played(NamedTuple):
    """An entry, with the game before and after it."""

    entry: Entry[Any]
    before: SoFar[Any]
    outcome: Outcome
    after: SoFar[Any]

    def gain(self, seat: int) -> int:
        return self.after.totals[seat] - self.before.totals[seat]


@dataclass(frozen=True)
class Tally(Score):
    book: AnyRulebook = field(repr=False)
    rows: Sequence[Played] = field(repr=False)  # in the order of play
    now: SoFar[Any]  # before the round or the turn to come
    due: tuple[int, ...]  # by seat, the number of the next round that it plays
    opened: Entry[Any] | None  # the round of which only the first step is written
    tied: bool  # only a shared lead keeps the game going
    basis: object = field(repr=False)  # all that the rows rest on, beside their entries

    @cached_property
    def by_slot(self) -> Mapping[str, Played]:
        return {row.entry.slot: row for row in self.rows}

    def tier(self, seat: int) -> tuple[int, ...]:
        return self.book.tier(seat, self.now)

    def tie_break(self, seat: int) -> tuple[int, ...]:
        return self.book.tie_break(seat, self.now)

    def is_out(self, seat: int) -> bool:
        return self.book.is_out(seat, self.now)


def tally(book: AnyRulebook, sheet: AnySheet) -> Tally:
    by_turn = book.takes_turns(sheet.rules)
    basis = sheet.rules, sheet.players, tuple(sheet.credits)
    rows = _rows(book, sheet, by_turn, basis)
    opened = rows[-1].entry if rows and rows[-1].entry.value.open else None
    now = rows[-1].after if rows else _at_start(book, sheet)
    now = replace(now, totals=_credited(sheet, now.totals, rows, None))
    done = frozenset(p.seat for p in sheet.players if book.is_done(p.seat, now))
    if by_turn:
        due, active = _next_turn(sheet, rows, done)
        turn = next(iter(active), None)
        number = min((due[seat] for seat in active), default=max(due))
        now = replace(now, seats=active, number=number, played=number - 1)
    else:
        active = tuple(player.seat for player in sheet.playing if player.seat not in done)
        number = len(rows) + (not opened)
        due = (number,) * len(sheet.players)
        now = replace(now, seats=active, number=number, dealer=_next_dealer(book, sheet))
        turn = None if (named := book.turn(now)) is None else playing_from(sheet, named)[0]
    last_played = {
        seat: entry.order
        for entry in sheet.entries
        if not (entry.value.open or entry.value.passed)
        for seat in entry.value.seats
    }
    complete, tied = _end(book, sheet, now, due, last_played, rows)
    played = frozenset(last_played)
    return Tally(
        now.totals, turn, complete, done, played, book, rows, now, due, opened, tied, basis
    )


def _at_start(book: AnyRulebook, sheet: AnySheet) -> SoFar[Any]:
    totals = tuple(book.first_total(sheet.rules) + player.start for player in sheet.players)
    return SoFar(
        sheet.rules, sheet.players, (), 1, 0, totals, book.first_state, None, sheet.edition
    )


def _rows(book: AnyRulebook, sheet: AnySheet, by_turn: bool, basis: object) -> list[Played]:
    # A turn that is written later into an erased box counts in its own round.
    entries = sorted(sheet.entries, key=lambda e: e.value.round) if by_turn else sheet.entries
    rows: list[Played] = []
    # Only what follows the first changed entry is scored again.
    if (earlier := sheet.earlier_score) and earlier.basis == basis:
        for row, entry in zip(earlier.rows, entries, strict=False):
            if row.entry is not entry:
                break
            rows.append(row)
    for entry in entries[len(rows) :]:
        last, written = rows[-1].after if rows else _at_start(book, sheet), entry.value
        before = replace(
            last,
            seats=written.seats,
            number=written.round if by_turn else len(rows) + 1,
            totals=_credited(sheet, last.totals, rows, entry),
            dealer=written.dealer,
        )
        rows.append(play(book, entry, before))
    return rows


def play(book: AnyRulebook, entry: Entry[Any], before: SoFar[Any]) -> Played:
    written = entry.value
    if written.open:
        return Played(entry, before, Outcome({}), before)
    if written.erased:
        outcome = Outcome({}, title=phrase("Erased"), summary=phrase("erased"))
        return Played(entry, before, outcome, replace(before, played=before.played + 1))
    if written.passed:
        nothing = dict.fromkeys(written.seats, 0)
        outcome = Outcome(nothing, title=phrase("All passed"), summary=phrase("passed"))
        return Played(entry, before, outcome, before)
    outcome = book.outcome(written, before)
    totals = tuple(
        outcome.totals.get(seat, total + outcome.scores.get(seat, 0))
        for seat, total in enumerate(before.totals)
    )
    state = before.state if outcome.state is None else outcome.state
    return Played(
        entry,
        before,
        outcome,
        replace(before, totals=totals, state=state, played=before.played + 1),
    )


def _credited(
    sheet: AnySheet, totals: tuple[int, ...], rows: list[Played], entry: Entry[Any] | None
) -> tuple[int, ...]:
    """The totals with the credits that fall due: each before its seat's next entry, or now."""
    found = list(totals)
    for credit in sheet.credits:

        def follows(later: Entry[Any], seat: int = credit.seat, order: int = credit.order) -> bool:
            return later.order > order and seat in later.value.table

        due = credit.points and (entry is None or follows(entry))
        if due and not any(follows(row.entry) for row in reversed(rows)):
            found[credit.seat] += credit.points
    return tuple(found)


def _next_dealer(book: AnyRulebook, sheet: AnySheet) -> int | None:
    if not book.has_dealer:
        return None
    if not sheet.entries:
        return sheet.playing[0].seat
    last = sheet.entries[-1].value
    around = playing_from(sheet, last.dealer)
    return last.dealer if last.open else next((s for s in around if s != last.dealer), around[0])


def _next_turn(
    sheet: AnySheet, rows: list[Played], done: frozenset[int]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Each seat's next round, and the seats that still play, the next one first."""
    due, order = due_rounds(sheet, done), sheet.order
    for row in reversed(rows):
        if row.outcome.restart_after is not None:
            due = tuple(max(number, row.before.number + 1) for number in due)
            place = order.index(row.outcome.restart_after) + 1
            order = order[place:] + order[:place]
            break
    active = (seat for seat in order if seat not in done and not sheet.players[seat].left)
    return due, tuple(sorted(active, key=due.__getitem__))


def _end(
    book: AnyRulebook,
    sheet: AnySheet,
    now: SoFar[Any],
    due: tuple[int, ...],
    last_played: Mapping[int, int],
    rows: list[Played],
) -> tuple[bool, bool]:
    """Whether the game is over, and whether only a shared lead keeps it going."""
    # A target ends no round half played. While the table plays on, the last full round decides.
    settled = {seat: now.totals[seat] for seat in now.seats}
    ahead = {turn_slot(s, n): s for s in now.seats for n in range(now.number, due[s])}
    for row in reversed(rows) if ahead else ():
        if row.before.number < now.number:
            break
        if (seat := ahead.get(row.entry.slot)) is not None:
            settled[seat] -= row.gain(seat)
    # A typed starting total never ends the game: its player must have played since.
    back = {credit.seat: credit.order for credit in sheet.credits}
    proven = [seat for seat in settled if last_played.get(seat, -1) > back.get(seat, -1)]
    target = book.target(sheet.rules)
    reached = (
        target > 0
        and (sheet.overtime or not ahead)
        and any(settled[seat] >= target for seat in proven)
    )
    totals = sorted(settled.values(), reverse=not book.lowest_wins(sheet.rules))
    shared = len(totals) > 1 and totals[0] == totals[1]
    complete = book.is_over(now, reached, shared)
    return complete, shared and not complete and book.is_over(now, reached, False)
