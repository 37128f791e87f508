"""A group's history, made in a few lines."""

from tests.support.games import group_of, play_short
from tests.support.reading import attributes
from yams.hosting import purging


def evening(phone, *totals):
    """Games of Skyjo in a new group, each from its totals. Returns the group, then the games."""
    games = [play_short(phone, totals[0])]
    group = group_of(phone, games[0])
    games += [play_short(phone, later, group=id_in(group)) for later in totals[1:]]
    return group, *games


def purge(app):
    with app.app_context():
        return purging.purge()


def id_in(path):
    return path.rpartition("/")[2]


def result_of(phone, game):
    return phone.get(f"{game}/share").link("r")


def remove_latest_result(creator, group):
    latest = attributes(creator.get(f"{group}/results"), 'button[name="result"]', "value")[0]
    assert creator.post(f"{group}/results/remove", result=latest).location == group


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.glob("yams.sqlite3*")).lower()
