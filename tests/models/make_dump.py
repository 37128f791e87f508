"""Plays a few games with this release, and dumps them: python -m tests.models.make_dump

Run it once for each new format. A dump that was released is never made again.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from tests.support import club, tournaments
from tests.support.every_table import fill_other_tables
from tests.support.games import REFERENCE_ENTRIES, group_of, play, play_short
from tests.support.groups import id_in, result_of
from tests.support.phone import Phone
from yams import create_app
from yams.config import Settings
from yams.games.dice import rolls
from yams.models import clock, tokens
from yams.models.storage import schema

START = 1_800_000_000.0


def token(word):
    """Readable, in place of a random one."""
    return word.ljust(tokens.LENGTH, "0")


def phone_of(app, owner):
    phone = Phone(app)
    phone.cookie = f"yams={token(owner)}"
    return phone


def make_link(phone, path, word):
    with patch.object(tokens, "derive", lambda *_: token(word)):
        assert token(word) in phone.post(path).text


def play_with_one_pen(grace, liam, zoe):
    """Grace makes the group, and Liam starts its second game."""
    dice = grace.start("Grace", "Liam")
    group = group_of(grace, dice)
    play(grace, dice, REFERENCE_ENTRIES)
    grace.write(dice, seat=1, box="ones", choice=3, replace=1)

    skyjo = liam.post(f"{dice}/next", name=["grace", "Lee", "Zoe"], game="skyjo", limit=50).location
    liam.write(skyjo, score=[10, 24, 10], finisher=0)
    liam.write(skyjo, score=[1, 1, 1], finisher=0)
    liam.do(skyjo, "entries/erase", round=2)
    liam.do(skyjo, "players", name="علي", start=15)
    liam.do(skyjo, "players/2", name="Zoé")
    liam.write(skyjo, score=[-2, 30, 8, 9], finisher=0)

    names = ["Grace", "Liam", "Zoé", "علي", "Noé", "Eve"]
    tarot = grace.post(f"{skyjo}/next", name=names, game="tarot", misere=1).location
    deal = {"taker": 2, "partner": 1, "contract": "garde", "oudlers": 2, "points": "41,5"}
    grace.write(tarot, out=0, misere=4, poignee="simple", petit="attack", **deal)
    grace.write(tarot, contract="pass")
    grace.do(tarot, "players/5/leave")
    grace.do(tarot, "end")
    grace.do(tarot, "reopen")
    slam = {"contract": "prise", "oudlers": 3, "points": 91, "chelem": "unannounced_made"}
    grace.write(tarot, out=4, taker=2, **slam)
    grace.do(tarot, "end")

    house = grace.post(f"{tarot}/next", name=["Grace", "Zoé"]).location
    columns = {"column_order": ["free", "first"], "column_times": [1, 2]}
    grace.do(house, "rules", preset="american", five_kind=60, first_roll=5, **columns)
    grace.write(house, seat=0, box="five_kind", dice="44444", first=1)
    grace.write(house, seat=1, column=1, box="full_house", choice=1)
    grace.write(house, seat=0, box="fours", dice="44444")
    grace.write(house, seat=1, box="chance", points=17)
    grace.write(house, seat=0, box="ones", choice=2)
    grace.do(house, "undo")
    grace.do(house, "players/1/leave")
    grace.do(house, "players/1/return")
    grace.do(house, "order", seat=[1, 0])
    make_link(grace, f"{house}/pen/link", "pen")
    zoe.post(f"/pen/{token('pen')}")

    grace.post(f"{group}/name", name="Les Zèbres")
    grace.post(f"{group}/merge", member="Lee", into="Liam")
    make_link(grace, f"{group}/recovery", "recovery")
    result = grace.get(f"{dice}/share").link("r")
    games = {"dice": dice, "skyjo": skyjo, "tarot": tarot, "house": house}
    return games | {"group": group, "result": result}


def play_together(grace, liam, zoe):
    """A kept group of Grace's, where players write. Zoé's request for the pen is still open."""
    group = grace.post("/groups", name="Tuesdays", zone="Europe/Paris").location
    assert grace.post(f"{group}/keeping", keep=1).status == 303
    liam.join(grace, group)
    noted = {"date": "2021-05-04", "game": "yams", "name": ["Grace", "Liam"], "total": [200, 99]}
    assert liam.post(f"{group}/results", key="noted", note="Rain", **noted).status == 303

    names, seating = ["Grace", "Liam", "Zoé", "Noé"], {"group": id_in(group), "everyone": 1}
    teams = grace.start(*names, game="points", title="Cards", team=[1, 2, 1, 2], **seating)
    liam.post(f"{teams}/players/1/claim")
    liam.write(teams, seat=1, score="12+7-3")
    grace.write(teams, seat=0, score=5)
    liam.write(teams, seat=1, score=4)

    rolled = grace.start("Ann", "Bob", **seating)
    grace.do(rolled, "coach", coach=1)
    liam.post(f"{rolled}/players/0/claim")
    with patch.object(rolls, "draw", side_effect=["55521", "11153", "23456"]):
        liam.do(rolled, "roll", seat=0)
        liam.do(rolled, "roll", seat=0, keep="555")
        liam.write(rolled, seat=0, box="fives")
        grace.do(rolled, "roll", seat=1)

    tables = club.start(grace, club.draw(grace, group, ["Cy", "Di", "Ed"], game="skyjo"))
    [drawn] = set(tables) - {teams, rolled}
    old_links = fill_other_tables(grace, group, teams)
    make_link(grace, "/transfer", "transfer")
    assert zoe.post(f"{rolled}/pen/ask", name="Zoé").status == 303
    return {"club": group, "teams": teams, "rolled": rolled, "drawn": drawn} | old_links


def play_with_a_takeover(grace, liam, zoe, wait):
    """Zoé takes Liam's pen, and he puts the sheet back. His first result is not counted."""
    misplayed = play_short(liam, {"Cleo": 1, "Dan": 9})
    liam.do(misplayed, "winner", seat=1)
    group, uncounted = group_of(liam, misplayed), result_of(liam, misplayed)
    assert liam.post(f"{group}/results/choose", result=id_in(uncounted), counted=0).status == 303
    assert liam.post(f"{group}/keeping", keep=0).status == 303
    grace.join(liam, group)

    taken = liam.post(f"{misplayed}/next", name=["Cleo", "Dan"], game="points").location
    liam.write(taken, score=[20, 10])
    assert zoe.post(f"{taken}/pen/ask", name="Zoé").status == 303
    wait(61)
    assert zoe.post(f"{taken}/pen/take").status == 303
    zoe.write(taken, score=[0, 90])
    assert liam.post(f"{taken}/pen/back").status == 303
    assert liam.send(taken, "restore").status < 400
    return {"pair": group, "misplayed": misplayed, "uncounted": uncounted, "taken": taken}


def play_a_tournament(grace):
    """Five entrants. The lower number has won each table of round 1, and round 2 is drawn."""
    league = grace.post("/groups").location
    page = tournaments.found(grace, ["Ann", "Bob", "Cy", "Di", "Ed"], league)
    tournaments.play_round(grace, page)
    assert grace.post(f"{page}/rounds").location == page
    return {"league": league, "tournament": page}


def play_everything(app, wait):
    """Returns paths, by name."""
    phones = [phone_of(app, owner) for owner in ("grace", "liam", "zoe")]
    paths = play_with_one_pen(*phones) | play_a_tournament(phones[0])
    return paths | play_with_a_takeover(*phones, wait) | play_together(*phones)


def rename_invitation(connection, group_id, readable_id):
    """An invitation's token is derived from its group's id, which the dump replaces."""
    digest = tokens.digest(tokens.derive(readable_id, token("salt")))
    for (salt,) in connection.execute("SELECT salt FROM links").fetchall():
        connection.execute(
            "UPDATE links SET digest = ?, salt = ? WHERE digest = ?",
            (digest, token("salt"), tokens.digest(tokens.derive(group_id, salt))),
        )


def dump():
    now = START

    def wait(seconds):
        nonlocal now
        now += seconds

    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(clock, "now", lambda: now),
    ):
        settings = Settings(data=Path(folder), rate_limit=False)
        app = create_app(settings)
        app.before_request(lambda: wait(1))
        paths = play_everything(app, wait)
        with closing(sqlite3.connect(settings.sqlite_path)) as connection:
            for word in ("group", "club", "pair", "league"):
                rename_invitation(connection, id_in(paths[word]), token(word))
            sql = "\n".join(connection.iterdump())
    for word, path in paths.items():
        sql = sql.replace(path.rpartition("/")[2], token(word))
    return "".join(f"{line.rstrip()}\n" for line in sql.splitlines())


if __name__ == "__main__":
    text = dump()
    with (Path(__file__).parent / f"format_{schema.FORMAT}.sql").open(
        "x", encoding="utf-8"
    ) as file:
        file.write(text)
