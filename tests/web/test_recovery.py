from tests.support.games import group_of
from tests.support.groups import evening
from tests.support.phone import Phone
from tests.support.reading import links


def recovery_link(phone, group):
    return phone.post(f"{group}/recovery").link("recover")


def test_a_recovery_link_moves_the_creators_rights_once_confirmed(app, keeper):
    game, new_phone = keeper.start("Ann"), Phone(app)
    group = group_of(keeper, game)
    link = recovery_link(keeper, group)

    assert new_phone.get(link).status == 200
    assert keeper.board(game).role == "scorekeeper"
    assert new_phone.post(link).location == group

    assert new_phone.board(game).role == "scorekeeper"
    assert new_phone.post(f"{group}/name", name="Us").location == group
    assert game in links(new_phone.get("/"))
    for path in (f"{game}/pen/back", f"{group}/delete", f"{group}/recovery"):
        assert keeper.post(path).status == 403


def test_the_link_works_again_until_a_newer_one_replaces_it(app, keeper):
    group, game = evening(keeper, {"Ann": 0, "Bob": 9})
    link, second, third = recovery_link(keeper, group), Phone(app), Phone(app)

    second.post(link)
    third.post(link)
    assert [phone.board(game).role for phone in (second, third)] == ["spectator", "scorekeeper"]

    recovery_link(third, group)
    assert second.post(link).status == 404


def test_a_pen_that_was_handed_over_stays_where_it_is(app, keeper, guest):
    game, new_phone = keeper.start("Ann"), Phone(app)
    guest.take_pen_from(keeper, game)

    new_phone.post(recovery_link(keeper, group_of(keeper, game)))

    assert guest.board(game).role == "scorekeeper"
    assert new_phone.post(f"{game}/pen/back").location == game


def test_recovering_the_pen_takes_it_back_from_its_link_too(app, keeper):
    game = keeper.start("Ann")
    pen_link = keeper.post(f"{game}/pen/link").link("pen")

    Phone(app).post(recovery_link(keeper, group_of(keeper, game)))

    assert keeper.post(pen_link).status == 404


def test_the_creator_of_one_game_recovers_that_game_and_no_more(app, keeper, guest):
    group, first = evening(keeper, {"Ann": 0, "Bob": 9})
    assert guest.post(f"{group}/recovery").status == 403
    second, new_phone = guest.post(f"{first}/next").location, Phone(app)

    new_phone.post(recovery_link(guest, group))

    assert [new_phone.board(game).role for game in (first, second)] == ["spectator", "scorekeeper"]
    assert new_phone.post(f"{group}/delete").status == 403
