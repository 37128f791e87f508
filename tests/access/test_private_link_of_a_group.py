"""The private link that moves the rights in one group only."""

import pytest

from tests.support.games import group_of
from tests.support.groups import evening, id_in
from tests.support.phone import HTMX, Phone
from tests.support.reading import form_with, links, texts
from yams.access import private_links
from yams.models import Group, transaction


def group_link(phone, group):
    return phone.post(f"{group}/recovery").link("recover")


@pytest.mark.both_databases
def test_the_link_moves_the_creators_rights_once_confirmed(app, keeper):
    game, new_phone = keeper.start("Ann"), Phone(app)
    group = group_of(keeper, game)
    link = group_link(keeper, group)

    assert new_phone.get(link).status == 200
    assert keeper.board(game).role == "scorekeeper"
    assert new_phone.post(link).location == group

    assert new_phone.board(game).role == "scorekeeper"
    assert new_phone.post(f"{group}/name", name="Us").location == group
    assert game in links(new_phone.get("/"))
    for path in (f"{game}/pen/back", f"{group}/delete", f"{group}/recovery"):
        assert keeper.post(path).status == 403


@pytest.mark.both_databases
def test_the_link_works_once_and_spares_the_other_groups(app, keeper):
    (group, game), other = evening(keeper, {"Ann": 0, "Bob": 9}), keeper.start("Zoé")
    link, second, third = group_link(keeper, group), Phone(app), Phone(app)
    for_all = keeper.post("/transfer").link("transfer")

    assert [phone.post(link).status for phone in (second, third, keeper)] == [303, 404, 404]

    assert (second.board(game).role, keeper.board(other).role) == ("scorekeeper", "scorekeeper")
    third.post(for_all)
    assert [third.board(each).role for each in (game, other)] == ["spectator", "scorekeeper"]


def test_a_pen_that_was_handed_over_stays_where_it_is(app, keeper, guest):
    game, new_phone = keeper.start("Ann"), Phone(app)
    guest.take_pen_from(keeper, game)

    new_phone.post(group_link(keeper, group_of(keeper, game)))

    assert guest.board(game).role == "scorekeeper"
    assert new_phone.post(f"{game}/pen/back").location == game


@pytest.mark.both_databases
def test_recovering_the_pen_takes_it_back_from_its_link_too(app, keeper):
    game = keeper.start("Ann")
    pen_link = keeper.post(f"{game}/pen/link").link("pen")

    Phone(app).post(group_link(keeper, group_of(keeper, game)))

    assert keeper.post(pen_link).status == 404


@pytest.mark.both_databases
def test_the_creator_of_one_game_recovers_that_game_and_no_more(app, keeper, guest):
    group, first = evening(keeper, {"Ann": 0, "Bob": 9})
    assert guest.post(f"{group}/recovery").status == 403
    second, new_phone = guest.post(f"{first}/next").location, Phone(app)

    new_phone.post(group_link(guest, group))

    assert [new_phone.board(game).role for game in (first, second)] == ["spectator", "scorekeeper"]
    assert new_phone.post(f"{group}/delete").status == 403


def ask_on(phone, path):
    action, fields = form_with(phone.get(path), "[action$='/recovery'] button")
    return phone.post(action, **fields)


def test_a_reload_shows_the_same_link(keeper, guest):
    group, _ = evening(keeper, {"Ann": 0, "Bob": 9})
    link = group_link(keeper, group)

    assert group_link(keeper, group) == link
    assert ask_on(keeper, "/transfer").link("recover") == link
    assert guest.post(link).location == group


def test_replacing_is_warned_of_and_cancels_only_once(keeper, guest):
    evening(keeper, {"Ann": 0, "Bob": 9})
    page = ask_on(keeper, "/transfer")
    assert "will stop working" in texts(page, "form .warning")[0]

    action, fields = form_with(page, "form .warning")
    newer, reloaded = (keeper.post(action, **fields).link("recover") for _ in range(2))

    assert newer == reloaded
    assert (guest.get(page.link("recover")).status, guest.get(newer).status) == (404, 200)


def test_a_link_that_the_host_made_is_replaced_only_when_asked(app, keeper, guest):
    group, _ = evening(keeper, {"Ann": 0, "Bob": 9})
    with app.app_context(), transaction():
        link = f"/transfer/{private_links.issue_for_group(Group.find(id_in(group), lock=True))}"

    warned = ask_on(keeper, "/transfer")
    keeper.post(f"{group}/recovery", replace="another link")

    assert "/recover/" not in warned.text
    assert guest.get(link).status == 200
    action, fields = form_with(warned, "form .warning")
    assert guest.get(keeper.post(action, **fields).link("recover")).status == 200
    assert guest.get(link).status == 404


def test_the_offer_names_its_group_or_else_its_players(keeper, guest):
    group, _ = evening(keeper, {"Ann": 0, "Bob": 9})
    link = group_link(keeper, group)
    [title] = texts(guest.get(link), "main li b")
    assert "Ann" in title
    assert "Bob" in title

    keeper.post(f"{group}/name", name="<b>Us & co")

    assert "<b>Us & co" in texts(guest.get(link), "main li b")[0]
    assert "<b>Us & co" in texts(keeper.post(f"{group}/recovery"), "main h2")[0]


def test_trying_the_link_on_its_own_phone_changes_nothing(keeper, guest):
    game = keeper.start("Ann")
    pen_link = keeper.post(f"{game}/pen/link").link("pen")
    link = group_link(keeper, group_of(keeper, game))

    assert texts(keeper.get(link), "main button") == ["Open the group"]
    keeper.post(link)

    assert guest.post(pen_link).location == game


@pytest.mark.both_databases
def test_a_rank_among_the_earlier_holders_moves_to_the_new_phone(app, keeper, guest):
    group, first = evening(keeper, {"Ann": 0, "Bob": 9})
    guest.post(f"{first}/next")
    third, new_phone = Phone(app), Phone(app)
    guest.take_pen_from(keeper, first)
    third.take_pen_from(guest, first)

    new_phone.post(group_link(guest, group))

    assert guest.post(f"{first}/pen/back").status == 403
    assert new_phone.post(f"{first}/pen/back", HTMX).board.role == "scorekeeper"


def test_the_old_phone_cannot_take_back_a_recovered_pen(app, keeper, guest):
    group, first = evening(keeper, {"Ann": 0, "Bob": 9})
    guest.post(f"{first}/next")
    guest.take_pen_from(keeper, first)

    Phone(app).post(group_link(guest, group))

    assert guest.post(f"{first}/pen/back").status == 403


def test_a_large_table_is_named_by_its_first_four_players(keeper):
    keeper.start("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
    assert "Ann, Bob, Cy, Di +2" in ask_on(keeper, "/transfer").soup.get_text()
