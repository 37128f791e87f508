"""What is tapped on the form of a typed result, and the fields of `result_form` that it means.

Each person has a row. The first `regulars` rows are names to tick, and `playing` lists the ticked
ones. The other rows are typed.
"""

from typing import NamedTuple

from yams import names
from yams.games import TITLED_KIND, game_key_of, shelf
from yams.games.engine.fields import Fields
from yams.groups.standings import roster_of, standings_of
from yams.groups.views import result_form
from yams.models import Group
from yams.web.rendering import language
from yams.web.rendering.shelf import name_of

MOST_GAMES = 5  # to tap, before "Other game"
MOST_REGULARS = 9  # to tap, unless the table itself is larger
MOST_SUGGESTED = 100  # names, and titles

_TITLED = f"{TITLED_KIND}:"  # with a title after it, a value of `game`


class Games(NamedTuple):
    offered: list[tuple[str, str]]  # each value of `game`, with its title
    picked: str
    titles: list[str]  # suggested while one is typed


def meant(fields: Fields) -> Fields:
    if not fields.flag("page"):
        return fields
    if (game := fields.text("game")).startswith(_TITLED):
        fields = fields.plus(game=TITLED_KIND, title=game.removeprefix(_TITLED), lowest_wins="")
    fields = _without_absent(fields)
    if not fields.flag("in_teams"):
        fields = fields.plus(team=[])  # the page hides them, but still sends them
    match fields.text("outcome"):
        case "won":
            everyone = [row for row, name in enumerate(fields.all("name")) if names.tidy(name)]
            return fields.plus(together=1, winner=everyone)
        case "lost":
            return fields.plus(together=1, no_winner=1)
        case "nobody":
            return fields.plus(no_winner=1)
    return fields


def _without_absent(fields: Fields) -> Fields:
    """Their rows are left blank, so that the others keep their numbers."""
    regulars = range(len(fields.all("name")))[: max(fields.number("regulars") or 0, 0)]
    absent = set(map(str, regulars)) - set(fields.filled("playing"))
    blanked = {
        name: ["" if str(row) in absent else text for row, text in enumerate(fields.all(name))]
        for name in ("name", "total", "team")
    }
    return fields.plus(**blanked, winner=[r for r in fields.filled("winner") if r not in absent])


def shown(fields: Fields) -> Fields:
    """The inverse of `meant`."""
    if fields.flag("page"):
        return fields
    fields = fields.plus(in_teams=bool(fields.filled("team")))
    if fields.flag("no_winner"):
        return fields.plus(outcome="lost" if fields.flag("together") else "nobody")
    return fields.plus(outcome="won", winner=[]) if fields.flag("together") else fields


def members_of(group: Group | None) -> list[str]:
    """Those who play most come first."""
    rows = standings_of(group).overall.rows if group else []
    return [row.name for row in sorted(rows, key=lambda row: -row.games)[:MOST_SUGGESTED]]


def with_regulars(group: Group, fields: Fields) -> Fields:
    """The form's players become ticked names, followed by the group's other regulars."""
    table, member = fields.all("name"), roster_of(group).member
    seated = set(map(member, table))
    others = [name for name in members_of(group) if member(name) not in seated]
    listed = table + others[: max(MOST_REGULARS - len(table), 0)]
    return fields.plus(name=listed, regulars=len(listed), playing=[*range(len(table))])


def games_of(group: Group | None, fields: Fields) -> Games:
    """The group's most played, and then the shelf's first. The form's own game is among them."""
    known: dict[str, tuple[str, str]] = {}  # by key
    for game in standings_of(group).games[:MOST_SUGGESTED] if group else ():
        if (value := _value(result_form.game_fields(game.played))) != TITLED_KIND:
            known.setdefault(game.played.game_key, (value, language.say(game.played.title)))
    for key, item in shelf.listed().items():
        known.setdefault(key, (name_of(item), language.say(item.title)))
    offered = [*known.values()][:MOST_GAMES]
    own = known.get(game_key_of(_value(fields).removeprefix(_TITLED)))
    # A direction is chosen beside a typed title, so that title stays in its field.
    if fields.text("game") == TITLED_KIND and (fields.flag("page") or fields.text("lowest_wins")):
        own = None
    elif not own and _value(fields).startswith(_TITLED):
        own = _value(fields), names.isolated(_value(fields).removeprefix(_TITLED))
    if own and own not in offered:
        offered[-1] = own
    titles = [names.unisolated(title) for _, title in known.values()]
    return Games(offered, own[0] if own else TITLED_KIND, titles)


def _value(fields: Fields) -> str:
    game, title = fields.text("game"), fields.text("title")
    return _TITLED + title if game == TITLED_KIND and title else game
