from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.games import finish_short, group_of, play_short, standings
from tests.support.groups import purge
from tests.support.phone import Phone
from tests.support.reading import attributes, exported, field_at_fault, form_with, links, names_in

THREE = {"Ann": 0, "Bob": 5, "Cy": 9}


def test_the_next_game_keeps_the_table_and_the_old_board_points_to_it(keeper, guest):
    first = play_short(keeper, THREE)

    second = guest.post(f"{first}/next").location

    assert names_in(guest, second) == list(THREE)
    assert group_of(guest, second) == group_of(guest, first)
    assert second in links(keeper.get(f"{first}/board"))
    assert keeper.board(first).version == 2
    assert keeper.get(f"{first}/next").location == second


@pytest.mark.both_databases
def test_people_pressing_at_once_get_one_game_and_one_pen(app, keeper):
    first, phones = play_short(keeper, THREE), [Phone(app) for _ in range(4)]

    with ThreadPoolExecutor(4) as pool:
        [second] = set(pool.map(lambda phone: phone.post(f"{first}/next").location, phones))

    assert [phone.board(second).role for phone in phones].count("scorekeeper") == 1


@pytest.mark.both_databases
def test_two_people_starting_from_the_groups_page_get_one_game(keeper, guest):
    group = group_of(keeper, play_short(keeper, THREE))
    guest.join(keeper, group)
    action, fields = form_with(guest.get(f"{group}/new"), '[name="name"]')

    assert keeper.post(action, **fields).location == guest.post(action, **fields).location


def test_a_game_in_progress_has_no_next_but_its_group_can_start_another(keeper, guest):
    first = keeper.start("Ann", "Bob")
    assert guest.post(f"{first}/next").status == 422
    guest.join(keeper, group_of(keeper, first))

    action, fields = form_with(guest.get(f"{group_of(guest, first)}/new"), '[name="name"]')
    other = guest.post(action, **fields).location

    assert {first, other} <= set(links(guest.get(group_of(guest, first))))
    assert other in links(guest.get(first))


def test_a_games_link_starts_nothing_at_another_table_of_its_group(keeper, guest):
    first = keeper.start("Ann", "Bob")

    assert guest.post(f"{first}/next", name=["Cy", "Di"], any_table=1).status == 403

    guest.join(keeper, group_of(keeper, first))
    assert guest.post(f"{first}/next", name=["Cy", "Di"], any_table=1).status == 303


def test_a_refused_form_does_not_show_a_guest_who_is_playing(keeper, guest):
    group = group_of(keeper, keeper.start("Annabel", "Bob")).removeprefix("/group/")

    for path in ("/games", "/tables"):
        refused = guest.post(path, group=group, game="tarot", deals=500, rules_for="tarot")
        assert (refused.status, "Annabel" in refused.text) == (403, False)


def test_a_game_started_with_the_groups_id_is_the_next_of_its_last(keeper, guest):
    first = play_short(keeper, THREE)
    guest.join(keeper, group_of(keeper, first))

    second = guest.start("Ann", "Di", group=group_of(guest, first).removeprefix("/group/"))

    assert guest.post(f"{first}/next").location == second
    assert guest.post("/games", name="Ann", group="x" * 18).status == 404


def test_regulars_are_ticked_in_and_out_for_another_game(keeper):
    first = play_short(keeper, THREE)
    second = keeper.post(f"{first}/next", name=["Cy", "Ann"], game="skyjo", limit=1).location
    finish_short(keeper, second, [0, 4])

    form = keeper.get(f"{second}/next")
    action, fields = form_with(form, '[name="name"]')
    assert attributes(form, '[name="name"][type="checkbox"]', "value") == ["Cy", "Ann", "Bob"]
    assert fields["name"] == ["Cy", "Ann", ""]
    third = keeper.post(action, **fields | {"name": ["Bob", "Cy", "Di"], "game": "tarot"}).location

    assert names_in(keeper, third) == ["Bob", "Cy", "Di"]
    assert exported(keeper, third)["game"] == "tarot"
    assert standings(keeper, group_of(keeper, third))["Cy"] == (1, 2)


def test_the_next_game_takes_the_new_order_and_leaves_out_who_left(keeper):
    first = keeper.start("Ann", "Bob", "Cy")
    keeper.do(first, "order", seat=[2, 1, 0])
    keeper.do(first, "players/1/leave")
    keeper.do(first, "end")

    assert attributes(keeper.get(f"{first}/next"), '[name="name"]', "value")[:3] == [
        "Cy",
        "Ann",
        "Bob",
    ]
    assert names_in(keeper, keeper.post(f"{first}/next").location) == ["Cy", "Ann"]


def test_a_refused_form_keeps_its_ticks(keeper):
    first = play_short(keeper, THREE)

    refused = keeper.post(f"{first}/next", name=["Cy", "Ann", "ANN"], game="tarot")

    assert field_at_fault(refused)["value"] == "ANN"
    action, kept = form_with(refused, '[name="name"]')
    assert (action, kept["name"][:3]) == (f"{first}/next", ["Cy", "Ann", "ANN"])


@pytest.mark.both_databases
def test_a_deleted_next_game_makes_room_for_another(keeper):
    first = play_short(keeper, THREE)
    second = keeper.post(f"{first}/next").location

    keeper.post(f"{second}/delete")

    assert second not in links(keeper.get(first))
    assert keeper.post(f"{first}/next").location != second


@pytest.mark.both_databases
def test_a_group_back_after_its_sheets_are_gone_finds_its_table_and_rules(app, keeper, clock):
    first = play_short(keeper, THREE)
    group, rules = group_of(keeper, first), exported(keeper, first)["rules"]
    clock.move(days=40)
    purge(app)

    action, fields = form_with(keeper.get(f"{group}/new"), '[name="name"]')
    second = keeper.post(action, **fields).location

    assert names_in(keeper, second) == list(THREE)
    assert exported(keeper, second)["rules"] == rules
