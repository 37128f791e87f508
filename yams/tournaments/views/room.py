"""The parts of a tournament's page and big screen that follow it live."""

from dataclasses import dataclass
from typing import NamedTuple

from flask import get_template_attribute, render_template
from markupsafe import Markup

from yams.games.engine import teams
from yams.models import Tournament, db, tokens
from yams.models.cache import Cache
from yams.models.database import release_connection
from yams.models.tournament import Follower
from yams.tournaments import notices
from yams.tournaments.notices import Notice
from yams.tournaments.progress import progress_of, revision
from yams.tournaments.ranking import Figure, Row
from yams.web.incoming.devices import device
from yams.web.rendering import language


class Part(NamedTuple):
    html: Markup
    digest: str  # by which a page says that it has this already

    @staticmethod
    def of(html: str) -> "Part":
        return Part(Markup(html), tokens.digest(html)[:8])


@dataclass(frozen=True)
class Room:
    """What every viewer of one kind and language gets. It names no device."""

    parts: dict[str, Part]
    # A device's own part is made from the rest.
    entrants: list[teams.Members]
    tables: dict[int, Notice]  # by entrant
    byes: list[int]
    rows: dict[int, Row]  # by entrant; empty until there is a result
    figure: Figure
    is_over: bool


class View(NamedTuple):
    """What decides a viewer's shared parts. A poll that finds it unchanged does nothing more."""

    tournament_id: str
    revision: str
    language: str
    screen: bool
    welcome: bool
    organiser: bool

    @staticmethod
    def of(tournament: Tournament, screen: bool) -> "View":
        welcome = not screen and tournament.welcomes(device())
        organiser = not screen and tournament.is_run_by(device())
        now = revision(tournament)
        return View(tournament.id, now, language.current(), screen, welcome, organiser)

    @property
    def digest(self) -> str:
        return tokens.digest(repr(self))[:12]


# Every phone in the room asks after each entry. The capacity is in characters.
_rooms = Cache[Room](
    "yams.rooms", 2_000_000, lambda room: sum(len(part.html) for part in room.parts.values())
)


def parts_for(tournament: Tournament, view: View) -> dict[str, Part]:
    """By the id of the element that holds each."""
    entrant = None if view.screen else followed(tournament)
    release_connection()  # the request that this one waits for may need it
    room = _rooms.get_or_make(view, lambda: _render(tournament, view))
    parts = dict(room.parts)
    if entrant is not None:
        own = get_template_attribute("tournaments/mine.html", "own_table")
        parts["mine"] = Part.of(own(tournament, room, entrant))
    return parts


def followed(tournament: Tournament) -> int | None:
    """The entrant that this device has said that it is."""
    follower = db.session.get(Follower, (tournament.id, device())) if device() else None
    return follower.entrant if follower else None


def _render(tournament: Tournament, view: View) -> Room:
    progress = progress_of(tournament)
    tables = [notices.of(table, view.welcome) for table in progress.tables]
    names = ["hall"] if view.screen else ["heading", "mine", "panel", "tables", "standings"]
    context = {"tournament": tournament, "progress": progress, "tables": tables, "view": view}
    templates = {name: f"tournaments/live/{name}.html" for name in names}
    parts = {name: Part.of(render_template(path, **context)) for name, path in templates.items()}
    return Room(
        parts,
        progress.entrants,
        {entrant: table for table in tables for entrant in table.entrants},
        progress.byes,
        {row.entrant: row for row in progress.rows if progress.is_ranked},
        progress.figures[0],
        progress.is_over,
    )
