"""Saying which entrant a device is, to be shown their table. The group must be locked."""

from sqlalchemy import delete, func, select

from yams.models.database import db
from yams.models.tournament import MAX_PEOPLE, Follower, Tournament
from yams.phrases import Refusal

MAX_FOLLOWERS = 10 * MAX_PEOPLE


def follow(tournament: Tournament, device: str, entrant: int | None) -> None:
    if entrant is None or entrant not in range(len(tournament.names)):
        raise Refusal("This name is not in the tournament. Tap one of those on its page.")
    forget(tournament, device)
    others = select(func.count()).select_from(Follower).filter_by(tournament_id=tournament.id)
    if (db.session.scalar(others) or 0) >= MAX_FOLLOWERS:
        raise Refusal("Too many phones follow this tournament. Look for your name in the draw.")
    db.session.add(Follower(tournament_id=tournament.id, device=device, entrant=entrant))


def forget(tournament: Tournament, device: str | None) -> None:
    db.session.execute(delete(Follower).filter_by(tournament_id=tournament.id, device=device))
