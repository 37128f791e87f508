"""Standings: which results they are of, and that they follow every change."""

import csv
import io
import threading
from datetime import date, datetime
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from tests.models.make_dump import phone_of, token
from yams.games import SCORERS
from yams.games.engine.fields import Fields
from yams.groups import merging
from yams.groups.standings import career_of, roster_of, standings_of
from yams.groups.statistics.career import career_in
from yams.groups.statistics.tally import standings_in
from yams.models import Group, Result, batches, db, history, tokens, transaction
from yams.models.selection import Selection
from yams.phrases import Refusal
from yams.play import starting

PARIS = "Europe/Paris"


@pytest.fixture
def group(app, monkeypatch):
    monkeypatch.setattr(batches, "rows", partial(batches.rows, size=3))
    with app.app_context():
        with transaction():
            group = starting.new_group(tokens.digest(token("grace")))
            group.zone = PARIS
        yield group


def result(group, totals, at="2027-01-15 20:00", kind="tarot", **rules):
    """`totals` are in the order of their ranks."""
    moment = datetime.fromisoformat(at).replace(tzinfo=ZoneInfo(PARIS))
    scorer = SCORERS[kind]
    stored = scorer.read_rules(Fields.of(**rules))
    return Result(
        id=tokens.new(),
        group_id=group.id,
        kind=kind,
        game_key=scorer.game_key(scorer.load_rules(stored)),
        language="en",
        rules=stored,
        ranking=[[*place, rank, False] for rank, place in enumerate(totals.items(), 1)],
        facts={},
        entries=1,
        cut_short=False,
        started_at=moment.timestamp(),
        finished_at=moment.timestamp() + 1800,
        day=moment.date(),
        counted=True,
    )


def store(group, *args, **options):
    with transaction():
        db.session.add(row := result(group, *args, **options))
    return row


def rows(group, **selected):
    table = standings_of(group, Selection(**selected)).overall
    return [(row.name, row.wins, row.games, row.points) for row in table.rows]


@pytest.mark.both_databases
def test_standings_and_careers_follow_every_change(group):
    stored = [store(group, {"Ann": 5, "Bob": -5}) for _ in range(7)]
    assert rows(group) == [("Ann", 7, 7, 35), ("Bob", 0, 7, -35)]

    def after(change):
        with transaction():
            change()
        career = career_of(group, "ann")
        assert rows(group)[0][1:3] == (career.wins, career.games)
        return rows(group)[0]

    won = {"Ann": 1, "Bob": -1}
    assert after(lambda: db.session.add(result(group, won))) == ("Ann", 8, 8, 36)
    past = result(group, won, "2020-01-01 20:00")
    assert after(lambda: db.session.add(past)) == ("Ann", 9, 9, 37)
    corrected = [["Ann", 2, 1, False], ["Bob", -2, 2, False]]
    assert after(lambda: setattr(past, "ranking", corrected)) == ("Ann", 9, 9, 38)
    assert after(lambda: setattr(stored[0], "counted", False)) == ("Ann", 8, 8, 33)
    assert after(lambda: db.session.delete(past)) == ("Ann", 7, 7, 31)
    annie = result(group, {"Annie": 1, "Bob": -1})
    assert after(lambda: db.session.add(annie)) == ("Ann", 7, 7, 31)
    assert after(lambda: merging.merge(group, "Annie", "Ann")) == ("Ann", 8, 8, 32)
    assert after(lambda: group.separate("Annie")) == ("Ann", 7, 7, 31)


def test_a_newcomer_whose_game_ends_while_the_history_is_read_has_a_name(group):
    store(group, {"Ann": 5, "Bob": -5})
    roster = roster_of(group)
    store(group, {"Cy": 50, "Ann": -50})

    league = standings_in(history.results(group), roster).overall

    assert [row.name for row in league.rows] == ["Cy", "Bob", "Ann"]
    assert league.widest_win.holders == ["Cy"]
    assert career_in(history.results(group), roster, "ann").spellings["cy"] == "Cy"


@pytest.mark.both_databases
def test_another_process_sees_a_change(group, make_app, database_url):
    other = make_app(database_url=database_url)
    for count in (1, 2):
        store(group, {"Ann": 5, "Bob": -5})
        with other.app_context():
            assert standings_of(Group.find(group.id)).overall.count == count


def test_a_change_that_is_rolled_back_is_never_shown(group):
    store(group, {"Ann": 5, "Bob": -5})

    def refused():
        with transaction():
            db.session.add(result(group, {"Cy": 9, "Di": -9}))
            assert len(rows(group)) == 4
            raise Refusal("No.")

    with pytest.raises(Refusal):
        refused()
    store(group, {"Ann": 5, "Bob": -5})
    assert rows(group) == [("Ann", 2, 2, 10), ("Bob", 0, 2, -10)]


@pytest.mark.both_databases
def test_thirty_phones_share_the_same_standings(app, group):
    with transaction():
        db.session.add_all(result(group, {"Ann": 5, "Bob": -5}) for _ in range(30))
    together, found = threading.Barrier(30), []

    def ask():
        together.wait(20)
        with app.app_context():
            found.append(standings_of(Group.find(group.id)))

    phones = [threading.Thread(target=ask) for _ in range(30)]
    for phone in phones:
        phone.start()
    for phone in phones:
        phone.join()
    assert [each.overall.count for each in found] == [30] * 30
    assert all(each is found[0] for each in found)


def test_tarot_is_ordered_by_points_and_a_mix_of_games_by_wins(group):
    for _ in range(2):
        store(group, {"Ann": 70, "Bob": -14})
    store(group, {"Bob": 1000, "Ann": -5}, deals=5)
    assert rows(group) == [("Bob", 1, 3, 972), ("Ann", 2, 3, 135)]
    assert [row.name for row in standings_of(group).overall.leaders] == ["Bob"]
    store(group, {"Ann": 1, "Bob": 100}, kind="skyjo")
    assert rows(group)[0][0] == "Ann"
    assert standings_of(group).overall.game_key is None
    assert rows(group, game_key="tarot")[0] == ("Bob", 1, 3, 972)


@pytest.mark.both_databases
def test_an_evening_runs_until_six_in_the_groups_zone(group):
    hours = ["15 05:59", "15 06:00", "15 23:50", "16 00:10", "16 05:59", "16 06:00"]
    stored = [store(group, {"Ann": 1, "Bob": -1}, f"2027-01-{hour}") for hour in hours]
    assert [each.evening(PARIS).day for each in stored] == [14, 15, 15, 15, 15, 16]
    for day, expected in ((14, stored[:1]), (15, stored[1:5]), (16, stored[5:])):
        evening = Selection.of_evenings(date(2027, 1, day), date(2027, 1, day))
        assert list(history.results(group, evening)) == expected
    day = date(2027, 1, 15)
    assert rows(group, first_day=day, last_day=day)[0] == ("Ann", 3, 3, 3)


def test_a_selection_is_read_from_a_query(group):
    store(group, {"Ann": 1, "Bob": 9}, kind="points", preset="hearts")
    read = Selection.read(Fields({"game": [" DAME de pique"], "from": ["2027-01-15"]}))
    assert standings_of(group, read).overall.count == 1
    assert Selection.read(Fields.of(**read.query)) == read
    for day in ("0001-01-01", "9999-12-31"):
        assert not standings_of(group, Selection.read(Fields.of(evening=day))).overall.rows


@pytest.mark.both_databases
def test_pages_hold_each_result_once_even_at_the_same_instant(group):
    ids = [store(group, {"Ann": 1, "Bob": -1}).id for _ in range(4)][::-1]
    first = history.results_page(group, size=2)
    second = history.results_page(group, before=first.before, size=2)
    assert [each.id for each in first.results + second.results] == ids
    assert second.before is None
    assert history.results_page(group, before="\0gone", size=2) == first


def test_merged_members_have_one_spelling_in_every_selection_and_record(group):
    store(group, {"Robert": 1, "Ann": -1}, "2027-01-01 20:00")
    for _ in range(4):
        store(group, {"bob": 50, "Ann": -50})
    lately = Selection(first_day=date(2027, 1, 10))
    assert standings_of(group, lately).overall.rows[0].name == "bob"
    with transaction():
        merging.merge(group, "Bob", "Robert")
    table = standings_of(group, lately).overall
    assert table.rows[0].name == roster_of(group).name_of("BOB") == "Robert"
    assert table.widest_win.holders == table.best_score.holders == ["Robert"]
    assert career_of(group, "robert").games == 5


def cells(reply, delimiter=","):
    return list(csv.reader(io.StringIO(reply.body.decode("utf-8-sig")), delimiter=delimiter))


@pytest.fixture
def member(app):
    return phone_of(app, "grace")


def test_the_spreadsheet_of_players_by_evenings(group, member):
    store(group, {"Ann": 10, "=Bob": -10})
    store(group, {"=Bob": 30, "Ann": -30}, "2027-01-16 01:00")
    store(group, {"Cy": 0, "Ann": 0}, "2027-01-22 20:00")
    store(group, {"Ann": 3, "Cy": 100}, "2027-01-22 21:00", kind="skyjo")
    path = f"/group/{group.id}/evenings.csv"
    assert cells(member.get(f"{path}?game=tarot&lang=fr"), ";") == [
        ["Nom", "Parties", "Total des points", "2027-01-15", "2027-01-22"],
        ["'=Bob", "2", "20", "20", ""],
        ["Cy", "1", "0", "", "0"],
        ["Ann", "3", "-20", "-20", "0"],
    ]
    assert cells(member.get(f"{path}?lang=en"))[:2] == [
        ["Name", "Games", "Wins", "2027-01-15", "2027-01-22"],
        ["Ann", "4", "2", "1", "1"],
    ]
    refused = member.get(f"{path}?from=Sunday&lang=en")
    assert refused.status == 422
    assert "2027-01-15" in refused.text


def test_the_history_is_sent_while_it_is_read(app, group, member):
    for total in range(7):
        store(group, {"Ann": total, "Bob": -total})
    path = f"/group/{group.id}/history.csv"
    with app.test_client(use_cookies=False).get(path, headers={"Cookie": member.cookie}) as reply:
        assert "Content-Length" not in reply.headers
    assert [row[4] for row in cells(member.get(path))[1::2]] == list("0123456")
