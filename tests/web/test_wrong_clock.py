from types import SimpleNamespace

import pytest

from tests.support.games import group_of
from tests.support.groups import evening, purge
from tests.support.phone import Phone
from yams.store.upkeep import clock_guard, deletion, purging

ENTRY = {"seat": 0, "box": "ones", "choice": 1}


@pytest.fixture
def run_for(clock, monkeypatch):
    """Lets time pass, where `clock.move` alone sets the clock."""
    running = SimpleNamespace(seconds=0)
    monkeypatch.setattr(clock_guard, "monotonic", lambda: running.seconds)

    def run_for(minutes):
        running.seconds += 60 * minutes
        clock.move(seconds=60 * minutes)

    return run_for


def job(app):
    with app.app_context():
        return purging.purge_if_clock_is_trusted()


def warnings(caplog):
    return [line for line in caplog.messages if "nothing is deleted for an hour" in line]


@pytest.mark.parametrize("purged_before", [True, False])
def test_a_start_a_year_ahead_deletes_nothing(app, keeper, clock, run_for, caplog, purged_before):
    group, game = evening(keeper, {"Ann": 0, "Bob": 9})
    if purged_before:
        job(app)
    clock.move(days=365)

    assert job(app) == (0, 0)
    keeper.start("Cy")
    run_for(minutes=59)
    assert job(app) == (0, 0)

    (warning,) = warnings(caplog)
    assert "2028-01-1" in warning
    assert "2027-01-1" in warning
    clock.move(days=-365)
    assert job(app) == (0, 0)
    assert [keeper.get(path).status for path in (group, game)] == [200, 200]


def test_the_purge_resumes_after_an_hour_and_then_stays_quiet(app, keeper, clock, run_for, caplog):
    keeper.start("Ann")
    clock.move(days=365)
    job(app)

    run_for(minutes=60)
    assert job(app) == (1, 1)

    keeper.start("Bob")
    for _ in range(4):
        clock.move(days=7)
        assert job(app) == (0, 0)
    clock.move(days=3)
    assert job(app) == (1, 0)
    assert len(warnings(caplog)) == 1


@pytest.mark.sqlite_only
def test_a_restart_or_a_second_jump_starts_the_hour_again(app, make_app, clock, run_for):
    Phone(app).start("Ann")
    clock.move(days=365)
    job(app)
    run_for(minutes=40)

    restarted = make_app()
    for jump in (0, 0, 365, 0):
        clock.move(days=jump)
        assert job(restarted) == (0, 0)
        run_for(minutes=40)
    assert job(restarted) == (1, 1)


def test_the_command_acts_at_once_and_ends_the_wait(app, keeper, clock, run_for):
    keeper.start("Ann")
    clock.move(days=365)
    job(app)

    assert purge(app) == (1, 1)
    with app.app_context():
        assert clock_guard.trusted()


@pytest.mark.sqlite_only
def test_a_jump_in_the_middle_of_a_purge_stops_it(app, keeper, clock, monkeypatch, caplog):
    keeper.start("Old")
    clock.move(days=31)
    game, delete = keeper.start("Recent"), deletion.delete_unlinked
    monkeypatch.setattr(deletion, "delete_unlinked", lambda g: (delete(g), clock.move(days=365)))

    assert purge(app) == (1, 0)
    assert job(app) == (0, 0)

    assert warnings(caplog)
    clock.move(days=-365)
    assert keeper.get(game).status == 200


def test_an_entry_under_a_clock_that_is_behind_shortens_no_life(app, keeper, clock):
    game = keeper.start("Ann")
    group = group_of(keeper, game)
    clock.move(days=-365)
    keeper.write(game, **ENTRY)
    keeper.do(game, "end")

    clock.move(days=365 + 29)

    assert purge(app) == (0, 0)
    assert [keeper.get(path).status for path in (group, game)] == [200, 200]
