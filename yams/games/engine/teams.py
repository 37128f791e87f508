"""Teams: several names on one seat. Someone who plays alone is a seat with one member."""

import random
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import Annotated

from msgspec import Meta

from yams import names
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer
from yams.phrases import Phrase, Refusal, phrase

MAX_MEMBERS = 4

Members = tuple[str, ...]
# A seat in JSON: a name, or a team's list of names.
Stored = str | Annotated[list[str], Meta(min_length=2, max_length=MAX_MEMBERS)]
Pairing = frozenset[frozenset[str]]


def name_of(members: Iterable[str]) -> str:
    return " & ".join(members)


def label_of(members: Iterable[str]) -> str:
    """The name, safe to put in a sentence."""
    return name_of(map(names.isolated, members))


def subject_of(members: Members) -> Phrase:
    """The name at the start of a sentence, where it takes a verb in the singular."""
    if len(members) > 1:
        return phrase("The team %(names)s", names=label_of(members))
    return Phrase("%(name)s", {"name": label_of(members)})


def load(stored: Stored) -> Members:
    return (stored,) if isinstance(stored, str) else tuple(stored)


def store(members: Members) -> Stored:
    return list(members) if len(members) > 1 else members[0]


def everyone(seats: Iterable[Members]) -> list[str]:
    return [name for members in seats for name in members]


def renamed(now: Iterable[Members], at_first: Iterable[Stored]) -> dict[str, str]:
    """From each name that was changed on a sheet to the one that the game started with."""
    seats = zip(now, map(load, at_first), strict=False)
    pairs = (pair for members, first in seats for pair in zip(members, first, strict=False))
    return {name: first for name, first in pairs if name != first}


def pairing(seats: Iterable[Members]) -> Pairing:
    """Who plays with whom, whatever the order."""
    return frozenset(frozenset(map(names.identity, members)) for members in seats)


def refuse_twins(members: Members, others: Sequence[Members], field: str = "name") -> None:
    """No two people on a sheet have the same name, and no two columns."""
    for name in members:
        names.refuse_twin(name, everyone(others), field)
    names.refuse_twin(name_of(members), map(name_of, others), field)


def sizes(scorer: AnyScorer) -> range:
    """How many names a seat of this game may have."""
    if scorer.team_size:
        return range(scorer.team_size, scorer.team_size + 1)
    return range(1, (MAX_MEMBERS if scorer.takes_teams else 1) + 1)


def wrong_headcount(scorer: AnyScorer, people: int, field: str | None = None) -> Refusal:
    """For a game that is always played in teams."""
    return Refusal(
        "%(game)s takes %(players)s players, in teams of %(size)s, and this makes %(people)s.",
        field,
        game=scorer.title,
        players=scorer.seats[0] * scorer.team_size,
        size=scorer.team_size,
        people=people,
    )


def check_table_size(scorer: AnyScorer, size: int) -> None:
    if size not in scorer.seats:
        if scorer.team_size:
            raise wrong_headcount(scorer, size * scorer.team_size)
        raise Refusal(
            "%(game)s takes %(fewest)s to %(most)s players, and this makes %(size)s.",
            game=scorer.title,
            fewest=scorer.seats[0],
            most=scorer.seats[-1],
            size=size,
        )


def read_seats(scorer: AnyScorer, fields: Fields) -> list[Members]:
    """The seats of a new game: names with the same `team` share one, if the game has teams."""
    count = len(fields.filled("name"))
    if scorer.team_size and count:
        if count != scorer.seats[0] * scorer.team_size:
            raise wrong_headcount(scorer, count)
        fields = in_alternate_teams(fields, scorer.seats[0])
    typed, teams = fields.all("name"), fields.all("team")
    if count > scorer.seats[-1] * MAX_MEMBERS:
        check_table_size(scorer, count)  # before reading them, which compares every two names
    read = iter(names.read_all(typed))
    if not (sizes(scorer)[-1] > 1 and fields.filled("team")):
        return [(name,) for name in read]
    if len(teams) != len(typed):
        raise Refusal("The teams do not match the names. Pick each player’s team again.")
    seats: dict[str | int, Members] = {}
    for position, (text, team) in enumerate(zip(typed, teams, strict=True)):
        if names.tidy(text):
            key = team.strip() or position
            seats[key] = (*seats.get(key, ()), next(read))
            _check_size(seats[key], f"name-{position}")
    found = list(seats.values())
    for seat, members in enumerate(found):
        _check_fixed_size(scorer, members, "team")
        names.refuse_twin(name_of(members), map(name_of, found[:seat]), "team")
    return found


def in_alternate_teams(fields: Fields, count: int) -> Fields:
    """A form that gives no teams gets these: partners sit apart, as they do around a table."""
    if fields.filled("team"):
        return fields
    turns = cycle(range(1, count + 1))
    return fields.plus(team=[next(turns) if name.strip() else "" for name in fields.all("name")])


def fields_of(seats: Sequence[Members]) -> Fields:
    """The inverse of `read_seats`."""
    teams = [number for number, members in enumerate(seats, 1) for _name in members]
    return Fields.of(name=everyone(seats), team=teams if len(teams) > len(seats) else None)


def member_field(position: int) -> str:
    """What a refusal calls one of the fields of a seat's names."""
    return f"name-{position}" if position else "name"


def read_members(scorer: AnyScorer, fields: Fields, others: Sequence[Members]) -> Members:
    """The names of one seat, blanks left out."""
    members: Members = ()
    for position, text in enumerate(fields.all("name") if sizes(scorer)[-1] > 1 else ()):
        if names.tidy(text):
            field = member_field(position)
            name = names.read(text, field)
            names.refuse_twin(name, everyone([*others, members]), field)
            members += (name,)
            _check_size(members, field)
    members = members or (names.read(fields.text("name")),)
    _check_fixed_size(scorer, members, "name")
    refuse_twins(members, others)
    return members


def _check_fixed_size(scorer: AnyScorer, members: Members, field: str) -> None:
    if scorer.team_size and len(members) != scorer.team_size:
        raise Refusal(
            "In this game, each team has exactly %(size)s players.", field, size=scorer.team_size
        )


def _check_size(members: Members, field: str) -> None:
    if len(members) > MAX_MEMBERS:
        raise Refusal("A team has at most %(most)s players.", field, most=MAX_MEMBERS)


def can_be_drawn(seats: Sequence[Members]) -> bool:
    """Whether these people can make other teams of the same sizes."""
    return 1 < len(seats) < len(everyone(seats))


def draw(seats: Sequence[Members], unlike: Pairing) -> list[Members]:
    """Random teams of the same sizes. `can_be_drawn` must hold, or there may be no other."""
    people = everyone(seats)
    while True:
        random.SystemRandom().shuffle(people)
        hat = iter(people)
        drawn = [tuple(islice(hat, len(members))) for members in seats]
        if pairing(drawn) != unlike:
            return drawn
