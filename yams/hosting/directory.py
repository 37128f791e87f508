"""Every group, for whoever runs the server. No page may show this."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from sqlalchemy import func, select

from yams.access import private_links
from yams.models import tokens
from yams.models.database import db, transaction
from yams.models.game import Game
from yams.models.group import Group
from yams.models.import_record import Import
from yams.play import recent

_CODE_LENGTH = 8


class Listed(NamedTuple):
    id: str
    title: str  # its name, or else its latest players; empty if it has neither
    last_played: date

    @property
    def code(self) -> str:
        """Names the group without giving away its id, which is a link to its history."""
        return tokens.digest(self.id)[:_CODE_LENGTH]


def groups() -> Iterator[Listed]:
    """The latest played first."""
    last_game = select(func.max(Game.played_at)).where(Game.group_id == Group.id).scalar_subquery()
    shown = Group.id.not_in(select(Import.id))  # an import's hidden sheets wait in a group
    query = select(Group.id).where(shown)
    query = query.order_by(func.coalesce(last_game, Group.played_at).desc(), Group.id)
    for group in filter(None, map(Group.lookup, db.session.scalars(query).all())):
        title = group.name or ", ".join(recent.latest_names(group))
        yield Listed(group.id, title, date.fromtimestamp(group.load_last_played()))


def make_private_link(listed: Listed) -> str:
    """Returns the link's path."""
    with transaction():
        return f"/transfer/{private_links.issue_for_group(Group.find(listed.id, lock=True))}"
