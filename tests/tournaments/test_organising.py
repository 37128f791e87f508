"""Drawing rounds, swapping, entrants who come and go, and moving the end."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.games import standings
from tests.support.organising import type_scores
from tests.support.phone import Phone
from tests.support.tournaments import found, play_round, play_table, tables, wins

FOUR = ["Ann", "Bo", "Cy", "Di"]


def seated(phone, page):
    return list(tables(phone, page).values())


def playing(phone, page):
    return {entrant for table in seated(phone, page) for entrant in table}


def codes(phone, page):
    """What the form for swapping sends for each entrant."""
    options = phone.get(f"{page}/manage").soup.select("[name=first] option")[1:]
    return {int(each["value"].split("@")[0]): each["value"] for each in options}


def draw_buttons(phone, page):
    return [each.get_text() for each in phone.get(page).soup.select("#organiser button")]


@pytest.mark.both_databases
def test_a_round_is_drawn_once_however_old_the_page(keeper):
    page = found(keeper, FOUR)
    assert draw_buttons(keeper, page) == []
    assert "table 1, 2" in keeper.post(f"{page}/rounds", round=2).refusal
    play_round(keeper, page)
    assert draw_buttons(keeper, page) == ["Draw round 2"]
    assert keeper.post(f"{page}/rounds", round=2).location == page
    second = tables(keeper, page)
    play_round(keeper, page)
    assert keeper.post(f"{page}/rounds", round=2).location == page
    assert tables(keeper, page) == second


def test_taps_at_the_same_time_draw_one_round(server):
    phone = Phone(server.url)
    page = found(phone, [f"P{n}" for n in range(20)])
    type_scores(phone, page, dict.fromkeys(range(1, 11), "0"))
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: phone.post(f"{page}/rounds", round=2), range(4)))
    assert [reply.status for reply in replies] == [303] * 4
    assert phone.get(f"{page}/scores").soup.h1.get_text() == "Scores of round 2"
    assert len(tables(phone, page)) == 10


def test_larger_tables_are_offered_a_last_round_by_rank(keeper):
    page = found(keeper, [f"P{n}" for n in range(8)], rounds=2, size=4, game="tarot")
    type_scores(keeper, page, {1: [90, 10, -30, -70], 2: [60, 20, -35, -45]})
    assert draw_buttons(keeper, page) == ["Draw round 2", "Seat the last round by rank"]
    leaders = list(wins(keeper, page))[:4]
    keeper.post(f"{page}/rounds", by_rank=1)
    assert set(seated(keeper, page)[0]) == set(leaders)


@pytest.mark.both_databases
def test_a_swap_closes_the_old_sheets_and_is_made_once(keeper, guest):
    page = found(keeper, FOUR)
    (old, (a, b)), (_, (c, d)) = tables(keeper, page).items()
    guest.post(f"{old}/pen/take")
    sent = codes(keeper, page)
    for _ in range(2):
        assert keeper.post(f"{page}/swap", first=sent[a], second=sent[c]).location == page
        assert seated(keeper, page) == [[c, b], [a, d]]
    assert guest.board(old).over
    assert guest.get(guest.get(old).soup.select_one("#set-aside")["href"]).location == page
    assert guest.send(old, "reopen").status == 403
    assert keeper.post(f"{page}/swap", first=sent[a], second=sent[b]).status in (409, 422)
    play_round(guest, page)
    assert {n for n, won in wins(keeper, page).items() if won} == {min(c, b), min(a, d)}
    keeper.post(f"{page}/rounds")
    assert guest.get(old).status == 404


def test_a_table_with_an_entry_or_a_score_is_not_swapped(keeper):
    page = found(keeper, [*FOUR, "Ed", "Flo"], game="skyjo")
    (sheet, (a, _)), (_, (c, _)), (_, (e, _)) = tables(keeper, page).items()
    keeper.post(f"{sheet}/pen/take")
    keeper.write(sheet, score=[1, 2], finisher=0)
    type_scores(keeper, page, {2: "0"})
    for entrant, table in ((a, 1), (c, 2)):
        reply = keeper.post(f"{page}/swap", first=e, second=entrant)
        assert (reply.status, f"Table {table} has started" in reply.refusal) == (409, True)
    assert len(codes(keeper, page)) == 2


def test_the_bye_changes_hands_but_never_goes_to_someone_who_has_left(keeper):
    page = found(keeper, FOUR[:3])
    [(a, b)] = seated(keeper, page)
    (bye,) = {0, 1, 2} - {a, b}
    keeper.post(f"{page}/swap", first=a, second=bye)
    assert wins(keeper, page) == {a: 1, b: 0, bye: 0}
    keeper.post(f"{page}/withdrawals", who=b)
    keeper.post(f"{page}/swap", first=a, second=b)
    assert seated(keeper, page) == [[bye, a]]
    assert not any(wins(keeper, page).values())


@pytest.mark.both_databases
def test_entrants_come_and_go_at_the_next_draw(keeper):
    page = found(keeper, FOUR, rounds=3)
    for _ in range(2):
        assert keeper.post(f"{page}/entrants", entrant="Ed\nFlo", known=4).status == 303
    assert "entered twice" in keeper.post(f"{page}/entrants", entrant="ed", known=6).refusal
    assert "has no teams" in keeper.post(f"{page}/entrants", entrant="Gus & Hal").refusal
    for who in (0, 1, 1):
        assert keeper.post(f"{page}/withdrawals", who=who).status == 303
    assert keeper.post(f"{page}/withdrawals", who=6).status == 422
    assert playing(keeper, page) == {0, 1, 2, 3}
    play_round(keeper, page)
    keeper.post(f"{page}/rounds")
    assert playing(keeper, page) == {2, 3, 4, 5}
    keeper.post(f"{page}/withdrawals", who=0, back=1)
    keeper.post(f"{page}/entrants", entrant="bo")
    play_round(keeper, page)
    keeper.post(f"{page}/rounds")
    assert playing(keeper, page) == set(range(6))


def test_a_late_entrant_can_take_the_place_of_someone_absent(keeper):
    page = found(keeper, FOUR)
    keeper.post(f"{page}/entrants", entrant="Ed")
    sent = codes(keeper, page)
    keeper.post(f"{page}/swap", first=sent[0], second=sent[4])
    assert playing(keeper, page) == {1, 2, 3, 4}


@pytest.mark.both_databases
def test_the_end_can_be_brought_forward_and_put_back(keeper):
    page = found(keeper, FOUR)
    first = tables(keeper, page)
    play_round(keeper, page)
    keeper.post(f"{page}/rounds")
    assert keeper.post(f"{page}/length", tournament_rounds=1).location == page
    assert keeper.get(f"{page}/scores").soup.h1.get_text() == "Scores of round 1"
    assert keeper.post(f"{page}/rounds").status == 409
    assert "rematch is 3" in keeper.post(f"{page}/length", tournament_rounds=4).refusal
    assert keeper.post(f"{page}/length", tournament_rounds=4, rematches=1).status == 303
    keeper.post(f"{page}/rounds")
    assert not tables(keeper, page).keys() & first.keys()
    type_scores(keeper, page, {1: "0"})
    assert "Round 2 has started" in keeper.post(f"{page}/length", tournament_rounds=1).refusal


@pytest.mark.both_databases
def test_deleting_keeps_what_was_played(keeper):
    group = keeper.post("/groups").location
    page = found(keeper, [f"P{n}" for n in range(8)], group)
    finished, typed, in_play, blank = tables(keeper, page)
    play_table(keeper, finished, [1, 2])
    type_scores(keeper, page, {2: [1, 2]})
    keeper.post(f"{in_play}/pen/take")
    keeper.write(in_play, score=[0, 0], finisher=0)
    assert keeper.post(f"{page}/delete").location == group
    statuses = [keeper.get(path).status for path in (page, finished, typed, in_play, blank)]
    assert statuses == [404, 200, 404, 200, 404]
    assert len(standings(keeper, group)) == 4
    assert page not in keeper.get(in_play).text
