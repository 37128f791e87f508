"""A whole room shares one address. A refusal costs it nothing, and says how long to wait."""

import time
from types import SimpleNamespace

import pytest

from tests.support.games import play_short
from tests.support.phone import Phone
from yams.models import transaction
from yams.phrases import Refusal, TooMany
from yams.pool import Busy
from yams.web.incoming import rates, uploads

PEOPLE, TABLES = 300, 150


@pytest.fixture
def stopwatch(monkeypatch):
    """The time that the limits see, which moves only when a test sets it."""
    watch = SimpleNamespace(now=int(time.monotonic()))
    monkeypatch.setattr(rates, "time", SimpleNamespace(monotonic=lambda: watch.now))
    return watch


@pytest.fixture
def strict_app(make_app, monkeypatch, stopwatch, database_url):
    """Makes an app in which every limit is 1."""
    for name in dir(rates):
        if name.endswith(("_AN_HOUR", "_A_MINUTE", "_GUESSES")):
            monkeypatch.setattr(rates, name, 1)
    return lambda **settings: make_app(rate_limit=True, database_url=database_url, **settings)


def assert_waits(reply, seconds, words):
    assert (reply.status, reply.headers.getlist("Retry-After")) == (429, [str(seconds)])
    assert f"Try again in {words}." in reply.refusal


def test_an_evening_of_300_people_stays_within_the_default_limits(make_app, stopwatch):
    """One table's evening is played for real, and what it used is counted for every other."""
    app = make_app(rate_limit=True)
    organiser = Phone(app)
    group = organiser.post("/groups").location
    game = organiser.start("Ann", "Bob", group=group.split("/")[-1], everyone=1)
    result = organiser.get(f"{play_short(organiser, {'Ann': 1, 'Bob': 2})}/share").link("r")
    for seat in range(PEOPLE // TABLES):
        phone = Phone(app).join(organiser, group)
        assert phone.post("/recent", g=game.split("/")[-1]).status == 204
        assert phone.post(f"{game}/players/{seat}/claim").status == 303
        assert phone.get(f"{result}/picture.png").status == 200
    assert organiser.get(f"{result}/picture.png").status == 200
    for _ in range(3):
        organiser.start("Ann", "Bob")

    for name in ("new games", "visits", "claims", "pictures"):
        window = app.extensions["yams.rates"][name]
        used = len(window._hits["127.0.0.1"])
        assert used >= 2
        assert not window.take("127.0.0.1", stopwatch.now, used * (TABLES - 1)), name
    with app.test_request_context():
        for typo in range(TABLES // 6):  # only those who start a game are asked for it
            rates.count_wrong_guess(str(typo))
        rates.check_guesses("passphrase")


@pytest.mark.parametrize("path", ["/games", "/groups", "/tables", "{game}/next"])
def test_the_wait_for_a_new_game_is_true_however_often_it_is_asked(strict_app, stopwatch, path):
    phone = Phone(strict_app())
    game = phone.start("Ann")
    phone.do(game, "end")
    for passed, seconds, words in [
        (0, 3600, "60 minutes"),
        (3539, 61, "2 minutes"),
        (1, 60, "1 minute"),
        (1, 59, "59 seconds"),
        (58, 1, "1 second"),
    ]:
        stopwatch.now += passed
        assert_waits(phone.post(path.format(game=game), name="Ann"), seconds, words)
    stopwatch.now += 1
    assert phone.post(path.format(game=game), name="Ann").status == 303


def test_seats_visits_and_pictures_say_their_wait_and_repeats_are_free(strict_app, stopwatch):
    app = strict_app()
    keeper, ann, bob = Phone(app), Phone(app), Phone(app)
    picture = keeper.get(f"{play_short(keeper, {'Ann': 1, 'Bob': 2})}/share").link("r")
    stopwatch.now += 3600
    game = keeper.start("Ann", "Bob", everyone=1)
    for _ in range(2):
        assert ann.post("/recent", g=game.split("/")[-1]).status == 204
        assert ann.post(f"{game}/players/0/claim").status == 303
    assert ann.get(f"{picture}/picture.png").status == 200
    stopwatch.now += 15
    assert bob.post(f"{game}/players/0/claim").status == 409
    assert_waits(bob.post(f"{game}/players/1/claim"), 45, "45 seconds")
    assert_waits(bob.post("/recent", g=game.split("/")[-1]), 45, "45 seconds")
    assert_waits(bob.get(f"{picture}/picture.png"), 45, "45 seconds")


def test_the_wait_after_wrong_passphrases_runs_down(strict_app, stopwatch):
    phone = Phone(strict_app(passphrase="three good words"))
    assert phone.post("/groups", passphrase="wrong").status == 403
    stopwatch.now += 480
    assert_waits(phone.post("/groups", passphrase="other"), 120, "2 minutes")


@pytest.mark.both_databases
def test_what_is_rolled_back_is_not_counted(strict_app):
    def refused():
        with transaction():
            rates.count_new_game()
            raise Refusal("No.")

    with strict_app().test_request_context():
        with pytest.raises(Refusal, match="No"):
            refused()
        with transaction():
            rates.count_new_game()
        with pytest.raises(TooMany):
            refused()
        with pytest.raises(TooMany):
            rates.count_new_game()


def test_what_is_refused_after_it_was_counted_is_not_counted(strict_app):
    app = strict_app()

    @app.get("/refused")
    def refused():
        rates.count_new_game()
        raise Refusal("No.")

    assert [Phone(app).get("/refused").status for _ in range(2)] == [422, 422]
    Phone(app).start("Ann")


def test_a_view_that_renders_a_refusal_itself_sends_its_wait(strict_app):
    app = strict_app()

    @app.get("/own")
    def own():
        rates.count_new_table()
        try:
            rates.count_new_table()
        except Refusal as refusal:
            return "Later.", refusal.status

    assert Phone(app).get("/own").headers["Retry-After"] == "3600"


def test_a_file_that_finds_no_reader_waits_as_long_as_a_reading_may_take(app, keeper, monkeypatch):
    def busy(*_):
        raise Busy

    group = keeper.post("/groups").location
    monkeypatch.setattr(uploads.Pool, "run", busy)
    assert_waits(keeper.post(f"{group}/import", text="a" * 300_000), 50, "50 seconds")


def test_a_repeated_invitation_or_import_is_not_counted(strict_app, stopwatch):
    app = strict_app()
    keeper, guest = Phone(app), Phone(app)
    group = keeper.post("/groups").location
    stopwatch.now += 3600
    rows = "Date,Ann,Bob\n2024-03-15,200,180\n"
    for _ in range(2):
        guest.join(keeper, group)
        assert keeper.post(f"{group}/import", text=rows, confirm=1).status == 303
    assert keeper.post("/groups").status == 429
