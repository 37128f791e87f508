"""Tournaments as they are stored, for tests of what moves or deletes them."""

from sqlalchemy import func, select

from tests.support import tournaments
from tests.support.groups import id_in
from yams.models import Tournament, db
from yams.models.tournament import Follower, Match
from yams.tournaments.progress import load_round, progress_of

FIVE = ["Ann", "Bob", "Cy", "Di", "Zebulon"]


def half_played(phone, rounds=3, **fields):
    """Returns the group and the page. Round 1 is over, and nobody has begun round 2."""
    group = phone.post("/groups").location
    page = tournaments.found(phone, FIVE, group, rounds=rounds, **fields)
    tournaments.play_round(phone, page)
    assert phone.post(f"{page}/rounds").location == page
    return group, page


def type_scores(phone, page):
    """At each table of the present round, the first seat wins."""
    totals = {f"total-{n}": [1, 9] for n in range(1, len(tournaments.tables(phone, page)) + 1)}
    assert phone.post(f"{page}/scores", **totals).location == page


def pages_in(app, group):
    with app.app_context():
        query = select(Tournament.id).filter_by(group_id=id_in(group))
        return [f"/t/{each}" for each in db.session.scalars(query.order_by(Tournament.created_at))]


def state_of(app, page):
    """All that it shows, without its ids."""
    with app.app_context():
        progress = progress_of(Tournament.find(id_in(page)))
        rounds = (load_round(progress.tournament, n + 1)[0] for n in range(progress.round))
        tables = [[(t.seats, t.is_finished) for t in tables] for tables in rounds]
        return progress.entrants, tables, progress.rows, progress.champions


def rows(app):
    with app.app_context():
        models = Tournament, Match, Follower
        return [db.session.scalar(select(func.count()).select_from(model)) for model in models]
