"""Where the home page leads a club's phones: to the tournament that is on, or to the next one."""

from typing import NamedTuple

from sqlalchemy import func, select

from yams.models.database import db
from yams.models.game import EVENING, Game
from yams.models.group import Group
from yams.models.history import latest_result
from yams.models.tournament import Follower, Tournament
from yams.play.recent import MAX_LEADING, Recent
from yams.tournaments import evening, listing
from yams.tournaments.listing import Listed


class Shortcuts(NamedTuple):
    current: list[Listed]
    # By the id of each group whose latest play was a draw. It replaces playing a table again.
    last: dict[str, Tournament]


def shortcuts(device: str | None, recent: Recent) -> Shortcuts:
    groups = [known.group for known in recent.groups[:MAX_LEADING] if known.member]
    last = {group.id: drawn for group in groups if (drawn := _last_play(group))}
    known = dict.fromkeys([*_followed_by(device), *last.values()])
    return Shortcuts([listing.listed(each) for each in known if _is_on(each)][:MAX_LEADING], last)


def _is_on(tournament: Tournament) -> bool:
    """One that ended tonight still has its podium to show."""
    if evening.is_tonights(tournament):
        return True
    return not tournament.is_evening and listing.listed(tournament).in_progress


def _followed_by(device: str | None) -> list[Tournament]:
    if not device:
        return []
    query = select(Tournament.id).join(Follower).where(Follower.device == device)
    ids = db.session.scalars(query.order_by(Tournament.drawn_at.desc()).limit(MAX_LEADING)).all()
    return [tournament for tournament in map(Tournament.lookup, ids) if tournament]


def _last_play(group: Group) -> Tournament | None:
    """Its latest draw, unless it has played since. A game on the side that evening is not since."""
    if not (tournament := listing.last_drawn(group)):
        return None
    undrawn = select(func.max(Game.created_at)).filter_by(group_id=group.id, tournament_id=None)
    result = latest_result(group)
    started_at = max(db.session.scalar(undrawn) or 0, result.started_at if result else 0)
    return tournament if started_at < tournament.drawn_at + EVENING else None
