"""The passphrase limits who starts games and groups, and nothing else."""

import time

import pytest

from tests.support import club
from tests.support.games import group_of, play_short
from tests.support.groups import id_in, purge
from tests.support.phone import Phone
from tests.support.reading import attributes, form_with
from tests.support.scene import Scene, routes
from yams.config import Settings
from yams.hosting.backups.rows import count_rows
from yams.models import db
from yams.web.incoming import rates

WORDS = "Mamie’s crème brûlée"
ROWS = "Date,Grace,Liam\n2019-03-02,180,210\n"


@pytest.fixture
def locked(app, make_app, database_url):
    """The same database as `app`, once its host has set a passphrase."""
    return make_app(database_url=database_url, passphrase=WORDS)


def counts(app):
    with app.app_context():
        return count_rows(db.session.connection())


def asks(reply):
    return reply.status == 403 and bool(reply.soup.select("[name=passphrase]"))


def answer(phone, page, typed=WORDS):
    action, fields = form_with(page, "[name=passphrase]")
    return phone.post(action, **fields | {"passphrase": typed})


def test_it_is_a_setting_that_is_never_printed():
    assert Settings.from_environment({"YAMS_PASSPHRASE": " "}).passphrase is None
    settings = Settings.from_environment({"YAMS_PASSPHRASE": WORDS})
    assert settings.passphrase == WORDS
    assert WORDS not in repr(settings)


@pytest.mark.both_databases
def test_a_device_is_asked_once_and_keeps_what_it_typed(locked):
    phone = Phone(locked)
    asked = phone.post("/games", name=['"><b>Grace', "Liam"], game="skyjo")
    assert asks(asked)
    wrong = answer(phone, asked, "Mamie’s crème")
    assert asks(wrong)
    assert "not the passphrase" in wrong.refusal
    assert attributes(wrong, "[name=passphrase]", "value") == ["Mamie’s crème"]
    assert counts(locked) == (0, 0)

    game = answer(phone, wrong, " mamie's  CRÈME brûlée ").location
    assert phone.write(game, score=[5, 12], finisher=0).totals == [5, 12]
    assert '"><b>Grace' in phone.get(game).soup.get_text()
    assert phone.post("/language", language="fr").status == 303
    assert phone.post("/groups").status == 303
    assert phone.post("/groups", passphrase=WORDS).status == 303  # after Back
    assert asks(Phone(locked).post("/groups"))


def test_every_way_of_starting_asks_and_then_goes_on(app, locked):
    scene = Scene(app)
    alone = play_short(scene.founder, {"Inès": 1, "Paul": 2})
    drawn = club.draw(scene.founder, scene.group, ["A", "B", "C", "D"])
    ways = [
        ("/games", {"name": "Zoé"}),
        ("/games", {"name": "Zoé", "group": id_in(scene.group)}),
        ("/groups", {"name": "Sundays"}),
        ("/tables", {"name": ["Ann", "Bob"]}),
        (f"{alone}/next", {}),
        (f"{scene.finished}/next", {"name": ["Ann", "Bob"], "any_table": 1}),
        form_with(drawn, "[data-start]"),
    ]
    for path, fields in ways:
        phone, before = Phone(locked), counts(app)
        if path not in ("/games", "/groups", "/tables", f"{alone}/next") or "group" in fields:
            phone.join(scene.founder, scene.group)
        asked = phone.post(path, **fields)
        assert asks(asked), path
        assert counts(app) == before
        assert answer(phone, asked).status == 303
        assert counts(app) > before


def test_no_route_starts_anything_without_it(app, locked):
    scene = Scene(app)
    scene.founder.target = locked
    before = counts(app)
    for route in sorted(routes(app)):
        if route.startswith("POST") and not route.endswith("/delete"):
            scene.founder.post(scene.path(route), name="Zoé", version=1, key="fresh")
            assert (route, counts(app)) == (route, before)


def test_an_import_asks_before_a_file_is_chosen(keeper, locked):
    group = club.found(keeper)
    keeper.target = locked
    assert asks(keeper.post(f"{group}/import", text=ROWS, confirm=1))
    page = f"{group}/import?paste=1"
    wrong = answer(keeper, keeper.get(page), "no")
    assert answer(keeper, wrong).location == page
    assert keeper.get(page).status == 200
    assert keeper.post(f"{group}/import", text=ROWS, confirm=1).location == group


def test_links_work_without_it(locked):
    host, guest = Phone(locked), Phone(locked)
    game = host.start("Grace", "Liam", passphrase=WORDS)
    assert guest.get(game).status == 200
    guest.take_pen_from(host, game)
    assert guest.write(game, seat=0, box="fours", choice=3).totals == [12, 0]
    guest.do(game, "end")
    result = {"key": "a", "undated": 1, "game": "yams", "name": ["A", "B"], "total": [1, 2]}
    assert guest.post(f"{group_of(guest, game)}/results", **result).status == 303
    assert asks(guest.post(f"{game}/next"))
    following = host.post(f"{game}/next").location
    assert guest.post(f"{game}/next").location == following


def test_a_restart_asks_again_only_if_it_was_changed(locked, make_app):
    phone = Phone(locked)
    game = phone.start("Grace", passphrase=WORDS)
    phone.target = make_app(passphrase=WORDS)
    phone.start("Grace")
    phone.target = make_app(passphrase="another")
    asked = phone.post("/groups")
    assert asks(answer(phone, asked))
    assert phone.write(game, seat=0, box="fours", choice=3).totals == [12]
    assert answer(phone, asked, "another").status == 303


@pytest.mark.both_databases
def test_a_device_that_starts_nothing_for_400_days_is_forgotten(locked, clock):
    regular, gone = Phone(locked), Phone(locked)
    for phone in (regular, gone):
        phone.start("Grace", passphrase=WORDS)
    clock.move(days=399)
    purge(locked)
    regular.start("Grace")
    clock.move(days=-365)  # A clock that is behind shortens nothing.
    regular.start("Grace")
    clock.move(days=365 + 399)
    purge(locked)
    assert asks(gone.post("/groups"))
    assert regular.post("/groups").status == 303


def test_guesses_are_limited_by_address(make_app, monkeypatch):
    monkeypatch.setattr(rates, "WRONG_GUESSES", 10)
    app = make_app(passphrase=WORDS, rate_limit=True, trusted_proxies=1)

    def at(address):
        return Phone(app, {"X-Forwarded-For": address})

    members = [at("192.0.2.1") for _ in range(rates.WRONG_GUESSES + 1)]
    for member in members:  # Right answers do not count.
        member.start("Grace", passphrase=WORDS)
    phone = at("192.0.2.1")
    for guess in sorted([*range(rates.WRONG_GUESSES - 1)] * 2):
        assert asks(phone.post("/games", name="Zoé", passphrase=guess))
    assert asks(phone.post("/games", name="Zoé", passphrase="the last"))
    refused = phone.post("/games", name="Zoé", passphrase=WORDS)
    assert refused.status == 429
    assert "10 wrong passphrases" in refused.refusal
    members[0].start("Grace")
    at("192.0.2.2").start("Grace", passphrase=WORDS)

    later = time.monotonic() + rates.GUESSING_SECONDS
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert "Zoé" in phone.get(answer(phone, refused).location).text
