"""A tournament, through the routes that programs can rely on."""

from tests.support.games import finish_short


def send(phone, group, entrants, rounds=3, size=2, **fields):
    """By default, each game is one round of Skyjo."""
    game = {} if "game" in fields else {"game": "skyjo", "limit": 1}
    plan = {"entrant": list(entrants), "tournament_rounds": rounds, "table_size": size}
    return phone.post(f"{group}/tournaments", **game | plan | fields)


def found(phone, entrants, group=None, **fields):
    """Returns its page. It starts even if there will be rematches."""
    fields.setdefault("rematches", 1)
    reply = send(phone, group or phone.post("/groups").location, entrants, **fields)
    assert reply.status == 303, reply.text
    return reply.location


def tables(phone, page):
    """From each sheet of the present round to its entrants."""
    found = phone.get(page).soup.select("[data-table]")
    return {each["data-table"]: [*map(int, each["data-entrants"].split())] for each in found}


def wins(phone, page):
    """By entrant, in order of rank."""
    rows = phone.get(page).soup.select("[data-entrant]")
    return {int(row["data-entrant"]): int(row["data-wins"]) for row in rows}


def play_table(phone, game, scores):
    assert phone.post(f"{game}/pen/take").location == game
    finish_short(phone, game, scores)


def play_round(phone, page, score=lambda entrant: entrant + 1):
    """By default, the entrant with the lowest number wins."""
    for game, entrants in tables(phone, page).items():
        play_table(phone, game, [score(entrant) for entrant in entrants])
