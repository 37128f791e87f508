"""From an app's plays to games.

Nobody can mend a line of an export, so a flaw in it stops nothing: the play comes in without the
flawed value, or is left out, and the preview names it. Only a name can be mended there.
"""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from yams import names
from yams.config import EARLIEST_DAY
from yams.games.titled import MAX_TITLE
from yams.imports.apps.people import People
from yams.imports.apps.plays import Entrant, Export, Play
from yams.imports.apps.scores import total_of
from yams.imports.reading import Game, LeftOut, Options, Problem, Reading, Seat
from yams.imports.texts import MAX_SEATS, fitted, shortened, tidy
from yams.names import MAX_NOTE
from yams.phrases import Phrase, Refusal, phrase

MAX_PEOPLE = 100  # in one play, with its teams
MAX_QUANTITY = 100
MAX_GAMES = 20_000


def understand(export: Export, options: Options) -> Reading:
    reading, plays = Reading(remarks=list(export.remarks)), []
    for play in export.plays:
        if reason := _why_left_out(play):
            _mention(reading, play, reason)
        else:
            plays.append(play)
    if sum(play.quantity for play in plays) > MAX_GAMES:
        raise Refusal("An export holds at most %(most)s plays. Export fewer.", most=MAX_GAMES)
    people = People(plays)
    reading.names = people.labels
    reading.remarks += _remarks(plays, people)
    for play in plays:
        typed = map(options.renamed, people.of(play))
        try:
            members = names.read_all(tidy(name) or "?" for name in typed)
        except Refusal as refusal:
            reading.problems.append(Problem("", play.number, "", _label(play), refusal.reason))
            reading.unread += play.quantity
        else:
            reading.games += [_game(play, members, options.today, reading)] * play.quantity
    reading.left_out.sort(key=lambda each: each.line or 0)
    return reading


def _label(play: Play) -> str:
    return " · ".join(filter(None, (tidy(play.when[:10]), shortened(tidy(play.title), MAX_TITLE))))


def _mention(reading: Reading, play: Play, reason: Phrase) -> None:
    reading.left_out.append(LeftOut("", play.number, _label(play), reason))


def _why_left_out(play: Play) -> Phrase | None:
    if not play.entrants:
        return phrase("This play has no players.")
    if len(play.entrants) > MAX_PEOPLE or len(_sides(play)) > MAX_SEATS:
        return phrase("A game has at most %(most)s players.", most=MAX_SEATS)
    if play.quantity > MAX_QUANTITY:
        return phrase("This play is repeated more than %(most)s times.", most=MAX_QUANTITY)
    if not (title := tidy(play.title)):
        return phrase("This play names no game.")
    try:
        names.refuse_stacked_accents(title, "title")
    except Refusal as refusal:
        return refusal.reason
    return None


def _remarks(plays: list[Play], people: People) -> Iterator[Phrase]:
    if people.changed:
        yield phrase("Long names are shortened, and people who share a name are numbered.")
    if people.has_anonymous:
        yield phrase("An anonymous player is named “?”.")
    if not all(play.counted for play in plays):
        yield phrase("A play that the app leaves out of its statistics is listed, and not counted.")


def _is_together(play: Play) -> bool:
    """A co-operative game that only some have won had a traitor, so it was a contest."""
    entrants = play.entrants
    one_team = len(entrants) > 1 and all(e.team and e.team == entrants[0].team for e in entrants)
    return (play.cooperative or one_team) and len({each.won for each in entrants}) == 1


def _sides(play: Play) -> list[list[int]]:
    """The entrants of each seat, by their positions. Partners have the same outcome."""
    sides: dict[object, list[int]] = {}
    together = _is_together(play)
    for position, each in enumerate(play.entrants):
        side = (each.team, each.won) if each.team and not together else position
        sides.setdefault(side, []).append(position)
    return list(sides.values())


def _game(play: Play, members: list[str], today: date, reading: Reading) -> Game:
    day, hour = _moment(play.when)
    if not (day and EARLIEST_DAY <= day <= today + timedelta(days=365)):
        day, hour = None, None
        _mention(reading, play, phrase("It comes in with no date."))
    if names.length(note := tidy(play.note)) > MAX_NOTE:
        _mention(reading, play, phrase("Its note is cut to %(most)s characters.", most=MAX_NOTE))
    positions, together = _sides(play), _is_together(play)
    sides = [[play.entrants[n] for n in side] for side in positions]
    totals: list[int | None] = [None] * len(sides)
    try:
        totals = [_total(side) for side in sides]
    except Refusal as refusal:  # the other totals alone would rank this seat last
        _mention(reading, play, refusal.reason)
    ranks = [max(each.rank for each in side) for side in sides]
    ranked = not together and all(0 < rank <= MAX_PEOPLE for rank in ranks)
    seats = (
        Seat(tuple(members[n] for n in own), total, rank if ranked else None, side[0].won)
        for own, side, total, rank in zip(positions, sides, totals, ranks, strict=True)
    )
    return Game(
        "",
        play.number,
        day,
        fitted(tidy(play.title), MAX_TITLE),
        tuple(seats),
        fitted(note, MAX_NOTE),
        time=hour,
        together=together,
        counted=play.counted,
        cut_short=play.cut_short,
        lowest_wins=play.lowest_wins,
    )


def _moment(when: str) -> tuple[date | None, time | None]:
    try:
        moment = datetime.fromisoformat(when)
    except ValueError:
        return None, None
    return moment.date(), moment.time() if ":" in when else None


def _total(side: list[Entrant]) -> int | None:
    totals = set()
    for score in filter(None, (tidy(each.score) for each in side)):
        if (total := total_of(score)) is None:
            raise Refusal(
                "It comes in without its totals, since “%(score)s” is not a whole score.",
                score=names.isolated(shortened(score, 30)),
            )
        totals.add(total)
    if len(totals) > 1:
        raise Refusal("It comes in without its totals, since partners have different ones.")
    return next(iter(totals), None)
