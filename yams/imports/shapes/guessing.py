"""The role of each column, from its header and from what it holds."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from yams import names
from yams.games import SCORERS
from yams.imports.reading import Role
from yams.imports.shapes import cells, dates, words
from yams.imports.shapes.grid import Row

_SAMPLE = 300  # cells of a column
_MEASURE = re.compile(r"[€$£]\s?[\d.,]+|[-+]?[\d.,]+\s?(?:[€$£%]|min|mn|h\s?\d*)|\d+:\d\d")
_TITLES_IN_DIGITS = ("421", "10000")


@dataclass
class Field:
    """A column, while its role is worked out."""

    index: int
    typed: str  # its header; empty if it has none
    label: str  # see `Column.header`
    values: list[str] = field(default_factory=list)
    role: Role = Role.IGNORED
    chosen: bool = False  # by the person who imports

    def share(self, test: Callable[[str], object]) -> float:
        """Of its first cells that say something."""
        filled = list(islice((text for text in self.values if not cells.is_absent(text)), _SAMPLE))
        return sum(bool(test(text)) for text in filled) / len(filled) if filled else 0

    def says(self, known: frozenset[str]) -> bool:
        return bool(words.of(self.typed) & known)


def having(fields: list[Field], *roles: Role) -> list[Field]:
    return [field for field in fields if field.role in roles]


def guess(fields: list[Field], rows: list[Row]) -> None:
    """Gives a role to each column for which none was chosen."""
    free = [field for field in fields if not field.chosen]
    taken = {field.role for field in fields if field.chosen} - {Role.PLAYER, Role.EVENING}
    for each in free:
        role = _alone(each)
        each.role = Role.IGNORED if role in taken else role
    unknown = [f for f in free if f.role is Role.IGNORED and not words.role_of(f.typed)]
    _leave_to_best(
        fields, Role.DATE, lambda f: bool(words.role_of(f.typed)) + 2 * f.share(dates.spell)
    )
    _leave_to_best(fields, Role.GAME, lambda f: -len(words.of(f.typed)))
    _leave_to_best(fields, Role.WINNER, lambda f: -len(words.of(f.typed)))
    if not all(f.says(words.TABLES | words.ROUNDS) for f in having(fields, Role.MATCH)):
        _ignore([f for f in having(fields, Role.MATCH) if f.says(words.ROUNDS)])
    if _has_evenings(fields, unknown):
        return
    _ignore(having(fields, Role.EVENING))
    if any(field.chosen for field in having(fields, Role.PLAYER)):
        _ignore(having(fields, Role.NAME))
    _ignore(_naming_players(fields))
    if not having(fields, Role.NAME):
        _find_players(fields, unknown, rows)
    if having(fields, Role.NAME):
        _settle_rows_of_players(fields)


def _alone(field: Field) -> Role:
    role, numbers = words.role_of(field.typed), field.share(cells.is_number)
    if numbers and (dates.is_date(field.typed) or dates.lacks_year(field.typed)):
        return Role.EVENING
    if numbers and words.is_numbered(field.typed) and not _counts_up(field):
        return Role.EVENING if role or field.typed.isdecimal() else Role.PLAYER
    dated = field.share(lambda text: dates.is_date(text) or dates.lacks_year(text))
    if dated > 0.5 and role in (None, Role.DATE, Role.MATCH, Role.GAME, Role.IGNORED):
        return Role.DATE
    if not field.values:
        return role if role in (Role.TOTAL, Role.RANK, Role.WINNER, Role.DATE) else Role.IGNORED
    if not numbers and words.place_of(field.typed):
        return Role.NAME
    match role:
        case None if not field.typed and field.share(words.is_numbered) == 1:
            return Role.MATCH if _counts_up(field) or not numbers else Role.PLAYER
        case None if field.share(lambda text: cells.fold(text) in SCORERS) >= 0.5:
            return Role.GAME
        case None:
            return Role.PLAYER if _holds_scores(field) else Role.IGNORED
        case Role.DATE if not field.says(frozenset(["date"])) and not field.share(dates.spell):
            return Role.MATCH
        case Role.GAME if field.share(words.is_numbered) > 0.5:
            return Role.GAME if field.values[0] in _TITLES_IN_DIGITS else Role.MATCH
        case Role.RANK if field.says(frozenset(["place"])) and not field.share(_is_place):
            return Role.IGNORED  # where they played
        case Role.TOTAL if field.share(cells.is_ordinal) > 0.5:
            return Role.RANK
        case Role.TOTAL if not numbers and field.share(_is_verdict) > 0.5:
            return Role.WINNER
        case Role.WINNER if words.of(field.typed) == words.VICTORY and field.share(_is_total) > 0.5:
            return Role.PLAYER
        case Role.NAME if numbers > 0.5 and any(map(str.isdecimal, words.of(field.typed))):
            return Role.PLAYER  # Player 1
        case Role.NAME | Role.NOTE if numbers == 1:
            return Role.IGNORED
    return role


def _is_verdict(text: str) -> bool:
    return cells.won_in_words(text) is not None or cells.fold(text) in cells.DRAWS


def _is_total(text: str) -> bool:
    """A number other than the 0 or 1 of a column of wins."""
    return cells.is_number(text) and cells.won(text) is None


def _is_place(text: str) -> bool:
    return cells.is_number(text) or bool(cells.place_in(text))


def _holds_scores(field: Field) -> bool:
    """A rare guest's column may be mostly crosses, for the games that they missed."""
    crossed = field.share(cells.is_tick) > 0.5 and any(map(cells.is_number, field.values))
    return crossed or field.share(_is_outcome) >= 0.25


def _is_outcome(text: str) -> bool:
    """A mistyped score counts, so that it is reported and its player is not dropped."""
    if _MEASURE.fullmatch(text[: cells.LONGEST]):
        return False
    mistyped = text.startswith("#") or (len(text) <= 6 and any(map(str.isdecimal, text)))
    return mistyped or cells.is_number(text) or cells.is_ordinal(text)


def _counts_up(field: Field) -> bool:
    numbers = [int(text) for text in field.values[:_SAMPLE] if text.isdecimal() and len(text) < 7]
    from_0_or_1 = [list(range(first, first + len(numbers))) for first in (0, 1)]
    return len(numbers) > 1 and numbers in from_0_or_1 and field.index == 0


def _ignore(fields: list[Field]) -> None:
    for each in fields:
        if not each.chosen:
            each.role = Role.IGNORED


def _leave_to_best(fields: list[Field], role: Role, merit: Callable[[Field], float]) -> None:
    if rivals := having(fields, role):
        best = max(rivals, key=merit)
        _ignore([field for field in rivals if field is not best])


def _texts(unknown: list[Field]) -> list[Field]:
    return [field for field in unknown if field.values and field.role is Role.IGNORED]


def _has_evenings(fields: list[Field], unknown: list[Field]) -> bool:
    """A row for each player, and a column for each evening or game."""
    evenings = having(fields, Role.EVENING)
    chosen = any(field.chosen for field in evenings)
    if not evenings or (
        having(fields, Role.DATE, Role.MATCH)
        and not chosen
        and not any(dates.is_date(field.typed) for field in evenings)
    ):
        return False
    if not having(fields, Role.NAME):
        corners = [f for f in having(fields, Role.DATE) if not (f.chosen or f.share(dates.spell))]
        if not (candidates := _texts(unknown) + corners):
            return False
        candidates[0].role = Role.NAME
    for each in fields:
        undated = each.typed and dates.is_unknown(each.typed)
        if not each.chosen and (undated or (each.role is Role.PLAYER and each.typed[:1].isdigit())):
            each.role = Role.EVENING
    _ignore([field for field in fields if field.role not in (Role.NAME, Role.EVENING)])
    return True


def _people(fields: list[Field]) -> set[str]:
    return {cells.fold(field.typed) for field in having(fields, Role.PLAYER) if field.typed}


def _naming_players(fields: list[Field]) -> list[Field]:
    """Columns of names that repeat the headers: who started, or standings beside the games."""
    people = _people(fields)
    named = having(fields, Role.NAME) if len(people) > 1 else []
    return [field for field in named if field.share(lambda text: cells.fold(text) in people) > 0.5]


def _find_players(fields: list[Field], unknown: list[Field], rows: list[Row]) -> None:
    """With no column of names, the headers are names, or one column of text holds them."""
    totals = [field for field in having(fields, Role.TOTAL) if not field.chosen]
    seated = _people(fields)  # `Total Ann`, beside `Ann`, is her running total
    named = [
        field
        for field in totals
        if (name := words.person_in(field.typed))
        and not (words.role_of(name) or cells.fold(name) in seated)
    ]
    if len(named) + len(having(fields, Role.PLAYER)) > 1 and (
        len(named) > 1 or len(having(fields, Role.PLAYER)) < 2
    ):
        for each in named:
            each.role = Role.PLAYER
    texts = [field for field in _texts(unknown) if field.typed]
    players = having(fields, Role.PLAYER)
    if len(players) < 2 and len(texts) == 1 and having(fields, Role.TOTAL, Role.RANK):
        texts[0].role = Role.NAME
        return
    for each in texts:
        outcomes = each.share(lambda text: _is_verdict(text) or cells.is_tick(text))
        # Beside a lone player, a column of text is more likely a player with unreadable scores.
        if (outcomes > 0.5 and len(players) < 2) or (len(players) == len(texts) == 1):
            each.role = Role.PLAYER
    players = having(fields, Role.PLAYER)
    if not players:
        return
    _ignore([field for field in _suspects(players) if _is_worked_out(field, players, rows)])
    people = {names.identity(words.person_in(field.typed)) for field in players}
    ranks = having(fields, Role.RANK)
    _ignore(
        [field for field in ranks if names.identity(words.person_in(field.typed)) not in people]
    )
    _ignore(having(fields, Role.TOTAL, Role.TEAM))


def _suspects(players: list[Field]) -> list[Field]:
    return [field for field in players if not field.typed or field.says(words.EXTREMES)][:3]


def _is_worked_out(field: Field, players: list[Field], rows: list[Row]) -> bool:
    """Whether it holds the sum, the best or the worst of the players' scores."""
    others = {f.index for f in players} - {f.index for f in _suspects(players)}
    rules: list[Callable[[list[int]], int]] = [sum, max, min]
    compared = False
    for row in rows[:_SAMPLE]:
        whole = {n: int(t) for n, t in row.cells.items() if len(t) < 8 and cells.is_whole(t)}
        scores = [score for column, score in whole.items() if column in others]
        if field.index in whole and scores:
            compared = compared or len(scores) > 1
            rules = [rule for rule in rules if rule(scores) == whole[field.index]]
    return compared and bool(rules)


def _settle_rows_of_players(fields: list[Field]) -> None:
    _ignore(having(fields, Role.PLAYER))
    if len(columns := name_columns(fields)) > 1:  # Player 1, Score 1, Player 2, Score 2
        totals = having(fields, Role.TOTAL)
        if having(columns, Role.WINNER) and len(totals) == 1:
            _ignore(totals)  # such as 21-15, which is no one player's
        return
    for role in (Role.TOTAL, Role.RANK):
        rivals = [field for field in having(fields, role) if field.values]
        likely = [field for field in rivals if field.says(words.FINAL)] or [
            field for field in rivals if len(words.of(field.typed)) == 1
        ]
        if len(likely or rivals) == 1:
            _ignore([field for field in having(fields, role) if field is not (likely or rivals)[0]])


def name_columns(fields: list[Field]) -> list[Field]:
    """One for each seat of a row. The winners' is one of them if the others name who lost."""
    named = having(fields, Role.NAME)
    if named and all(f.says(words.LOSERS) or (words.place_of(f.typed) or 1) > 1 for f in named):
        return having(fields, Role.WINNER, Role.NAME)
    return named[:1] if _is_full_name(named) else named


def _is_full_name(fields: list[Field]) -> bool:
    """Whether these are a column of first names and one of last names."""
    firsts = [field for field in fields if field.says(words.FIRST_NAMES)]
    lasts = [f for f in fields if f.says(words.LAST_NAMES) and not f.says(words.FIRST_NAMES)]
    return len(fields) == 2 and len(firsts) == len(lasts) == 1
