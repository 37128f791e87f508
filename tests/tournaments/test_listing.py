"""Tournaments on the group's page and on the home page."""

import pytest

from tests.support import club, tournaments
from tests.support.games import play_short
from tests.support.groups import id_in
from tests.support.reading import attributes, form_with, texts
from yams.tournaments import listing
from yams.tournaments.views import club as club_views


@pytest.fixture
def group(keeper):
    return club.found(keeper)


def won(phone, group, entrants):
    """A tournament of one game, which the first entrant wins."""
    page = tournaments.found(phone, entrants, group, rounds=1)
    tournaments.play_round(phone, page)
    return page


def shortcuts(phone):
    return attributes(phone.get("/"), "#lead a:not(#log)", "href")


@pytest.mark.both_databases
def test_a_tournament_is_in_progress_and_then_has_its_champion(keeper, group):
    page = tournaments.found(keeper, ["<b>Ann", "Bob"], group, rounds=1)
    assert attributes(keeper.get(group), ".now .list a", "href") == [page]
    assert texts(keeper.get(group), ".now small") == ["Round 1 of 1 · 1 table still playing"]
    assert not keeper.get(group).soup.select("#champions")

    tournaments.play_round(keeper, page)

    assert not keeper.get(group).soup.select(".now .list")
    for path in (group, f"{group}/tournaments"):
        assert texts(keeper.get(path), ".tournament-line:has(.crown) b") == ["<b>Ann"]
        assert attributes(keeper.get(path), ".tournament-line a", "href") == [page]


def test_a_guest_sees_the_champions_and_no_tournaments_link(keeper, guest, group):
    pages = won(keeper, group, ["Ann", "Bob"]), tournaments.found(keeper, "CD", group)
    for path in (group, f"{group}/tournaments"):
        reply = guest.get(path)
        assert texts(reply, ".tournament-line:has(.crown) b") == ["Ann"]
        assert not any(id_in(page) in reply.text for page in pages)


def test_champions_are_remembered_until_the_history_changes(keeper, group, monkeypatch):
    won(keeper, group, ["Bobby", "Ann"])
    play_short(keeper, {"Robert": 1, "Cy": 2}, group=id_in(group))
    keeper.get(group)
    with monkeypatch.context() as patch:
        patch.delattr(listing, "progress_of")
        assert texts(keeper.get(group), "#champions b") == ["Bobby"]

    keeper.post(f"{group}/merge", member="Bobby", into="Robert")
    assert texts(keeper.get(group), "#champions b") == ["Robert"]


def test_the_group_shows_the_latest_champions_and_a_page_has_all(keeper, group, clock, monkeypatch):
    monkeypatch.setattr(club_views, "_PAGE", 3)
    for name in "ABCDE":
        won(keeper, group, [name, "Z"])
        clock.move(days=1)

    assert texts(keeper.get(group), "#champions b") == list("EDCB")
    assert keeper.get(group).soup.select("#champions ~ #standings")
    first = keeper.get(f"{group}/tournaments")
    [earlier] = attributes(first, "main .pill", "href")
    assert texts(first, ".tournament-line b") == list("EDC")
    assert texts(keeper.get(earlier), ".tournament-line b") == list("BA")


def test_a_tournament_waits_for_its_next_round_until_it_is_given_up(keeper, group, clock):
    page = tournaments.found(keeper, "ABCD", group)
    tournaments.play_round(keeper, page)
    clock.move(days=7)
    assert attributes(keeper.get(group), ".now .list a", "href") == shortcuts(keeper) == [page]

    clock.move(days=30)
    assert not keeper.get(group).soup.select(".now .list")
    assert "not finished" in texts(keeper.get(f"{group}/tournaments"), ".tournament-line")[0]


@pytest.mark.both_databases
def test_a_clubs_shortcut_leads_to_tonight_and_then_to_the_next_draw(keeper, guest, group, clock):
    drawn = club.draw(keeper, group, "ABCDEF", game="skyjo", limit=1, size=2)
    games = club.start(keeper, drawn)
    page = club.tonight(keeper, group)
    assert shortcuts(keeper) == [page]
    assert not any(id_in(game) in keeper.get("/").text for game in games)

    guest.post(f"{games[0]}/pen/take")
    guest.post("/recent", g=id_in(games[0]))
    assert shortcuts(guest) == [games[0], page]

    for game in games:
        tournaments.play_table(guest, game, [1, 2])
    clock.move(days=7)
    assert shortcuts(keeper) == shortcuts(guest) == [f"{group}/tables/new"]

    game = play_short(keeper, {"A": 1, "B": 2}, group=id_in(group))
    assert shortcuts(keeper) == [f"{game}/next"]


def test_the_club_that_drew_last_comes_before_an_organisers_other_groups(keeper, group, clock):
    for name in "XY":
        play_short(keeper, {name: 1, "Z": 2})
    clock.move(days=1)
    page = tournaments.found(keeper, "ABCD", group)
    assert shortcuts(keeper)[0] == page


def test_after_a_tournament_the_shortcut_starts_one_like_it(keeper, group, clock):
    page = won(keeper, group, ["Ann", "Bob"])
    assert shortcuts(keeper) == [page]
    clock.move(days=7)

    [again] = shortcuts(keeper)

    form = keeper.get(again)
    _, fields = form_with(form, "[data-start]")
    assert form.soup.textarea.get_text().split("\n") == ["Ann", "Bob"]
    assert (fields["game"], fields["tournament_rounds"]) == (["skyjo"], ["1"])


@pytest.mark.both_databases
def test_a_phone_that_tapped_its_name_finds_the_tournament_while_it_is_on(keeper, guest, clock):
    page = tournaments.found(keeper, ["Ann", "Bob"], rounds=1)
    guest.post(f"{page}/me", entrant=1)
    assert shortcuts(guest) == [page]

    tournaments.play_round(keeper, page)
    assert shortcuts(guest) == [page]
    clock.move(days=1)
    assert shortcuts(guest) == []
