"""A sheet that its table has left leads to where that table is writing now."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event
from yams.store.signposts import MAX_SIGNPOSTED

from tests.support.games import finish_short, group_of, play_short
from tests.support.groups import id_in, result_of
from tests.support.reading import attributes, banner, exported, form_with, links, names_in, texts
from yams.store import db

FOLLOWED, OFFERED = True, False


def add_round(phone, game, times=1, **fields):
    for _ in range(times):
        phone.write(game, score=[1, 2], finisher=0, **fields)


@pytest.fixture
def first(keeper):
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


def test_a_wrong_tap_is_mended_by_playing_on(keeper, guest, finished):
    unused = guest.post(f"{finished}/next").location
    assert banner(guest, finished) == (unused, FOLLOWED)

    keeper.do(finished, "reopen")
    assert (banner(guest, finished), banner(guest, unused)) == (None, (finished, FOLLOWED))

    keeper.do(finished, "end")
    assert banner(guest, finished) is None
    real = keeper.post(f"{finished}/next").location
    assert real != unused
    assert guest.post(f"{finished}/next").location == real
    assert banner(guest, finished) == banner(guest, unused) == (real, FOLLOWED)


def test_an_unused_next_game_gives_way_to_the_one_that_is_played(keeper, guest, finished, start):
    unused = guest.post(f"{finished}/next").location
    real = start("Bob", "Ann")

    assert banner(guest, finished) == banner(guest, unused) == (real, FOLLOWED)
    assert guest.post(f"{finished}/next").location == real


def test_a_game_never_ended_is_left_once_the_next_is_written_in(keeper, first, start):
    second = start("Ann", "Bob")
    assert banner(keeper, first) == (second, OFFERED)

    add_round(keeper, second)
    assert banner(keeper, first) == (second, FOLLOWED)

    add_round(keeper, first)
    assert (banner(keeper, first), banner(keeper, second)) == (None, (first, FOLLOWED))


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
    assert banner(keeper, second) == (finished, OFFERED)

    finish_short(keeper, finished, [0, 98])
    assert (banner(keeper, finished), banner(keeper, second)) == ((second, FOLLOWED), None)


@pytest.mark.parametrize("second_ends", [False, True])
def test_a_long_game_finished_after_a_later_one_keeps_its_table(keeper, first, start, second_ends):
    second = start("Ann", "Bob")
    add_round(keeper, second)
    if second_ends:
        finish_short(keeper, second, [0, 99])

    add_round(keeper, first)
    finish_short(keeper, first, [0, 99])
    assert (banner(keeper, first), banner(keeper, second)) == (None, (first, FOLLOWED))

    keeper.write(first, round=1, score=[2, 3], finisher=0)
    assert banner(keeper, first) is None

    third = keeper.post(f"{first}/next").location
    assert banner(keeper, first) == (third, FOLLOWED)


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


def test_two_tables_start_from_the_groups_page_at_once(keeper, guest, finished):
    action, fields = form_with(guest.get(f"{group_of(guest, finished)}/new"), '[name="name"]')

    others = guest.post(action, **fields | {"name": ["Cy", "Di"]}).location
    assert banner(keeper, finished) is None

    second = keeper.post(action, **fields).location
    assert (banner(keeper, finished), banner(keeper, others)) == ((second, FOLLOWED), None)


def test_the_oldest_sheet_of_a_long_evening_still_leads_to_the_last(keeper, finished):
    games = [finished]
    for _ in range(MAX_SIGNPOSTED + 3):
        games.append(keeper.post(f"{games[-1]}/next").location)
        finish_short(keeper, games[-1], [0, 100])

    stop, _ = banner(keeper, finished)
    assert banner(keeper, stop) == (games[-1], FOLLOWED)

    keeper.post(f"{stop}/delete")
    assert banner(keeper, finished) == (games[-1], FOLLOWED)


def test_a_stray_copy_is_offered_and_then_leads_back(keeper, guest, first):
    copy = guest.post(f"{first}/copy").location
    assert (banner(guest, first), banner(guest, copy)) == ((copy, OFFERED), None)
    assert first in links(guest.get(f"{copy}/board"))

    add_round(guest, copy)
    assert (banner(guest, first), banner(guest, copy)) == ((copy, FOLLOWED), None)

    add_round(keeper, first, times=2)
    add_round(guest, copy)
    assert (banner(guest, first), banner(guest, copy)) == (None, (first, FOLLOWED))

    add_round(guest, copy, times=2)
    assert (banner(guest, first), banner(guest, copy)) == ((copy, FOLLOWED), None)


def test_a_finished_original_keeps_its_table(keeper, guest, first):
    copy = guest.post(f"{first}/copy").location
    finish_short(keeper, first, [0, 99])
    add_round(guest, copy, times=4)

    assert (banner(guest, first), banner(guest, copy)) == (None, (first, FOLLOWED))


def test_the_table_goes_with_the_result_that_the_creator_chooses(keeper, guest, first):
    copy = guest.post(f"{first}/copy").location
    finish_short(keeper, first, [0, 99])
    finish_short(guest, copy, [99, 0])
    assert banner(guest, copy) == (first, FOLLOWED)

    keeper.post(f"{group_of(keeper, first)}/results/choose", result=id_in(result_of(guest, copy)))

    assert (banner(guest, first), banner(guest, copy)) == ((copy, FOLLOWED), None)


def test_a_copy_of_a_copy_takes_the_table_from_both(keeper, guest, first):
    copy = guest.post(f"{first}/copy").location
    add_round(guest, copy)
    last = keeper.post(f"{copy}/copy").location
    add_round(keeper, last)

    assert banner(guest, first) == banner(guest, copy) == (last, FOLLOWED)
    assert attributes(guest.get(f"{last}/board"), "#original", "href") == [copy]


def test_a_banner_makes_no_entry_stale(keeper, guest, first, start):
    seen = keeper.board(first).version
    guest.post(f"{first}/copy")
    start("Ann", "Bob")
    assert keeper.board(first).version == seen + 2

    assert keeper.write(first, version=seen, score=[1, 2], finisher=0).version == seen + 3
    for version in (seen, seen + 2, seen + 4):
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
    other = guest.post(f"{first}/next", name=["Cy", "Di"], instead=id_in(one)).location

    assert other != one
    assert banner(guest, one) is banner(guest, other) is None


def test_an_ordinary_entry_reads_only_its_own_game(app, keeper, finished):
    second = keeper.post(f"{finished}/next").location
    add_round(keeper, second)
    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *args: statements.append(args[2]))

    add_round(keeper, second, version=1)

    assert len([sql for sql in statements if sql.startswith("SELECT") and "FROM" in sql]) == 1


def test_two_sheets_of_a_table_are_written_at_once_with_no_deadlock(keeper, first, start):
    games = [first, start("Ann", "Bob")]

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda game: add_round(keeper, game, times=15), games))

    assert [keeper.board(game).totals for game in games] == [[16, 32], [15, 30]]
    assert [banner(keeper, game) for game in games].count(None) == 1
