from tests.support.games import group_of
from tests.support.groups import evening, id_in
from tests.support.reading import field_at_fault, links, texts


def listed(page):
    return [link for link in links(page) if link.startswith(("/g/", "/group/"))]


def test_the_home_page_lists_this_devices_games_latest_first(keeper, guest, clock):
    older = keeper.start("Ann")
    clock.move(days=1)
    newer = keeper.start("Bob")

    groups = [group_of(keeper, game) for game in (newer, older)]
    assert listed(keeper.get("/")) == [newer, older, *groups]
    assert listed(guest.get("/")) == []

    guest.take_pen_from(keeper, older)
    assert listed(guest.get("/")) == [older, groups[1]]


def test_a_spectator_gets_the_games_whose_links_they_bring(keeper, guest):
    group, game = evening(keeper, {"Ann": 0, "Bob": 9})

    assert listed(guest.get(f"/recent?g={id_in(game)}&g=unknown")) == [game, group]
    assert listed(guest.get(f"/recent?group={id_in(group)}")) == [group]


def test_a_group_stays_listed_by_its_names_after_its_games(keeper, clock):
    group, _ = evening(keeper, {"Ann": 0, "Bob": 9})

    clock.move(days=31)
    assert listed(keeper.get("/")) == [group]
    assert all(name in texts(keeper.get("/"), f'[href="{group}"]')[0] for name in ("Ann", "Bob"))

    clock.move(days=153)
    assert listed(keeper.get("/")) == []


def test_a_group_with_nothing_left_in_it_is_not_listed(keeper, clock):
    keeper.start("Ann", "Bob")

    clock.move(days=31)

    assert listed(keeper.get("/")) == []


def test_a_pasted_link_opens_on_this_server(keeper, guest):
    game = keeper.start("Ann")

    assert guest.post("/open", link=f"Follow us: https://yams.test{game}.").location == game
    assert field_at_fault(guest.post("/open", link="hello"))["value"] == "hello"
