"""Who takes part: reading entrants as they are typed, and letting them come and go."""

import re
from collections.abc import Sequence

from yams import names
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.games.engine.teams import Members
from yams.groups.twins import refuse_merged
from yams.models.tournament import MAX_PEOPLE, Tournament
from yams.phrases import Refusal

FIELD = "entrant"
_BETWEEN_PARTNERS = re.compile(r"[&＆]| et ")


def typed_in(fields: Fields) -> list[Members]:
    """One to a line. A single line may be a pasted list, with commas."""
    lines = [line for text in fields.all(FIELD) for line in map(names.tidy, text.splitlines())]
    lines = names.spread([line for line in lines if line]) if len(lines) == 1 else lines
    _refuse_crowd(len(lines) - lines.count(""))
    return [_members(line) for line in lines if line]


def _members(line: str) -> Members:
    try:
        return tuple(names.read(part) for part in _BETWEEN_PARTNERS.split(line))
    except Refusal as refusal:
        start = names.isolated(line[: 2 * names.MAX_LENGTH])
        raise Refusal("“%(name)s…”: %(reason)s", FIELD, name=start, reason=refusal.reason) from None


def _refuse_crowd(people: int) -> None:
    if people > MAX_PEOPLE:
        raise Refusal(
            "A tournament takes up to %(most)s people, and this makes %(size)s.",
            FIELD,
            most=MAX_PEOPLE,
            size=people,
        )


def check(tournament: Tournament, new: Sequence[Members]) -> None:
    """Refuses entrants who cannot be added to those that it has."""
    known, people = teams.everyone(tournament.entrants), teams.everyone(new)
    _refuse_crowd(len(known) + len(people))
    seen = set(map(names.identity, known))
    for name in people:
        if names.identity(name) in seen:
            raise Refusal(
                "“%(name)s” is entered twice. If they are two people, add an initial to one.",
                FIELD,
                name=names.isolated(name),
            )
        seen.add(names.identity(name))
    refuse_merged(tournament.group, dict.fromkeys(people, FIELD), known)
    for members in new:
        _check_size(tournament, members)


def _check_size(tournament: Tournament, members: Members) -> None:
    allowed, label = teams.sizes(tournament.scorer), teams.label_of(members)
    if tournament.sides:
        if len(members) > 1:
            raise Refusal(
                "“%(name)s” is a team, but partners are drawn each round. Type one person a line.",
                FIELD,
                name=label,
            )
    elif len(members) not in allowed:
        if allowed[-1] == 1:
            raise Refusal(
                "“%(name)s” is a team, and %(game)s has no teams. Type one person a line.",
                FIELD,
                name=label,
                game=tournament.game_title,
            )
        if len(allowed) == 1:
            raise Refusal(
                "“%(name)s” is not a team of %(size)s. Type each team on one line.",
                FIELD,
                name=label,
                size=allowed[0],
            )
        raise Refusal(
            "“%(name)s” is too large: a team has at most %(most)s players.",
            FIELD,
            name=label,
            most=allowed[-1],
        )


def add_late(tournament: Tournament, late: Sequence[Members], known: int | None) -> None:
    """Typing someone who had withdrawn brings them back.

    `known` is how many entrants the form knew of, so that a second tap adds nobody.
    """
    if not late:
        raise Refusal("Type who has come, one entrant a line.", FIELD)
    entrants, keys = tournament.entrants, tournament.group.member_keys
    if known is not None and entrants[known:] == list(late):
        return
    away = {frozenset(keys(entrants[number])): number for number in tournament.withdrawn}
    new = [members for members in late if frozenset(keys(members)) not in away]
    back = {away.get(frozenset(keys(members))) for members in late}
    check(tournament, new)
    tournament.names = [*tournament.names, *map(teams.store, new)]
    tournament.withdrawn = [number for number in tournament.withdrawn if number not in back]
    tournament.version += 1


def set_withdrawn(tournament: Tournament, entrant: int | None, withdrawn: bool) -> None:
    """It holds from the next draw on. A table that is already drawn stays as it is."""
    if entrant is None or entrant not in range(len(tournament.names)):
        raise Refusal("Pick one of the entrants.", "who")
    others = set(tournament.withdrawn) - {entrant}
    tournament.withdrawn = sorted(others | {entrant} if withdrawn else others)
    tournament.version += 1
