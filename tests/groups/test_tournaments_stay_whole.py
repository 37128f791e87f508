"""What moves, changes or deletes a group's games keeps its tournaments true."""

import pytest
from sqlalchemy import select

from tests.imports.test_archive import sheets_in
from tests.imports.test_interrupted import every_step, failing_after
from tests.support import archives, club, tournaments
from tests.support.archives import archive_of
from tests.support.games import play_short
from tests.support.groups import evening, id_in, on_disk, purge
from tests.support.phone import Phone
from tests.support.reading import attributes, form_with, links
from tests.support.stored_tournaments import half_played, pages_in, rows, state_of, type_scores
from yams.groups import moving
from yams.models import db
from yams.models.tournament import Follower


def duel(phone, typed=False):
    """One round of two. Ann has won it on a sheet, or its first seat has by typed scores."""
    group = phone.post("/groups").location
    page = tournaments.found(phone, ["Ann", "Zebulon"], group, rounds=1)
    [sheet] = tournaments.tables(phone, page)
    (type_scores if typed else tournaments.play_round)(phone, page)
    [result] = set(attributes(phone.get(f"{group}/results"), 'button[name="result"]', "value"))
    return group, page, sheet, result


def champions(app, page):
    entrants, *_, best = state_of(app, page)
    return [entrants[each][0] for each in best]


@pytest.mark.both_databases
def test_a_join_moves_it_whole_wherever_it_stops(app, keeper, monkeypatch):
    (source, page), (target, _) = half_played(keeper), evening(keeper, {"Al": 1, "Bo": 2})
    play_short(keeper, {"Al": 1, "Bo": 2}, group=id_in(source))
    before = state_of(app, page), tournaments.tables(keeper, page)
    monkeypatch.setattr(moving, "BATCH", 1)
    for step in every_step():
        with failing_after(step) as run:
            keeper.post(f"{source}/join", into=id_in(target))
        assert (state_of(app, page), tournaments.tables(keeper, page)) == before
        if not run.failed:
            break
    assert pages_in(app, target) == [page]


def test_a_game_that_is_moved_out_leaves_its_table_waiting(app, keeper):
    group, page, sheet, _ = duel(keeper)
    other = keeper.post("/groups").location

    assert keeper.post(f"{sheet}/move", into=id_in(other)).location == other

    assert (pages_in(app, group), champions(app, page)) == ([page], [])
    assert id_in(sheet) not in keeper.get(page).text
    assert id_in(page) not in keeper.get(sheet).text


def test_typed_scores_stay_when_the_sheet_that_they_replaced_is_moved(app, keeper):
    _, page, sheet, _ = duel(keeper, typed=True)
    before = champions(app, page)

    assert keeper.post(f"{sheet}/move", into=id_in(keeper.post("/groups").location)).status == 303

    assert champions(app, page) == before != []


def test_an_evening_goes_when_its_last_game_is_moved(app, keeper):
    group, other = club.found(keeper), club.found(keeper)
    [sheet] = club.start(keeper, club.draw(keeper, group, ["Ann", "Bob"], game="skyjo"))

    assert keeper.post(f"{sheet}/move", into=id_in(other)).location == other

    assert rows(app) == [0, 0, 0]


def test_a_result_outlives_its_sheet_and_its_table_waits_once_it_is_removed(app, keeper):
    group, page, sheet, result = duel(keeper)
    keeper.post(f"{sheet}/delete")
    assert champions(app, page) == ["Ann"]
    assert id_in(sheet) not in keeper.get(page).text

    keeper.post(f"{group}/results/remove", result=result)
    assert champions(app, page) == []

    keeper.post(f"{page}/scores", **{"total-1": [1, 9]})
    assert len(champions(app, page)) == 1


def test_the_points_of_a_removed_result_no_longer_count(app, keeper):
    group = keeper.post("/groups").location
    page = tournaments.found(keeper, ["Ann", "Bob", "Cy"], group, size=3, game="tarot")
    [sheet] = tournaments.tables(keeper, page)
    keeper.post(f"{sheet}/pen/take")
    keeper.write(sheet, **club.DEAL)
    keeper.do(sheet, "end")
    [result] = set(attributes(keeper.get(f"{group}/results"), 'button[name="result"]', "value"))

    keeper.post(f"{group}/results/remove", result=result)

    assert [row.points for row in state_of(app, page)[2]] == [0, 0, 0]


def test_the_standings_follow_a_result_that_is_changed_in_the_history(app, keeper):
    group, page, _, result = duel(keeper, typed=True)

    def rewrite(*totals, names=("Ann", "Zebulon"), game="skyjo", **more):
        fields = {"name": list(names), "total": list(totals), "date": "2020-01-01", "game": game}
        return keeper.post(f"{group}/results/{result}", **fields, **more)

    for totals, best in [((9, 1), ["Zebulon"]), ((1, 9), ["Ann"]), ((5, 5), ["Ann", "Zebulon"])]:
        assert rewrite(*totals).status == 303
        assert champions(app, page) == best
    before = state_of(app, page)
    for refused in (rewrite(1, 9, names=["Ann", "Eve"]), rewrite(1, 9, game="yams")):
        assert "a table of a tournament" in refused.refusal
    assert state_of(app, page) == before
    edit = keeper.get(f"{group}/results/{result}")
    keeper.post(f"{group}/results/choose", result=result, counted=0)
    assert (edit.status, tournaments.wins(keeper, page).get(0, 0)) == (200, 0)


def test_a_tie_that_is_broken_in_the_history_gives_the_champion(app, keeper):
    group = keeper.post("/groups").location
    page = tournaments.found(keeper, ["Ann", "Bob"], group, rounds=1, game="points")
    [sheet] = tournaments.tables(keeper, page)
    keeper.post(f"{sheet}/pen/take")
    keeper.write(sheet, score=[5, 5])
    keeper.do(sheet, "end")
    [result] = set(attributes(keeper.get(f"{group}/results"), 'button[name="result"]', "value"))
    assert champions(app, page) == ["Ann", "Bob"]
    path = f"{group}/results/{result}"
    seat = next(filter(None, attributes(keeper.get(path), "[name=tie]", "value")))

    assert keeper.post(path, tie=seat, date="2020-01-01").status == 303

    assert len(champions(app, page)) == 1


@pytest.mark.both_databases
def test_deleting_its_group_leaves_nothing(app, keeper, tmp_path):
    group, page = half_played(keeper)

    keeper.post(f"{group}/delete")

    assert (keeper.get(page).status, rows(app)) == (404, [0, 0, 0])
    assert b"zebulon" not in on_disk(tmp_path)


@pytest.mark.both_databases
def test_the_purge_takes_an_empty_evening_and_a_tournament_only_with_its_group(
    app, keeper, clock, tmp_path
):
    group = club.found(keeper)
    planned = tournaments.found(keeper, ["Ann", "Bob"], group, rounds=1)
    clock.move(days=1)
    [sheet] = club.start(keeper, club.draw(keeper, group, ["Cy", "Di"], game="skyjo", limit=1))
    tournaments.play_table(keeper, sheet, [1, 2])
    played = club.tonight(keeper, group)
    clock.move(days=1)
    club.start(keeper, club.draw(keeper, group, ["Cy", "Zebulon"], game="skyjo"))
    keeper.post(f"{group}/keeping", keep=0)
    clock.move(days=2)
    purge(app)
    assert len(pages_in(app, group)) == 3

    clock.move(days=60)
    purge(app)

    assert (sheets_in(app, group), pages_in(app, group)) == ([], [planned, played])
    assert b"zebulon" not in on_disk(tmp_path)
    clock.move(days=400)
    purge(app)
    assert rows(app) == [0, 0, 0]


def test_a_merged_name_stays_while_a_tournament_lists_it(keeper, tmp_path):
    group, first, _ = evening(keeper, {"Zebulon": 1, "Bob": 2}, {"Zeb": 1, "Bob": 2})
    page = tournaments.found(keeper, ["Zebulon", "Bob"], group, rounds=1)
    keeper.post(f"{group}/merge", member="Zebulon", into="Zeb")
    for sheet in (*tournaments.tables(keeper, page), first):
        keeper.post(f"{sheet}/delete", result=1)
    assert archive_of(keeper, group)["merges"] == {"zebulon": "zeb"}

    keeper.post(f"{page}/delete")

    assert b"zebulon" not in on_disk(tmp_path)


def test_two_entrants_are_not_merged_by_hand_or_by_a_join(keeper):
    group, other = (evening(keeper, {"Al": 1, "X": 2}, {"Bo": 1, "X": 2})[0] for _ in range(2))
    page = tournaments.found(keeper, ["Al", "Bo"], group, rounds=1)
    keeper.post(f"{next(iter(tournaments.tables(keeper, page)))}/delete")

    assert "same tournament" in keeper.post(f"{group}/merge", member="Al", into="Bo").refusal
    assert keeper.post(f"{other}/merge", member="Al", into="Bo").status == 303
    keeper.post(f"{group}/join", into=id_in(other))

    assert archive_of(keeper, other)["merges"] == {}


def follow(phone, page, entrant):
    assert phone.post(f"{page}/me", entrant=entrant).status == 303


def followers(app):
    with app.app_context():
        return db.session.execute(select(Follower.device, Follower.entrant)).all()


@pytest.mark.both_databases
def test_a_private_link_moves_the_organiser_and_the_follower(app, keeper, guest):
    group, new, watcher = club.found(keeper), Phone(app), Phone(app)
    guest.join(keeper, group)
    page = tournaments.found(guest, ["Ann", "Bob"], group, rounds=1)
    follow(guest, page, 1)
    [(old_device, _)] = followers(app)

    assert new.post(guest.post(f"{group}/recovery").link("recover")).status == 303

    assert [phone.get(f"{page}/manage").status for phone in (guest, new)] == [403, 200]
    [(device, entrant)] = followers(app)
    assert (device != old_device, entrant) == (True, 1)

    follow(watcher, page, 0)
    before = set(followers(app))
    assert Phone(app).post(watcher.post("/transfer").link("transfer")).status == 303
    assert [entrant for _, entrant in set(followers(app)) - before] == [0]


@pytest.mark.both_databases
def test_a_removed_phone_runs_nothing_and_is_led_to_no_later_round(app, keeper, guest, clock):
    group = club.found(keeper)
    guest.join(keeper, group)
    finished = tournaments.found(guest, ["Ann", "Bob"], group, rounds=1)
    tournaments.play_round(guest, finished)
    clock.move(days=1)
    going_on = tournaments.found(guest, ["Ann", "Bob", "Cy"], group)
    follow(guest, going_on, 0)
    before = state_of(app, going_on), tournaments.tables(keeper, going_on)

    action, fields = form_with(keeper.get(f"{group}/invite"), "form[action$=remove] .danger")
    assert keeper.post(action, **fields).status == 303

    _, page = pages_in(app, group)
    assert (guest.get(going_on).status, followers(app)) == (404, [])
    assert (state_of(app, page), tournaments.tables(keeper, page)) == before
    assert [guest.get(f"{each}/manage").status for each in (finished, page)] == [403, 403]
    assert not [link for link in links(guest.get(finished)) if link.startswith("/g/")]
    tournaments.play_round(keeper, page)
    assert keeper.post(f"{page}/rounds").location == page


def test_an_archive_does_not_merge_two_opponents_into_a_third_name(keeper):
    games = ({name: 1, "X": 2} for name in ("Anne", "Ann", "Annie"))
    other, *_ = evening(keeper, *games)
    for alias in ("Ann", "Annie"):
        assert keeper.post(f"{other}/merge", member=alias, into="Anne").status == 303
    group, _ = evening(keeper, {"Ann": 3, "Annie": 4})

    archives.send(keeper, group, keeper.get(f"{other}/archive.json").body, confirm="1")

    assert archive_of(keeper, group)["merges"] == {"ann": "anne"}
