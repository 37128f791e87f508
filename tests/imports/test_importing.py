from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.games import play_short
from tests.support.groups import evening, id_in, purge
from tests.support.importing import records, send, store
from tests.support.phone import HTMX
from tests.support.reading import attributes, form_with, texts
from yams.groups import notebook
from yams.imports import packed
from yams.imports.storing import matching, staging
from yams.imports.views import previews
from yams.models import Result, db
from yams.models.import_record import Import

SUNDAYS = "Date;Ann;Bob\n14/01/2024;200;180\n21/01/2024;150;210\n28/01/2024;230;190\n"
THREE = {"Ann": (2, 3), "Bob": (1, 3)}
UNCLEAR = "Date\tAnn\tBob\n02/03/2024\t100+20\t90\n04/05/2024\t80\t9o\n"


@pytest.fixture(autouse=True)
def read_here(monkeypatch):
    """A process for each file would be slow. The browser test uses one."""
    monkeypatch.setattr(previews, "read_apart", lambda function, *given, **_: function(*given))
    monkeypatch.setattr(staging, "BATCH", 2)
    monkeypatch.setattr(packed, "BATCH", 2)


def rows(app):
    with app.app_context():
        return [db.session.query(model).count() for model in (Import, Result)]


def take_back(phone, group):
    latest = attributes(phone.get(f"{group}/import"), "[name=import]", "value")[0]
    assert phone.post(f"{group}/import/undo", **{"import": latest}).location == group
    return latest


def in_a_thread(action):
    """So that its requests have a database session of their own."""
    with ThreadPoolExecutor() as pool:
        pool.submit(action).result()


def before_reveal(monkeypatch, action):
    """Runs once, when every batch of the next import is stored."""
    reveal = staging.Stage.reveal

    def late(*given):
        monkeypatch.setattr(staging.Stage, "reveal", reveal)
        action()
        reveal(*given)

    monkeypatch.setattr(staging.Stage, "reveal", late)


def test_the_preview_says_what_would_result_and_stores_nothing(app, keeper):
    group, _ = evening(keeper, {"ANN": 0, "Cy": 9})
    preview = send(keeper, group, f"Our Sundays\n{SUNDAYS}Total;580;580\n")
    assert (preview.status, rows(app)) == (200, [0, 1])
    assert texts(preview, "#summary h2") == ["3 games understood"]
    assert "From January 14, 2024 to January 28, 2024" in preview.text
    assert texts(preview, "#people dl div") == ["New Bob", "Known members ANN"]
    assert texts(preview, "#left-out b") == ["Line 1", "Line 6"]
    assert records(preview) == {"ANN": (3, 4), "Bob": (1, 3), "Cy": (0, 1)}


@pytest.mark.both_databases
def test_an_import_counts_once_and_one_step_takes_it_back(app, keeper, guest, group):
    store(keeper, group, SUNDAYS)
    store(keeper, group, SUNDAYS)
    assert (records(guest.get(group)), rows(app)) == (THREE, [1, 3])
    assert texts(keeper.get(group), "#imported h2") == ["3 games were imported"]
    assert not texts(guest.get(group), "#imported")
    assert not texts(send(keeper, group, SUNDAYS), "[name=confirm]")

    undone = take_back(keeper, group)
    assert (records(guest.get(group)), rows(app)) == ({}, [0, 0])
    assert keeper.post(f"{group}/import/undo", **{"import": undone}).location == group
    store(keeper, group, SUNDAYS)
    assert records(guest.get(group)) == THREE


def test_a_longer_file_adds_its_new_games_even_equal_ones(keeper, group, clock):
    store(keeper, group, SUNDAYS)
    clock.move(seconds=1)
    store(keeper, group, SUNDAYS + "28/01/2024;230;190\n" * 2)
    assert records(keeper.get(group)) == {"Ann": (4, 5), "Bob": (1, 5)}
    take_back(keeper, group)
    assert records(keeper.get(group)) == THREE


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_groups_own_history_adds_nothing(app, keeper, language):
    group, *_ = evening(keeper, {"=Ann": 0, "Bob": 9}, {"=Ann": 0, "Bobby": 9})
    keeper.post(f"{group}/merge", member="Bobby", into="Bob")
    store(keeper, group, "Match,Game,Player,Place\n1,Chess,Cy,1\n1,Chess,Bobby,2\n")
    store(keeper, group, SUNDAYS, game="points", title="Hearts")
    exported = keeper.get(f"{group}/history.csv", {"Accept-Language": language}).body
    store(keeper, group, exported)
    assert rows(app) == [2, 6]

    other = keeper.post("/groups").location
    store(keeper, other, exported)
    assert sorted(records(keeper.get(other)).values()) == sorted(
        records(keeper.get(group)).values()
    )


def test_nothing_is_stored_until_the_dates_and_the_faults_are_settled(app, keeper, group):
    def confirm(**fields):
        return keeper.post(f"{group}/import", text=UNCLEAR, confirm=1, **fields)

    for fields, cause in [
        ({"skip": 1}, "month"),
        ({"dates": "mdy"}, "Line 3 cannot be read (Bob · 9o)"),
    ]:
        refused = confirm(**fields)
        assert (refused.status, rows(app)) == (422, [0, 0])
        assert cause in refused.refusal
        assert refused.soup.textarea.get_text() == UNCLEAR
    assert confirm(dates="mdy", skip=1).location == group
    assert '"2024-02-03","Yams","Ann",120' in keeper.get(f"{group}/history.csv").text


def test_answers_about_one_file_do_not_confirm_another(app, keeper, group):
    _, fields = form_with(send(keeper, group, UNCLEAR, dates="dmy", skip=1), "[name=confirm]")
    del fields["file"]
    other = send(keeper, group, UNCLEAR + "\n", HTMX, **fields)
    assert attributes(other, ":checked[name]", "value") == [""]  # the shape, which is inferred
    assert send(keeper, group, SUNDAYS, confirm=1, **fields).status == 422
    assert rows(app) == [0, 0]
    store(keeper, group, UNCLEAR, **fields)
    assert rows(app) == [1, 1]


def test_names_and_columns_are_reassigned_and_the_file_is_still_known(keeper, group):
    file = "Date;Ann;Dad;Cy\n14/01/2024;200;180;300\n"
    ignoring = {"column": "Cy", "role": "ignored"}
    store(keeper, group, file, name_in_file="Dad", name_stored="Bob", **ignoring)
    store(keeper, group, file, **ignoring)
    assert records(keeper.get(group)) == {"Ann": (1, 1), "Bob": (0, 1)}


def test_headers_can_be_named(keeper, group):
    file = "a,b,c,d,e\n7,2024-01-14,Ann,5,2\n7,2024-01-14,Bob,5,1\n"
    roles = ("match", "date", "name", "total", "rank")
    store(keeper, group, file, **{f"{r}_column": h for r, h in zip(roles, "abcde", strict=True)})
    assert records(keeper.get(group)) == {"Ann": (0, 1), "Bob": (1, 1)}


def test_the_game_decides_who_wins(keeper, group):
    lowest = {"Ann": (1, 3), "Bob": (2, 3)}
    assert records(send(keeper, group, SUNDAYS, game="skyjo")) == lowest
    assert (
        records(send(keeper, group, SUNDAYS, game="points", title="Golf", lowest_wins=1)) == lowest
    )
    golf = "Game,Ann,Bob\nGolf,70,80\n"
    assert attributes(send(keeper, group, golf), "[name=lowest]", "value") == ["Golf"]
    assert records(send(keeper, group, golf, lowest="golf"))["Ann"] == (1, 1)
    too_long = send(keeper, group, SUNDAYS, game="points", title="x" * 81, confirm=1)
    assert too_long.status == 422
    assert attributes(too_long, "[name=title]", "value") == ["x" * 81]


def test_what_cannot_be_read_is_refused_and_text_stays_text(app, keeper, group):
    for data, fields in [("", {}), (b"\x89PNG\0\0", {}), ("hello", {}), (SUNDAYS, {"dates": "x"})]:
        refused = send(keeper, group, data, confirm=1, **fields)
        assert (refused.status, bool(refused.refusal), rows(app)) == (422, True, [0, 0])
    assert send(keeper, group, "", HTMX).refusal
    marked = "Date;<u>Ann;Bob\n14/01/2024;2;1\n15/01/2024;<u>;1\n"
    assert not send(keeper, group, marked).soup.select("u")
    store(keeper, group, marked, skip=1, filename="<u>.csv")
    assert not keeper.get(f"{group}/import").soup.select("u")


def test_a_full_group_takes_none_of_it(app, keeper, group, monkeypatch):
    before_reveal(monkeypatch, lambda: monkeypatch.setattr(notebook, "MAX_RESULTS", 2))
    for _ in range(2):  # it fills up during the first import, and is full before the second
        refused = send(keeper, group, SUNDAYS, confirm=1)
        assert (refused.status, rows(app)) == (422, [0, 0])
        assert "at most 2 results" in refused.refusal


def test_more_games_than_fit_are_refused_without_comparing_them(keeper, group, monkeypatch):
    store(keeper, group, SUNDAYS)
    monkeypatch.setattr(notebook, "MAX_RESULTS", 2)
    store(keeper, group, SUNDAYS)  # a group that is over the limit still knows its own games
    monkeypatch.delattr(matching, "match")

    longer = f"{SUNDAYS}04/02/2024;1;2\n"

    assert send(keeper, group, longer).soup.select("#columns")
    assert "at most 2 results" in send(keeper, group, longer, confirm=1).refusal


@pytest.mark.both_databases
def test_results_are_hidden_until_all_are_stored(app, keeper, group, monkeypatch):
    def meanwhile():
        assert (rows(app), records(keeper.get(group))) == ([1, 3], {})
        assert "Ann" not in keeper.get(f"{group}/history.csv").text
        play_short(keeper, {"Cy": 0, "Di": 9}, group=id_in(group))

    before_reveal(monkeypatch, lambda: in_a_thread(meanwhile))
    store(keeper, group, SUNDAYS)
    assert records(keeper.get(group)) == THREE | {"Cy": (1, 1), "Di": (0, 1)}


@pytest.mark.both_databases
def test_two_sends_at_once_store_one(app, keeper, group, monkeypatch):
    before_reveal(monkeypatch, lambda: in_a_thread(lambda: store(keeper, group, SUNDAYS)))
    store(keeper, group, SUNDAYS)
    assert (records(keeper.get(group)), rows(app)) == (THREE, [1, 3])


@pytest.mark.both_databases
def test_what_a_crash_leaves_is_unseen_and_then_purged(app, keeper, group, clock, monkeypatch):
    with monkeypatch.context() as crash:
        crash.setattr(staging, "delete_if_hidden", lambda _id: None)
        before_reveal(crash, lambda: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            send(keeper, group, SUNDAYS, confirm=1)
    purge(app)
    assert (records(keeper.get(group)), rows(app)) == ({}, [1, 3])
    store(keeper, group, SUNDAYS)
    clock.move(seconds=staging.ABANDONED_AFTER + 1)
    purge(app)
    assert (records(keeper.get(group)), rows(app)) == (THREE, [1, 3])


def test_an_import_is_taken_back_only_by_its_group_which_it_follows(app, keeper, guest, group):
    store(keeper, group, SUNDAYS)
    made = attributes(keeper.get(group), "[name=import]", "value")[0]
    guest.post(f"{guest.post('/groups').location}/import/undo", **{"import": made})
    other = keeper.post("/groups").location
    keeper.post(f"{group}/join", into=id_in(other))
    assert records(keeper.get(other)) == THREE
    take_back(keeper, other)
    assert rows(app) == [0, 0]


def test_an_import_lengthens_the_life_of_its_group(app, keeper, clock):
    group, life = keeper.post("/groups").location, app.config["YAMS"].group_life
    clock.move(seconds=life - 1)
    store(keeper, group, SUNDAYS)
    clock.move(seconds=life - 1)
    assert records(keeper.get(group)) == THREE


def test_the_usual_spellings_of_yams_are_one_game(keeper, group):
    spellings = enumerate(["Yams", "Yam's", "YAM’S", "yam"], 13)
    lines = [f"{day}/01/2024;{title};200;180" for day, title in spellings]
    store(keeper, group, "\n".join(["Date;Jeu;Ann;Bob", *lines]))
    assert records(keeper.get(f"{group}?game=yams")) == {"Ann": (4, 4), "Bob": (0, 4)}
