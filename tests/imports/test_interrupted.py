"""Long work that stops, or meets other work, between any two of its transactions."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from types import SimpleNamespace

import pytest
from sqlalchemy import delete, event, func, select, update
from sqlalchemy.exc import OperationalError

from tests.support.games import play_short, standings
from tests.support.groups import evening, id_in, on_disk, purge
from tests.support.importing import send, store
from tests.support.phone import Phone
from tests.support.reading import attributes
from yams.groups import deletion, moving
from yams.imports.storing import staging
from yams.imports.views import archive_preview, previews
from yams.models import Game, Group, Result, batches, database, db
from yams.models.import_record import Import

OWN, ARCHIVED = {"Ann": 1, "Bob": 9}, {"Zebulon": 1, "Bob": 9}
SPREADSHEET = "Date;Zebulon;Bob\n14/01/2024;200;180\n21/01/2024;250;210\n"


class Killed(BaseException):
    pass


def full_disk():
    return OperationalError("COMMIT", None, sqlite3.OperationalError("database or disk is full"))


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    for reader in (archive_preview, previews):
        monkeypatch.setattr(reader, "read_apart", lambda read, *given, **_: read(*given))
    monkeypatch.setattr(staging, "BATCH", 2)
    monkeypatch.setattr(moving, "BATCH", 1)
    monkeypatch.setattr(deletion, "MAX_GAMES", 1)
    monkeypatch.setattr(deletion, "MAX_ROWS", 1)


@pytest.fixture
def archive(keeper, clock):
    """Two games that Zebulon won. The server holds nothing else of him."""
    group, *_ = evening(keeper, ARCHIVED, ARCHIVED)
    data = keeper.get(f"{group}/archive.json").body
    keeper.post(f"{group}/delete")
    clock.move(seconds=1)  # a game is known by the instant at which it started
    return data


@contextmanager
def failing_after(commits, error=Killed):
    """No later transaction commits, not even one that would clean up."""
    run, made = SimpleNamespace(failed=False), count()

    def fail(_session):
        if database.is_writing() and next(made) >= commits:
            run.failed = True
            raise error()

    event.listen(db.session, "before_commit", fail)
    try:
        with suppress(Killed):
            yield run
    finally:
        event.remove(db.session, "before_commit", fail)


def every_step():
    """Yields 1, 2 and so on. A test leaves the loop once the work is no longer interrupted."""
    yield from range(1, 40)
    pytest.fail("The work never ended.")


def rows(app):
    with app.app_context():
        models = Group, Import, Game, Result
        return [db.session.scalar(select(func.count()).select_from(model)) for model in models]


def import_in(phone, group):
    return attributes(phone.get(f"{group}/import"), "[name=import]", "value")[0]


def take_back(phone, group, made):
    return phone.post(f"{group}/import/undo", **{"import": made})


def join(phone, group, into):
    return phone.post(f"{group}/join", into=id_in(into))


def finish_join(phone, group):
    form = phone.get(group).soup.select_one("#joining")
    return phone.post(form["action"], into=form.button["value"])


def half_joined(phone):
    (old, *games), (new, _) = evening(phone, OWN, OWN, OWN), evening(phone, OWN)
    with failing_after(3):
        join(phone, old, new)
    assert 1 < standings(phone, new)["Ann"][1] < 4
    return old, new, games


@pytest.mark.parametrize("end", ["deleted", "expired", "joined and deleted"])
@pytest.mark.parametrize("work", ["import", "take back"])
@pytest.mark.both_databases
def test_a_killed_import_goes_with_its_group(app, keeper, archive, clock, tmp_path, work, end):
    for step in every_step():
        group = keeper.post("/groups").location
        keeper.post(f"{group}/keeping", keep=1)
        if work == "take back":
            store(keeper, group, archive)
            made = import_in(keeper, group)
        with failing_after(step) as run:
            store(keeper, group, archive) if work == "import" else take_back(keeper, group, made)
        if end == "joined and deleted":
            group = join(keeper, group, keeper.post("/groups").location).location
        if end == "expired":
            assert keeper.post(f"{group}/keeping", keep=0, confirm=1).status == 303
            clock.move(days=184)
            purge(app)
        else:
            assert keeper.post(f"{group}/delete").location == "/"

        assert rows(app) == [0, 0, 0, 0]
        assert b"zebulon" not in on_disk(tmp_path)
        if not run.failed:
            break
    assert step > 3


@pytest.mark.both_databases
def test_the_purge_deletes_hidden_sheets_that_have_lost_their_group(app, keeper, archive):
    """Format 2 can hold such sheets. The migration gives them an import of their own."""
    group = keeper.post("/groups").location
    with failing_after(4):
        store(keeper, group, archive)
    with app.app_context():
        db.session.execute(update(Import).values(group_id=Import.id, touched_at=0))
        db.session.execute(delete(Group).filter_by(id=id_in(group)))
        db.session.commit()
    assert rows(app)[2] > 0

    purge(app)

    assert rows(app) == [0, 0, 0, 0]


@pytest.mark.both_databases
def test_a_take_back_that_is_killed_shows_no_sheet_and_the_purge_ends_it(app, keeper, archive):
    group, _ = evening(keeper, OWN)
    store(keeper, group, archive)
    with app.app_context():
        sheet = db.session.scalar(select(Game.id).where(Game.import_id.is_not(None)))
    made = import_in(keeper, group)
    with failing_after(1):
        take_back(keeper, group, made)

    assert [keeper.get(path).status for path in (f"/g/{sheet}", f"/group/{made}")] == [404, 404]
    purge(app)
    assert rows(app) == [1, 0, 1, 1]


@pytest.mark.parametrize("commits", [1, 100], ids=["killed", "whole"])
def test_a_merged_name_goes_with_the_import_that_brought_it(app, keeper, archive, commits):
    group, _ = evening(keeper, OWN)
    store(keeper, group, archive)
    assert keeper.post(f"{group}/merge", member="Zebulon", into="Ann").status == 303
    made = import_in(keeper, group)
    with failing_after(commits):
        take_back(keeper, group, made)

    purge(app)

    assert b"zebulon" not in keeper.get(f"{group}/archive.json").body.lower()


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.both_databases
def test_a_killed_import_never_shows_after_a_killed_join(app, keeper, archive, side):
    for step in every_step():
        groups = old, new = evening(keeper, OWN)[0], evening(keeper, OWN)[0]
        with failing_after(4):
            store(keeper, groups[side], archive)
        assert rows(app)[3] > 2
        with failing_after(step) as run:
            join(keeper, old, new)
        if run.failed:
            keeper.post(f"{old}/delete")
            assert "Zebulon" not in standings(keeper, new)
            assert finish_join(keeper, groups[step % 2]).location == new

        assert standings(keeper, new) == {"Ann": (2, 2), "Bob": (0, 2)}
        assert not keeper.get(new).soup.select("#joining")
        keeper.post(f"{new}/delete")
        assert rows(app) == [0, 0, 0, 0]
        if not run.failed:
            break


@pytest.mark.parametrize("meanwhile", ["joined", "joined into", "deleted"])
@pytest.mark.parametrize("kind", ["archive", "spreadsheet"])
@pytest.mark.both_databases
def test_an_import_is_whole_or_refused_whatever_becomes_of_its_group(
    app, keeper, archive, monkeypatch, kind, meanwhile
):
    transaction, statuses = staging.transaction, set()
    for step in every_step():
        group, other, begun = evening(keeper, OWN)[0], evening(keeper, OWN)[0], count(1)
        left = group if meanwhile == "joined into" else other
        act = {
            "joined": (join, keeper, group, other),
            "joined into": (join, keeper, other, group),
            "deleted": (keeper.post, f"{group}/delete"),
        }[meanwhile]

        def after_the_other_request(step=step, begun=begun, act=act):
            if next(begun) == step:
                database.release_connection()
                with ThreadPoolExecutor() as pool:  # so that it has a database session of its own
                    assert pool.submit(*act).result().status == 303
            return transaction()

        with monkeypatch.context() as patch:
            for module in (staging, batches):
                patch.setattr(module, "transaction", after_the_other_request)
            reply = send(keeper, group, archive if kind == "archive" else SPREADSHEET, confirm=1)
        if next(begun) <= step:
            break

        statuses.add(reply.status)
        assert reply.status == 303 or "nothing was stored" in reply.refusal or reply.status == 404
        stored = reply.status == 303 and meanwhile != "deleted"
        assert standings(keeper, left).get("Zebulon") == ((2, 2) if stored else None)
        keeper.post(f"{left}/delete")
        assert rows(app) == [0, 0, 0, 0]
    assert statuses - {303} == {"joined": {409}, "joined into": set(), "deleted": {404}}[meanwhile]


def test_half_joined_groups_play_on_and_refuse_what_needs_a_whole_group(keeper, guest):
    old, new, games = half_joined(keeper)
    third, its_game = evening(keeper, OWN)
    for group in (old, new):
        refused = [
            keeper.post(f"{group}/delete"),
            send(keeper, group, SPREADSHEET, confirm=1),
            take_back(keeper, group, "any"),
            join(keeper, group, third),
            join(keeper, third, group),
            keeper.post(f"{its_game}/move", into=id_in(group)),
            *(keeper.post(f"{game}/move", into=id_in(third)) for game in games),
            join(keeper, new, old),
        ]
        for reply in refused:
            assert (reply.status, "Finish joining" in reply.refusal) == (409, True)
        play_short(keeper, OWN, group=id_in(group))
        assert not guest.get(group).soup.select("#joining")
    assert join(guest, old, new).status == 403

    assert finish_join(keeper, old).location == new
    assert standings(keeper, new)["Ann"] == (6, 6)


@pytest.mark.parametrize("side", [0, 1])
def test_a_join_can_be_finished_though_one_group_changed_hands_and_filled_up(
    app, keeper, monkeypatch, side
):
    groups = _, new, _ = half_joined(keeper)
    heir = Phone(app)
    heir.post(keeper.post(f"{groups[side]}/recovery").link("recover"))
    monkeypatch.setattr(moving, "MAX_RESULTS", 1)

    assert finish_join(heir, groups[side]).location == new

    assert standings(heir, new)["Ann"] == (4, 4)
    assert [phone.get(f"{new}/tonight").status for phone in (keeper, heir)] == [200, 200]


def test_a_join_lapses_when_the_other_group_expires(app, keeper, clock):
    old, new, _ = half_joined(keeper)
    keeper.post(f"{old}/keeping", keep=1)
    clock.move(days=184)
    assert keeper.get(new).status == 404
    assert not keeper.get(old).soup.select("#joining")
    assert keeper.post(f"{old}/delete").location == "/"


@pytest.mark.parametrize(
    ("work", "advice"),
    [("delete", "delete it again"), ("take back", "take it back again"), ("join", "Finish")],
)
def test_a_full_disk_says_what_may_be_done_already_and_how_to_finish(
    app, keeper, archive, work, advice
):
    for step in every_step():
        group, other = keeper.post("/groups").location, keeper.post("/groups").location
        store(keeper, group, archive)
        verb, *given = {
            "delete": (keeper.post, f"{group}/delete"),
            "take back": (take_back, keeper, group, import_in(keeper, group)),
            "join": (join, keeper, group, other),
        }[work]
        with failing_after(step, full_disk):
            reply = verb(*given)
        if reply.status == 303:
            break

        assert reply.status == 503
        assert advice in reply.refusal
        assert "Nothing already written is lost" not in reply.refusal
        assert verb(*given).status == 303
        left = {"delete": [1, 0, 0, 0], "take back": [2, 0, 0, 0], "join": [1, 1, 2, 2]}
        assert rows(app) == left[work]
        for each in (other, group):
            keeper.post(f"{each}/delete")
    assert step > 2


def test_a_deletion_that_is_done_is_not_reported_as_failed(keeper):
    group, _, game = evening(keeper, OWN, {"Annie": 1, "Bob": 9})
    keeper.post(f"{group}/merge", member="Annie", into="Ann")
    keeper.post(f"{game}/delete")
    latest = attributes(keeper.get(f"{group}/results"), 'button[name="result"]', "value")[0]

    with failing_after(1, full_disk) as run:  # the search for unused merges cannot save
        reply = keeper.post(f"{group}/results/remove", result=latest)

    assert (run.failed, reply.status) == (True, 303)
    assert standings(keeper, group)["Ann"] == (1, 1)
