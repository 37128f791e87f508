"""A group with something of everything, and moving it."""

import json
import re
from io import BytesIO

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.support import club
from tests.support.games import REFERENCE_ENTRIES, play, play_short
from tests.support.groups import id_in, remove_latest_result
from tests.support.phone import Phone
from tests.support.reading import attributes
from tests.support.scene import ENTRIES, NAMES


def send(phone, group, data, **fields):
    file = FileStorage(BytesIO(data), "archive.json")
    boundary, body = encode_multipart({"file": file, **fields})
    headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    return phone.request("POST", f"{group}/import", body, headers)


def moved(phone, data):
    group = phone.post("/groups").location
    assert send(phone, group, data, confirm="1").location in (group, f"{group}?all=1")
    return group


def archive_of(phone, group):
    return json.loads(phone.get(f"{group}/archive.json").body)


def only_sheet(phone, group):
    """The path of the group's one finished game."""
    [path] = set(re.findall(r"/g/[A-Za-z0-9]{16,}", phone.get(f"{group}/results").text))
    return path


def without_ids(text):
    return re.sub(r"(?<![A-Za-z0-9])[A-Za-z0-9]{18}(?![A-Za-z0-9])", "ID", text)


def leave_latest_uncounted(phone, group):
    latest = attributes(phone.get(f"{group}/results"), 'button[name="result"]', "value")[0]
    assert phone.post(f"{group}/results/choose", result=latest, counted=0).status == 303


def taken_over_and_restored(phone, other, group, clock):
    """A game at 1 to 2, which `other` had brought to 51 to 52."""
    game = phone.start("Ann", "Bob", game="points", group=id_in(group))
    phone.write(game, score=[1, 2])
    other.post(f"{game}/pen/ask", name="Bob")
    clock.move(seconds=61)
    assert other.post(f"{game}/pen/take").status < 400
    other.write(game, score=[50, 50])
    assert phone.post(f"{game}/pen/back").status < 400
    assert phone.do(game, "restore").totals == [1, 2]
    return game


def varied_group(phone, clock):
    group = phone.post("/groups", name="<b>Sundays", zone="Europe/Paris").location

    def start(*names, **fields):
        clock.move(seconds=60)
        return phone.start(*names, group=id_in(group), **fields)

    def post(path, **fields):
        assert phone.post(f"{group}/{path}", **fields).status == 303

    play_short(phone, {"Gone": 1, "Liam": 2}, group=id_in(group))
    remove_latest_result(phone, group)
    play(phone, start("Grace", "Liam"), REFERENCE_ENTRIES)
    tarot = start(*NAMES, game="tarot")
    phone.write(tarot, **ENTRIES["tarot"])
    phone.do(tarot, "end")
    teams = start(*NAMES, game="points", title="=Cards", team=[1, 2, 1, 2])
    phone.write(teams, score=["12+7", 5])
    phone.do(teams, "end")
    leave_latest_uncounted(phone, group)
    clock.move(seconds=60)
    assert phone.post(f"{teams}/next").status == 303
    assert phone.post(f"{teams}/current").status < 400
    clock.move(seconds=60)
    taken_over_and_restored(phone, Phone(phone.target), group, clock)
    reopened = start("Grace", "Omar", game="skyjo")
    phone.write(reopened, score=["2+3", 9], finisher=1)
    phone.do(reopened, "end")
    phone.do(reopened, "reopen")
    post("results", key="a", date="2019-03-02", game="yams", name=["Lee", "Omar"], total=[200, 99])
    post(
        "results",
        key="b",
        date="2019-03-09",
        game="skyjo",
        name=["Grace", "Zoé"],
        total=["", ""],
        winner=1,
        note="<i>rain",
    )
    post("merge", member="Lee", into="Liam")
    post("seasons", name="Winter", first_day="2020-01-01")
    post("keeping", keep=1)
    clock.move(seconds=60)
    [drawn] = club.start(phone, club.draw(phone, group, ["Ann", "Bob", "Cy"], game="skyjo"))
    phone.post(f"{drawn}/pen/take")  # An importer gets every pen, and a sheet says if one is free.
    phone.write(drawn, score=[1, 2, 3], finisher=0)
    return group
