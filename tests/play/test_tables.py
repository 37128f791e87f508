"""A sheet that its table has left leads to the game that the table is on."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.games import finish_short, group_of, play_short
from tests.support.groups import id_in
from tests.support.phone import HTMX
from tests.support.reading import banner, exported, form_with, links, names_in, texts
from yams.models import tables

FOLLOWED = True


def add_round(phone, game, times=1, **fields):
    for _ in range(times):
        phone.write(game, score=[1, 2], finisher=0, **fields)


@pytest.fixture
def first(keeper, clock):
    game = keeper.start("Ann", "Bob", game="skyjo")
    add_round(keeper, game)
    return game


@pytest.fixture
def finished(keeper, first):
    finish_short(keeper, first, [0, 99])
    return first


@pytest.fixture
def start(keeper, first):
    group = id_in(group_of(keeper, first))
    return lambda *names: keeper.start(*names, game="skyjo", group=group)


@pytest.mark.both_databases
def test_a_wrong_tap_is_mended_by_bringing_the_table_back(keeper, guest, finished, clock):
    clock.move(seconds=1)
    unused = guest.post(f"{finished}/next").location
    assert banner(guest, finished) == (unused, FOLLOWED)
    keeper.do(finished, "reopen")
    assert banner(guest, finished) == (unused, FOLLOWED)
    assert guest.post(f"{finished}/current").status == 403
    action, _ = form_with(keeper.get(finished), "#bring-back button")

    versions = [keeper.post(action, HTMX).board.version for _ in range(2)]

    assert versions[0] == versions[1]
    assert (banner(guest, finished), banner(guest, unused)) == (None, (finished, FOLLOWED))
    assert "went back to an earlier game" in guest.get(unused).text
    keeper.do(finished, "end")
    real = keeper.post(f"{finished}/next").location
    assert real != unused
    assert guest.post(f"{finished}/next").location == real
    assert banner(guest, finished) == banner(guest, unused) == (real, FOLLOWED)


@pytest.mark.both_databases
def test_an_unused_next_game_gives_way_to_the_one_that_is_played(keeper, guest, finished, start):
    unused = guest.post(f"{finished}/next").location
    real = start("Bob", "Ann")

    assert banner(guest, finished) == banner(guest, unused) == (real, FOLLOWED)
    assert guest.post(f"{finished}/next").location == real


@pytest.mark.parametrize("written", [0, 1])
def test_late_entries_on_an_abandoned_sheet_call_nobody_back(keeper, first, start, written):
    second = start("Ann", "Bob")
    add_round(keeper, second, times=written)

    add_round(keeper, first, times=2)

    assert (banner(keeper, first), banner(keeper, second)) == ((second, FOLLOWED), None)


@pytest.mark.both_databases
def test_deleting_the_current_game_takes_the_table_back_to_the_one_before(keeper, finished, clock):
    clock.move(seconds=1)
    second = keeper.post(f"{finished}/next").location
    finish_short(keeper, second, [0, 100])
    clock.move(seconds=1)
    third = keeper.post(f"{second}/next").location
    seen = keeper.board(second).version

    keeper.post(f"{third}/delete")

    assert (banner(keeper, finished), banner(keeper, second)) == ((second, FOLLOWED), None)
    assert keeper.board(second).version == seen + 1


@pytest.mark.both_databases
def test_deleting_a_game_between_two_leaves_the_way_open(keeper, finished):
    second = keeper.post(f"{finished}/next").location
    finish_short(keeper, second, [0, 100])
    third = keeper.post(f"{second}/next").location

    keeper.post(f"{second}/delete")

    assert banner(keeper, finished) == (third, FOLLOWED)
    assert keeper.post(f"{finished}/next").location == third


def test_correcting_an_old_game_takes_nobody_from_the_game_in_progress(keeper, finished):
    second = keeper.post(f"{finished}/next").location
    add_round(keeper, second)

    keeper.do(finished, "undo")
    assert banner(keeper, second) is None

    finish_short(keeper, finished, [0, 98])
    assert (banner(keeper, finished), banner(keeper, second)) == ((second, FOLLOWED), None)


def test_ending_a_game_that_was_left_takes_nobody_back_to_it(keeper, first, start):
    second = start("Ann", "Bob")
    add_round(keeper, second)

    keeper.do(first, "end")

    assert (banner(keeper, first), banner(keeper, second)) == ((second, FOLLOWED), None)


def test_other_tables_of_a_club_lead_nobody_away(keeper, finished, start):
    others = start("Cy", "Di")
    add_round(keeper, others)
    assert banner(keeper, finished) is None

    second = start("ann", "Eve")
    assert (banner(keeper, finished), banner(keeper, others)) == ((second, FOLLOWED), None)

    start("Cy", "Flo")
    assert banner(keeper, others) is None


@pytest.mark.both_databases
def test_two_tables_start_from_the_groups_page_at_once(keeper, guest, finished):
    group = group_of(guest, finished)
    action, fields = form_with(guest.join(keeper, group).get(f"{group}/new"), '[name="name"]')

    others = guest.post(action, **fields | {"name": ["Cy", "Di"]}).location
    assert banner(keeper, finished) is None

    second = keeper.post(action, **fields).location
    assert (banner(keeper, finished), banner(keeper, others)) == ((second, FOLLOWED), None)


def test_the_oldest_sheet_of_a_long_evening_leads_to_the_last(keeper, finished, clock, monkeypatch):
    monkeypatch.setattr(tables, "MAX_REDRAWN", 2)
    games = [finished]
    for _ in range(4):
        clock.move(seconds=1)
        games.append(keeper.post(f"{games[-1]}/next").location)
        finish_short(keeper, games[-1], [0, 100])

    assert [banner(keeper, game) for game in games] == [(games[-1], FOLLOWED)] * 4 + [None]


def test_a_banner_makes_no_entry_stale(keeper, first, start):
    seen = keeper.board(first).version
    start("Ann", "Bob")

    assert keeper.board(first).version == seen + 1
    assert keeper.write(first, version=seen, score=[1, 2], finisher=0).version == seen + 2
    for version in (seen, seen + 1, seen + 3):
        assert keeper.send(first, "undo", version=version).status == 409


def test_a_start_that_differs_from_the_next_game_is_told_and_may_go_ahead(keeper, guest, finished):
    action, fields = form_with(guest.get(f"{finished}/next"), '[name="name"]')
    theirs = keeper.post(f"{finished}/next").location
    assert guest.post(action, **fields).location == theirs

    told = guest.post(action, game="tarot", name=["Ann", "Bob", "Cleo"])
    assert told.status == 409
    assert [text[:27] for text in texts(told, "#refusal")] == ["Someone has already started"]
    assert theirs in links(told)

    action, kept = form_with(told, '[name="name"]')
    mistyped = guest.post(action, **kept | {"name": ["Ann", "ann", "Cleo"]})
    assert form_with(mistyped, '[name="name"]')[1]["instead"] == kept["instead"]
    mine = guest.post(action, **kept).location
    assert guest.post(action, **kept).location == mine
    assert exported(guest, mine)["game"] == "tarot"
    assert names_in(guest, mine) == ["Ann", "Bob", "Cleo"]
    assert banner(guest, finished) == banner(guest, theirs) == (mine, FOLLOWED)


def test_a_table_that_splits_in_two_is_two_tables(keeper, guest):
    first = play_short(keeper, {"Ann": 0, "Bob": 1, "Cy": 2, "Di": 3})
    one = keeper.post(f"{first}/next", name=["Ann", "Bob"]).location
    other, again = (
        guest.post(f"{first}/next", name=["Cy", "Di"], instead=id_in(one)).location
        for _ in range(2)
    )

    assert again == other != one
    assert banner(guest, one) is banner(guest, other) is None


@pytest.mark.both_databases
def test_two_sheets_of_a_table_are_written_at_once_with_no_deadlock(keeper, first, start):
    games = [first, start("Ann", "Bob")]

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda game: add_round(keeper, game, times=15), games))

    assert [keeper.board(game).totals for game in games] == [[16, 32], [15, 30]]
    assert [banner(keeper, game) for game in games].count(None) == 1
