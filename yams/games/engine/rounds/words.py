"""An entry, a round's heading and a game's end, in words."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from yams.games.engine.protocol import Entry
from yams.games.engine.rounds.declared import Field, Scope
from yams.games.engine.rounds.forms import Form, RoundSheet
from yams.games.engine.rounds.picked import Flag
from yams.games.engine.rounds.reading import as_form, in_words
from yams.games.engine.rounds.records import Turn
from yams.games.engine.rounds.so_far import SoFar
from yams.games.engine.rounds.tally import AnyRulebook, Played
from yams.games.engine.teams import label_of
from yams.phrases import Phrase, counted, joined, phrase

_LETTERS_BESIDE_UNDO = 24  # of names; with a score after each, they fill two lines on a phone


def n_scores(count: int) -> Phrase:
    """Stands for scores whose names have no room, since a row of bare numbers tells nothing."""
    return counted("%(num)s score", "%(num)s scores", count)


def numbered(words: Phrase, number: object) -> Phrase:
    return replace(words, values={"n": number})


def played_on(sheet: RoundSheet, entry: Entry[Any]) -> Played:
    """How an entry scores in its place, even if it has been undone or erased."""
    shown = sheet if sheet.entry_in(entry.slot) is entry else sheet.showing(entry)
    return shown.score.by_slot[entry.slot]


def first_step(book: AnyRulebook, row: Played, seat: int | None = None) -> list[Phrase]:
    """What each field of the first step says of one seat or, with no seat, of the whole round."""
    declared = [field for field in book.fields(row.before.rules) if field.first]
    said, scope = as_form(declared, row.entry.value), Scope(row.before)
    found: list[Phrase | None] = []
    for field in declared:
        if field.each == "person":
            found.append(_by_name(field, row, [seat], space="\N{NO-BREAK SPACE}"))
        else:
            boxes = (box for box in field.boxes(row.before) if box.seat == seat)
            found += (in_words(field, said, box, scope) for box in boxes)
    return [words for words in found if words]


def _by_name(
    field: Field[Any], row: Played, seats: Collection[int | None], space: str = " "
) -> Phrase | None:
    """Such as "Bid: Ann 3, Bob 0". A flag only names those who have it."""
    values, titles = getattr(row.entry.value, field.attribute), field.options(Scope(row.before))
    each = []
    for box in field.boxes(row.before):
        value = values[box.owner]
        if box.seat in seats and (field.required or value != field.blank):
            title = None if isinstance(field, Flag) else titles.get(value, value)
            each.append(joined([label_of(box.members), title], space))
    if not each:
        return None
    return phrase("%(what)s: %(value)s", what=field.label, value=joined(each, ", "))


def reminders(form: Form) -> dict[int | None, Phrase]:
    """By seat or by person, what the first step said, for the form of the second."""
    if not form.opened:
        return {}
    said = as_form(form.first_step, form.opened.value)
    found: dict[int | None, Phrase] = {}
    for field in form.first_step:
        for box in field.boxes(form.so_far) if field.each else ():
            if words := in_words(field, said, box, form.scope):
                found[box.owner] = joined([found.get(box.owner), words])
    return found


def seat_marks(form: Form) -> dict[int, Phrase]:
    """Each seat's mark. A form that serves any round has none, since they change."""
    seats = form.so_far.seats if form.exact else ()
    marks = {seat: form.book.seat_mark(seat, form.so_far) for seat in seats}
    return {seat: mark for seat, mark in marks.items() if mark}


def breakdown(book: AnyRulebook, row: Played | None) -> list[tuple[Phrase, dict[int, int]]]:
    """Each part of a round's scores, with its points by seat. With no round, they are blank."""
    seats = row.outcome.scores if row and book.breakdown and not row.entry.value.passed else ()
    counts = {seat: book.counts(seat, row.entry.value, row.outcome) for seat in seats if row}
    return [
        (title, {seat: own[key] for seat, own in counts.items()})
        for key, title in book.breakdown.items()
    ]


def described(sheet: RoundSheet, entry: Entry[Any], in_full: bool) -> Phrase:
    """An entry in a line. Unless `in_full`, it is summed up where its names would be too long."""
    row, book = played_on(sheet, entry), sheet.score.book
    scores, number = row.outcome.scores, row.before.number
    if isinstance(turn := entry.value, Turn):
        return phrase(
            "%(name)s · round %(n)s · %(points)s",
            name=sheet.players[turn.seat].label,
            n=number,
            points=row.outcome.summary or scores[turn.seat],
        )
    has_room = in_full or sum(len(p.label) for p in sheet.lineup) <= _LETTERS_BESIDE_UNDO
    if not entry.value.open:
        each_score = (
            joined([sheet.players[seat].label, scores[seat]], " ")
            for seat in sheet.order
            if seat in scores
        )
        told = row.outcome.summary or (joined(each_score) if has_room else n_scores(len(scores)))
    elif has_room:
        each = [field for field in book.fields(row.before.rules) if field.first and field.each]
        named = (_by_name(field, row, entry.value.seats) for field in each)
        told = joined([*first_step(book, row), *named])
    else:
        told = phrase("the bidding")
    return phrase("%(what)s: %(value)s", what=numbered(book.unit.one, number), value=told)


def heading(sheet: RoundSheet) -> Phrase:
    """Who plays, deals or starts. In a team the deal goes to each member in turn."""
    book, now = sheet.score.book, sheet.score.now
    if sheet.turn is None:
        return numbered(book.unit.one, now.number)
    player = sheet.players[sheet.turn]
    if sheet.scorer.takes_turns(sheet.rules):
        return phrase("%(name)s’s turn", name=player.label)
    member = player.members[(now.number - 1) // len(sheet.playing) % len(player.members)]
    return replace(book.turn_words, values={"name": label_of([member])})


def ending(book: AnyRulebook, rules: object) -> list[Phrase]:
    """The direction and the end, which most games leave to the engine to tell."""
    ends = []
    if target := book.target(rules):
        ends.append(
            phrase(
                "The game ends after the round in which a total reaches %(target)s.", target=target
            )
        )
        if not book.is_over(SoFar(rules, (), (), state=book.first_state), True, True):
            ends.append(phrase("If the lead is then shared, play goes on."))
    if rounds := book.agreed_rounds(rules):
        ends.append(
            counted(
                "The game ends after %(num)s round.", "The game ends after %(num)s rounds.", rounds
            )
        )
    lowest = book.lowest_wins(rules)
    wins = phrase("The lowest total wins.") if lowest else phrase("The highest total wins.")
    return [joined([wins, *ends], " ")] if ends else []
