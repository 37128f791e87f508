"""Games that seat one member twice, under two names that the group has merged."""

from collections import Counter
from dataclasses import replace

from yams import names
from yams.imports.digest import SHOWN, Digest
from yams.imports.packed import Packed
from yams.imports.reading import Game, Problem
from yams.models import batches
from yams.models.group import Group
from yams.phrases import phrase

_ONE_MEMBER = phrase(
    "These names are one member of this group. Change one, or separate them under Manage."
)


def set_aside(group: Group, digest: Digest) -> Digest:
    """Such a game becomes a problem, like one that cannot be read."""
    if not group.aliases:
        return digest
    found: list[Problem] = []
    titles = Counter[str]()

    def is_sound(game: Game) -> bool:
        if twice := _of_one_member(group, game):
            found.append(Problem(game.sheet, game.line, "", ", ".join(twice), _ONE_MEMBER))
        else:
            titles[game.title] += 1
        return not twice

    games = Packed(pair for pair in batches.each(digest.games) if is_sound(pair[0]))
    reading = replace(
        digest.reading,
        problems=[*digest.reading.problems, *found][:SHOWN],
        unread=digest.reading.unread + len(found),
    )
    problems = digest.problems + len(found)
    return replace(digest, reading=reading, games=games, titles=titles, problems=problems)


def _of_one_member(group: Group, game: Game) -> tuple[str, ...]:
    seen: dict[str, str] = {}
    for name in (name for seat in game.seats for name in seat.members):
        key = names.identity(name)
        if (member := group.aliases.get(key, key)) in seen:
            return seen[member], name
        seen[member] = name
    return ()
