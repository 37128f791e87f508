"""The page on which an organiser types the tables' scores."""

from types import SimpleNamespace

import pytest

from tests.support import archives, club
from tests.support.games import standings
from tests.support.organising import scores_form, send_scores, type_scores
from tests.support.tournaments import found, play_table, tables, wins
from yams.models import Result, db


@pytest.fixture
def event(app, keeper):
    """Two tables of Skyjo, to 10 points. The lowest total wins."""
    group = keeper.post("/groups").location
    page = found(keeper, ["Ann", "Bo", "Cy", "Di"], group, game="skyjo", limit=10)
    (sheet, seated), _ = tables(keeper, page).items()

    def results():
        with app.app_context():
            return [r for r in db.session.query(Result).order_by(Result.serial) if not r.reopened]

    def won():
        """By each seat of the first table."""
        return [wins(keeper, page)[entrant] for entrant in seated]

    return SimpleNamespace(group=group, page=page, sheet=sheet, results=results, won=won)


def totals(result):
    return [line.total for line in result.lines]


@pytest.mark.both_databases
def test_typed_scores_count_once_and_can_be_corrected(keeper, event):
    form = scores_form(keeper, event.page)
    for _ in range(2):
        type_scores(keeper, event.page, {1: ["2+3", "40"]}, form=form)
    [result] = event.results()
    assert (result.typed, result.rules["limit"], totals(result)) == (True, 10, [5, 40])
    assert event.won() == [1, 0]
    assert keeper.board(event.sheet).over
    assert keeper.post(f"{event.page}/rounds").status == 409
    type_scores(keeper, event.page, {2: "1"})
    assert keeper.post(f"{event.page}/rounds").status == 303
    later, form = tables(keeper, event.page), scores_form(keeper, event.page, 1)
    assert (form["total-1"], form["outcome-2"]) == (["5", "40"], "1")
    type_scores(keeper, event.page, {1: [50, 40]}, form=form)
    assert (event.won(), tables(keeper, event.page)) == ([0, 1], later)
    assert sorted(standings(keeper, event.group).values()) == [(0, 1), (0, 1), (1, 1), (1, 1)]


def test_level_totals_are_a_tie_unless_a_winner_is_picked(keeper, event):
    type_scores(keeper, event.page, {1: [7, 7]})
    assert [line.rank for line in event.results()[0].lines] == [1, 1]
    type_scores(keeper, event.page, {1: "1"})
    assert event.won() == [0, 1]
    assert scores_form(keeper, event.page)["outcome-1"] == "1"


def test_a_table_that_is_not_played_holds_nothing_up(keeper, event):
    type_scores(keeper, event.page, {1: [1, 2], 2: "off"})
    type_scores(keeper, event.page, {1: "off"})
    assert event.results() == []
    assert keeper.post(f"{event.page}/rounds").status == 303
    type_scores(keeper, event.page, {1: [2, 1]}, form=scores_form(keeper, event.page, 1))
    assert event.won() == [0, 1]


@pytest.mark.parametrize(
    ("score", "said"),
    [
        (["12", "abc"], "Score for"),
        (["12", ""], "has no total"),
        (([1, 2], "1"), "do not give the win"),
        ([1, 2, 3], "one total for each player or team"),
        ("7", "one total for each player or team"),
    ],
)
def test_a_bad_cell_names_its_table_and_loses_nothing(keeper, event, score, said):
    reply = send_scores(keeper, event.page, {1: [3, 4], 2: score})
    assert reply.status == 422
    assert reply.refusal.startswith("Table 2: ")
    assert said in reply.refusal
    assert [field["value"] for field in reply.soup.select("[name=total-1]")] == ["3", "4"]
    assert event.results() == []
    assert not keeper.board(event.sheet).over


@pytest.mark.both_databases
def test_a_sheet_in_play_is_overruled_only_on_request_and_can_count_again(keeper, guest, event):
    form = scores_form(keeper, event.page)
    guest.post(f"{event.sheet}/pen/take")
    guest.write(event.sheet, score=[1, 2], finisher=0)
    reply = send_scores(keeper, event.page, {1: [9, 3]}, form)
    assert (reply.status, bool(reply.soup.select("[name=overrule-1]"))) == (409, True)
    type_scores(keeper, event.page, {1: [9, 3]}, overrule=[1])
    assert guest.write(event.sheet, score=[1, 20], finisher=0).over
    assert [totals(result) for result in event.results()] == [[3, 9]]
    type_scores(keeper, event.page, {1: "sheet"})
    assert [totals(result) for result in event.results()] == [[2, 22]]
    assert event.won() == [1, 0]


def test_a_sheet_that_has_finished_wins_over_an_old_form_until_it_is_deleted(keeper, guest, event):
    form = scores_form(keeper, event.page)
    play_table(guest, event.sheet, [1, 20])
    reply = send_scores(keeper, event.page, {1: [9, 3], 2: [4, 5]}, form, overrule=[1])
    assert (reply.status, event.won()) == (409, [1, 0])
    assert reply.soup.select_one("#table-1 a")["href"] == event.sheet
    assert [field["value"] for field in reply.soup.select("[name=total-2]")] == ["4", "5"]
    keeper.post(f"{event.sheet}/delete")
    assert scores_form(keeper, event.page)["total-1"] == ["1", "20"]
    type_scores(keeper, event.page, {1: [9, 3]})
    assert [totals(result) for result in event.results()] == [[3, 9]]


def test_an_old_form_does_not_put_back_what_another_has_corrected(keeper, event):
    type_scores(keeper, event.page, {1: [1, 2]})
    form = scores_form(keeper, event.page)
    type_scores(keeper, event.page, {1: [2, 1]})
    type_scores(keeper, event.page, {2: "0"}, form=form)
    assert send_scores(keeper, event.page, {1: [1, 3]}, form).status == 409
    assert event.won() == [0, 1]


def test_a_score_typed_before_a_swap_is_not_given_to_other_people(keeper, event):
    form = scores_form(keeper, event.page)
    (a, _), (c, _) = tables(keeper, event.page).values()
    keeper.post(f"{event.page}/swap", first=a, second=c)
    assert send_scores(keeper, event.page, {1: [1, 2]}, form).status == 409


@pytest.mark.both_databases
@pytest.mark.parametrize("mishap", ["undone", "removed", "deleted", "ended blank"])
@pytest.mark.parametrize("outcome", [[9, 3], "off"])
def test_no_mishap_leaves_the_organiser_stuck(keeper, event, mishap, outcome):
    if mishap == "deleted":
        keeper.post(f"{event.sheet}/delete")
    elif mishap == "ended blank":
        keeper.post(f"{event.sheet}/pen/take")
        keeper.do(event.sheet, "end")
    else:
        play_table(keeper, event.sheet, [1, 20])
    if mishap == "undone":
        keeper.do(event.sheet, "undo")
    if mishap == "removed":
        keeper.post(f"{event.group}/results/remove", result=event.results()[0].id)
    assert event.results() == []
    type_scores(keeper, event.page, {1: outcome, 2: "off"}, overrule=[1])
    assert keeper.post(f"{event.page}/rounds").status == 303
    assert event.won() == [0, outcome != "off"]


def test_a_table_whose_sheet_was_deleted_gets_one_new_one(keeper, event):
    keeper.post(f"{event.sheet}/delete")
    form = scores_form(keeper, event.page)
    type_scores(keeper, event.page, {1: "sheet"}, form=form)
    sheet = next(iter(tables(keeper, event.page)))
    type_scores(keeper, event.page, {1: "sheet"}, form=form)
    play_table(keeper, sheet, [1, 20])
    assert event.won() == [1, 0]


def test_a_score_typed_days_later_is_dated_on_its_round(keeper, clock, event):
    type_scores(keeper, event.page, {1: "off", 2: "0"})
    clock.move(days=7)
    keeper.post(f"{event.page}/rounds")
    clock.move(days=2)
    type_scores(keeper, event.page, {1: "0"}, form=scores_form(keeper, event.page, 1))
    type_scores(keeper, event.page, {1: "0"})
    days = [result.day for result in event.results()]
    assert [(day - days[0]).days for day in days] == [0, 0, 7]


def test_a_hundred_tables_fit_one_request(keeper):
    page = found(keeper, [f"P{n}" for n in range(200)])
    type_scores(keeper, page, {n: ["1000+250", "-999"] for n in range(1, 101)})
    assert sum(wins(keeper, page).values()) == 100


def test_a_result_whose_sheet_has_expired_can_be_overruled(keeper, clock, event):
    play_table(keeper, event.sheet, [1, 20])
    keeper.post(f"{event.group}/keeping", keep=0)
    [before] = event.results()
    clock.move(days=40)
    type_scores(keeper, event.page, {1: [9, 3]})
    [after] = event.results()
    assert (after.id, after.day, totals(after)) == (before.id, before.day, [3, 9])


def test_a_result_that_is_not_counted_holds_nothing_up(keeper, event):
    type_scores(keeper, event.page, {1: "0", 2: "off"})
    archives.leave_latest_uncounted(keeper, event.group)
    assert "not counted" in keeper.get(f"{event.page}/scores").text
    assert keeper.post(f"{event.page}/rounds").status == 303


def test_typed_scores_and_closed_sheets_travel_in_the_archive(keeper, guest, event):
    (a, _), (c, _) = tables(keeper, event.page).values()
    keeper.post(f"{event.page}/swap", first=a, second=c)
    type_scores(keeper, event.page, {1: ([7, 7], "1"), 2: "off"})
    moved = archives.moved(guest, keeper.get(f"{event.group}/archive.json").body)
    assert standings(guest, moved) == standings(keeper, event.group)


def test_any_member_runs_an_evening(keeper, guest):
    group = club.found(keeper)
    club.start(keeper, club.draw(keeper, group, list("ABCDEF"), game="skyjo", size=3))
    page = club.tonight(guest.join(keeper, group), group)
    (a, *_), (d, *_) = tables(guest, page).values()
    assert guest.post(f"{page}/swap", first=a, second=d).location == page
    type_scores(guest, page, {1: [1, 2, 3]})
    assert wins(guest, page)[d] == 1
    assert guest.post(f"{page}/length", tournament_rounds=2).status == 422
    assert guest.post(f"{page}/delete").location == group
    assert len(standings(keeper, group)) == 3


def test_typed_tarot_totals_must_add_up_to_zero(keeper):
    page = found(keeper, ["Ann", "Bo", "Cy"], game="tarot", size=3)
    refused = send_scores(keeper, page, {1: [100, 50, -50]})
    assert refused.status == 422
    assert "These totals add up to 100, and must add up to 0." in refused.text
    assert sum(wins(keeper, page).values()) == 0
    type_scores(keeper, page, {1: "0"})
    type_scores(keeper, page, {1: [100, -50, -50]})
    assert list(wins(keeper, page).values()) == [1, 0, 0]


def test_entrants_whose_table_was_not_played_have_yet_to_meet(keeper):
    page = found(keeper, ["Ann", "Bo", "Cy", "Di"], rounds=4)
    for _ in range(2):
        type_scores(keeper, page, {1: "0", 2: "0"})
        keeper.post(f"{page}/rounds")
    called_off = sorted(map(sorted, tables(keeper, page).values()))

    type_scores(keeper, page, {1: "off", 2: "off"})
    assert keeper.post(f"{page}/rounds").status == 303

    assert sorted(map(sorted, tables(keeper, page).values())) == called_off
