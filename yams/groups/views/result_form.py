"""The form of a typed result: reading it, and filling it in from a stored result."""

import re
from datetime import date

from yams import names
from yams.config import EARLIEST_DAY
from yams.games import SCORERS, TITLED_KIND, game_key_of, read_scorer, rules_named, shelf
from yams.games.engine import teams
from yams.games.engine.fields import DASHES, Fields, whole_number
from yams.games.engine.ranking import Stated
from yams.games.engine.rounds.typed import read_sum
from yams.groups import notebook
from yams.groups.notebook import Noted, UsualRules
from yams.groups.statistics.tally import Played
from yams.groups.twins import refuse_merged
from yams.models import Group, Result, tokens
from yams.models.result import Line
from yams.phrases import Refusal
from yams.web.rendering import language
from yams.web.rendering.shelf import name_of

_KEY = re.compile(r"[!-~]{1,128}")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2} \d{3}")


def _field(name: str, row: int) -> str:
    """What a refusal calls one of the repeated fields."""
    return f"{name}-{row}"


def read_key(fields: Fields) -> str:
    """Back can bring our page again with its old key, so there the key covers all the fields."""
    if not _KEY.fullmatch(key := fields.text("key")):
        raise Refusal("This form is incomplete. Reload the page, and retry.")
    return tokens.digest(repr(sorted(fields.values.items()))) if fields.flag("page") else key


def read(group: Group, usual: UsualRules, fields: Fields, old: Result | None = None) -> Noted:
    """`old` is the result that is being changed."""
    day, played = read_day(group, fields), _read_game(usual, fields, old)
    seats = _read_seats(group, fields)
    if together := fields.flag("together"):
        _require_one_outcome(seats, fields)
    if old and played.lowest_wins == old.lowest_wins and _says_the_same(seats, fields, old):
        # An import may have stated places, which this form has no field for.
        pairs = zip(old.lines, seats, strict=True)
        lines = [line._replace(members=seat.members) for line, seat in pairs]
    else:
        _require_outcome(seats, fields)
        lines = notebook.lines_from(seats, played.lowest_wins, fields.flag("no_winner"))
    note, cut_short = notebook.read_note(fields.text("note")), bool(old and old.cut_short)
    return Noted(played, day, lines, note, together=together, cut_short=cut_short)


def read_day(group: Group, fields: Fields) -> date | None:
    if fields.flag("undated"):
        return None
    try:
        day = date.fromisoformat(fields.text("date"))
    except ValueError:
        raise Refusal("Pick the game’s date, or tick “No date”.", "date") from None
    if not EARLIEST_DAY <= day <= notebook.latest_day(group):
        raise Refusal("Check the year: a date is from 1900 to a year from now.", "date")
    return day


def _read_game(usual: UsualRules, fields: Fields, old: Result | None) -> Played:
    game, lowest_wins = fields.text("game"), None
    if game_key_of(game) not in shelf.listed():
        game = read_scorer(fields).kind
    if game == TITLED_KIND:
        game = names.tidy(fields.text("title")) or SCORERS[game].title.text
        if direction := fields.text("lowest_wins"):
            lowest_wins = fields.flag("lowest_wins")
            if not lowest_wins and direction not in ("0", "off", "false"):
                raise Refusal("Pick whether the highest or the lowest total wins.", "lowest_wins")
    if old and old.game_key == game_key_of(game) and lowest_wins in (None, old.lowest_wins):
        return Played.of(old)
    return usual.of(game, lowest_wins)


def _read_seats(group: Group, fields: Fields) -> list[Stated]:
    typed, totals = fields.all("name"), fields.all("total")
    seats = teams.read_seats(SCORERS[TITLED_KIND], fields)
    if not 0 < len(seats) <= notebook.MAX_SEATS:
        raise Refusal(
            "Type the first names of %(fewest)s to %(most)s players.",
            "name-0",
            fewest=1,
            most=notebook.MAX_SEATS,
        )
    rows = {name: row for row, name in enumerate(map(names.tidy, typed)) if name}
    refuse_merged(group, {name: _field("name", row) for name, row in rows.items()})
    scored = {row: text for row, text in enumerate(totals) if text.strip()}
    winners = set(map(whole_number, fields.filled("winner")))
    if nameless := scored.keys() - rows.values():
        raise Refusal(
            "A total has no name beside it. Type the name.", _field("name", min(nameless))
        )
    if winners - set(rows.values()):
        raise Refusal("The winner has to be one of the players.", "winner")

    def stated(members: teams.Members) -> Stated:
        own = [rows[name] for name in members]
        label = teams.label_of(members)
        totals = {_read_total(scored[row], row, label) for row in own if row in scored}
        if len(totals) > 1:
            raise Refusal("Partners share one total. Type it once.", _field("total", own[-1]))
        return Stated(members, next(iter(totals), None), won=not winners.isdisjoint(own))

    return [stated(members) for members in seats]


def _read_total(typed: str, row: int, label: str) -> int:
    """A notebook, like our French pages, writes a thousand as `1 000`."""
    text, field = " ".join(typed.translate(DASHES).split()), _field("total", row)
    if text == "-":
        raise Refusal("If %(name)s did not play, clear the name and the dash.", field, name=label)
    return read_sum(text.replace(" ", "") if _THOUSANDS.fullmatch(text) else text, field, label)


def _require_outcome(seats: list[Stated], fields: Fields) -> None:
    won, blank = any(seat.won for seat in seats), [seat for seat in seats if seat.total is None]
    if won and fields.flag("no_winner"):
        raise Refusal("Tick a winner, or that nobody won, but not both.", "winner")
    if won or fields.flag("no_winner") or not blank:
        return
    if len(blank) == len(seats):
        raise Refusal("Type the totals, or tick who won.", "winner")
    row = [*map(names.tidy, fields.all("name"))].index(blank[0].members[0])
    raise Refusal(
        "%(name)s has no total. Type it, tick who won, or clear the name of someone absent.",
        _field("total", row),
        name=teams.label_of(blank[0].members),
    )


def _require_one_outcome(seats: list[Stated], fields: Fields) -> None:
    if not fields.flag("no_winner") and not all(seat.won for seat in seats):
        raise Refusal("In a game played together, tick everyone, or that nobody won.", "winner")


def _says_the_same(seats: list[Stated], fields: Fields, old: Result) -> bool:
    before = [(seat.total, seat.won) for seat in _stated(old)]
    same_seats = before == [(seat.total, seat.won) for seat in seats]
    return same_seats and fields.flag("no_winner") == _has_no_winner(old.lines)


def _has_no_winner(lines: list[Line]) -> bool:
    return lines[0].rank != 1


def _stated(result: Result) -> list[Stated]:
    """Winners are ticked only where the totals would not give them, so that a new total decides."""
    lines = result.lines
    seats = [Stated(line.members, line.total) for line in lines]
    by_totals = {line.members: line.rank for line in notebook.lines_from(seats, result.lowest_wins)}
    if not result.together and all(
        line.total is not None and (line.rank == 1) == (by_totals[line.members] == 1)
        for line in lines
    ):
        return seats
    return [seat._replace(won=line.rank == 1) for seat, line in zip(seats, lines, strict=True)]


def day_fields(result: Result) -> Fields:
    return Fields.of(date=result.known_day, undated=not result.known_day)


def game_fields(played: Played) -> Fields:
    item = shelf.listed().get(played.game_key)
    if item and played.lowest_wins == Played.under(*rules_named(played.game_key)).lowest_wins:
        return Fields.of(game=name_of(item), title="")
    titled = played.kind == TITLED_KIND and played.title != SCORERS[TITLED_KIND].title
    title = names.unisolated(language.say(played.title)) if titled else ""
    return Fields.of(game=played.kind, title=title)


def fields_of(result: Result) -> Fields:
    """The inverse of `read`."""
    seats = _stated(result)
    people = [seat for seat in seats for _name in seat.members]
    return (
        game_fields(Played.of(result))
        .over(day_fields(result))
        .over(teams.fields_of([seat.members for seat in seats]))
        .plus(
            total=[seat.total for seat in people],
            winner=[row for row, seat in enumerate(people) if seat.won],
            no_winner=_has_no_winner(result.lines),
            together=result.together,
            note=result.note,
        )
    )
