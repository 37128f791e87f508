"""A game's link is good for its evening, and a group has members."""

import pytest

from tests.support import club
from tests.support.games import finish_short, group_of, play_short, standings
from tests.support.groups import evening, id_in, result_of
from tests.support.phone import Phone
from tests.support.reading import attributes, banner, form_with, links

TOTALS = {"Ann": 0, "Bob": 9}
EVENING = 12 * 3600


def is_member(phone, group):
    return {200: True, 403: False}[phone.get(f"{group}/archive.json").status]


def invitation(phone, group):
    return phone.get(f"{group}/invite").link("join")


@pytest.mark.both_databases
def test_last_weeks_guest_sees_the_standings_and_nothing_of_later_games(app, keeper, guest, clock):
    group, old = evening(keeper, TOTALS)
    guest.post("/recent", g=id_in(old))
    keeper.post(f"{group}/results/{id_in(result_of(keeper, old))}", note="A secret")
    clock.move(days=7)
    finished = keeper.post(f"{old}/next").location
    finish_short(keeper, finished, [0, 9])
    playing = keeper.start("Ann", "Bob", "Newcomer", group=id_in(group), everyone=1)
    hidden = [id_in(finished), id_in(playing), id_in(invitation(keeper, group))]
    hidden += ["A secret", "Newcomer"]

    of_game = ["", "/board", "/table", "/plain", "/more", "/aftermath", "/game.json", "/sheet.csv"]
    of_group = ["", "/results", "/seasons", "/keeping", "/member?name=Ann"]
    pages = [*(old + each for each in of_game), *(group + each for each in of_group)]
    for page in [*pages, "/", "/recent/forget", result_of(guest, old)]:
        reply = guest.get(page)
        assert (page, reply.status, [t for t in hidden if t in reply.text]) == (page, 200, [])
    refused = [
        guest.get(f"{old}/next"),
        guest.post(f"{old}/next", name=["Ann", "ann"]),
        guest.post("/games", group=id_in(group)),
        guest.post("/tables", group=id_in(group), name="Zoé"),
    ]
    assert [(reply.status, "Newcomer" in reply.text) for reply in refused] == [(403, False)] * 4
    assert "group" not in guest.post("/recent/match", name=["Ann", "Bob"]).text
    assert standings(guest, group) == {"Ann": (2, 2), "Bob": (0, 2)}
    assert "A secret" in keeper.get(group).text
    assert keeper.get(f"{old}/next").location == playing


def test_the_groups_titles_are_offered_to_a_guest_only_during_the_evening(keeper, guest, clock):
    group, game = evening(keeper, TOTALS)
    keeper.start("Cy", "Di", group=id_in(group), game="points", title="Hushed", target=777)
    form = guest.get(f"{game}/next")
    [url] = attributes(form, "#games .shelf", "hx-post")
    url += "&game=points:custom&own_title=Hushed"
    assert "Hushed" in form.text
    assert "777" in guest.get(url).text

    clock.move(seconds=EVENING)

    assert "777" not in guest.get(url).text
    assert "777" in keeper.get(url).text


def test_a_guests_pages_offer_nothing_that_is_refused(keeper, guest, clock):
    group, old = evening(keeper, TOTALS)
    unfinished = keeper.start("Cy", "Di", group=id_in(group), everyone=1)
    guest.post("/recent", g=id_in(old))
    clock.move(days=1)

    for page in (group, f"{group}/results", "/", f"{unfinished}/more"):
        offered = {link for link in links(guest.get(page)) if link.startswith(("/g/", "/group/"))}
        assert [link for link in offered if guest.get(link).status != 200] == []
    assert not guest.get(unfinished).soup.select("#who")


def test_more_offers_a_guest_the_pen_only_while_they_can_ask_for_it(keeper, guest, clock):
    playing, over = keeper.start(*TOTALS), play_short(keeper, TOTALS)
    assert "Ask to write" in guest.get(f"{playing}/more").text
    assert "Ask to write" not in guest.get(f"{over}/more").text
    assert "Tonight" in guest.get(f"{playing}/invite").text

    clock.move(seconds=EVENING)

    assert f"{playing}/seats" not in links(guest.get(f"{playing}/more"))
    assert f"{playing}/seats" in links(keeper.get(f"{playing}/more"))
    assert "Tonight" not in guest.get(f"{playing}/invite").text


def test_the_evening_runs_from_the_last_entry_and_no_correction_extends_it(keeper, guest, clock):
    game = keeper.start(*TOTALS, game="skyjo", limit=1)
    clock.move(seconds=EVENING - 1)
    finish_short(keeper, game, [0, 9])
    following = keeper.post(f"{game}/next").location
    clock.move(seconds=EVENING - 1)
    assert banner(guest, game) == (following, True)
    assert guest.post(f"{game}/next").location == following

    clock.move(seconds=1)

    assert banner(guest, game) == (f"{game}/next", False)
    keeper.write(game, round=1, score=[0, 8], finisher=0)
    assert guest.post(f"{game}/next").status == 403


@pytest.mark.parametrize("how", ["seat", "pen link", "next game", "invitation"])
@pytest.mark.both_databases
def test_a_pen_a_seat_or_the_invitation_makes_a_member_for_good(keeper, guest, clock, how):
    game = play_short(keeper, TOTALS, everyone=1)
    group = group_of(keeper, game)
    guest.post("/recent", g=id_in(game), group=id_in(group))
    guest.get(invitation(keeper, group))
    assert not is_member(guest, group)

    if how == "seat":
        guest.post(f"{game}/players/1/claim")
    elif how == "pen link":
        guest.take_pen_from(keeper, game)
    elif how == "next game":
        guest.post(f"{game}/next")
    else:
        guest.join(keeper, group)
    keeper.post(f"{game}/pen/back")
    keeper.post(f"{game}/delete")
    clock.move(days=60)

    assert is_member(guest, group)
    assert group in links(guest.get("/"))


@pytest.mark.both_databases
def test_a_replaced_invitation_is_dead_and_its_members_stay(app, keeper, guest):
    group, _ = evening(keeper, TOTALS)
    old = invitation(guest.join(keeper, group), group)
    assert old == invitation(keeper, group)
    action, fields = form_with(keeper.get(f"{group}/invite"), "[action$='/invite'] button")

    keeper.post(action, **fields)
    new = invitation(keeper, group)
    keeper.post(action, **fields)

    assert invitation(guest, group) == new != old
    assert Phone(app).get(old).status == Phone(app).post(old).status == 404
    assert guest.post("/open", link=f"https://yams.test{new}.").location == new


@pytest.mark.both_databases
def test_removing_the_other_phones_takes_every_right_and_loses_nothing(app, keeper, guest):
    group, first = evening(keeper, TOTALS)
    old, seated, earlier = invitation(keeper, group), Phone(app), Phone(app)
    game = guest.join(keeper, group).start("Cy", "Di", group=id_in(group), everyone=1)
    seated.post(f"{game}/players/1/claim")
    earlier.take_pen_from(keeper, first)
    typed = {"key": "a", "undated": 1, "name": ["Cy", "Di"], "total": [2, 1]}
    result = guest.post(f"{group}/results", **typed).location.split("after=")[1][:18]
    kept = [guest.post(f"{game}/pen/link").link("pen"), old]
    kept.append(guest.post(f"{group}/recovery").link("recover"))
    elsewhere, before = guest.start("Zoé"), standings(keeper, group)
    action, fields = form_with(keeper.get(f"{group}/invite"), "[action$='/remove'] button")

    keeper.post(action, **fields)

    assert not any(is_member(phone, group) for phone in (guest, seated, earlier))
    assert [Phone(app).post(link).status for link in kept] == [404] * 3
    assert [phone.board(game).role for phone in (guest, seated)] == ["spectator"] * 2
    assert [keeper.board(each).role for each in (first, game)] == ["scorekeeper"] * 2
    assert earlier.post(f"{first}/pen/back").status == guest.post(f"{game}/delete").status == 403
    assert guest.post(f"{group}/results/remove", result=result).status == 403
    assert (standings(keeper, group), guest.board(elsewhere).role) == (before, "scorekeeper")
    guest.join(keeper, group)
    assert "no phone was removed" in keeper.post(action, **fields).refusal
    assert is_member(guest, group)


@pytest.mark.parametrize("how", ["removed", "moved to a new phone"])
def test_a_phone_that_lost_its_rights_cannot_use_a_pen_link_again(app, keeper, guest, how):
    game = keeper.start("Ann")
    group, link = group_of(keeper, game), guest.take_pen_from(keeper, game)
    keeper.post(link)

    if how == "removed":
        keeper.post(f"{group}/phones/remove")
    else:
        Phone(app).post(guest.post("/transfer").link("transfer"))

    assert guest.post(link).status == 404


def test_moving_a_groups_only_game_opens_the_other_group_to_its_writers_alone(app, keeper, guest):
    (source, game), (family, _) = evening(keeper, TOTALS), evening(keeper, TOTALS)
    guest.take_pen_from(keeper, game)
    keeper.post(f"{game}/pen/back")
    keeper.post(f"{source}/phones/remove")
    invited, writer = Phone(app).join(keeper, source), Phone(app)
    writer.take_pen_from(keeper, game)
    old_links = [invitation(keeper, source), keeper.post(f"{source}/recovery").link("recover")]

    assert keeper.post(f"{game}/move", into=id_in(family)).location == family

    assert [is_member(phone, family) for phone in (guest, invited, writer)] == [False, False, True]
    assert [Phone(app).post(link).status for link in old_links] == [404, 404]


def test_mending_an_old_sheet_leads_no_old_guest_to_tonights_game(keeper, guest, clock):
    _, old = evening(keeper, TOTALS)
    clock.move(days=10)
    tonight = keeper.post(f"{old}/next").location

    keeper.do(old, "undo")
    finish_short(keeper, old, [0, 8])

    assert guest.get(f"{old}/next").status == 403
    assert id_in(tonight) not in guest.get(old).text


def test_a_clubs_qr_code_gets_a_newcomer_to_tonights_tables_in_one_tap(keeper, guest):
    group = club.found(keeper)
    games = club.start(keeper, club.draw(keeper, group, list("ABCDEFGH"), game="tarot"))
    link = invitation(keeper, group)

    assert attributes(guest.get(link), "button[name=tonight]", "value") == ["1"]
    assert guest.post(link, tonight=1).location == f"{group}/tonight"
    assert club.tables(guest, group) == games


def test_a_free_pen_is_only_for_members_after_the_evening(app, keeper, guest, clock):
    group = club.found(keeper)
    [game] = club.start(keeper, club.draw(keeper, group, list("ABCD"), game="tarot"))
    clock.move(seconds=EVENING)

    assert "Keep this table" not in guest.get(game).text
    assert guest.post(f"{game}/pen/take").status == 403
    assert guest.join(keeper, group).post(f"{game}/pen/take").location == game


@pytest.mark.parametrize("name", ["", "Sundays"])
@pytest.mark.both_databases
def test_deleting_a_groups_only_game_spares_the_group(keeper, guest, name):
    group = keeper.post("/groups", name=name).location
    for phone in (guest.join(keeper, group), keeper):
        game = phone.start("Ann", group=id_in(group))

        assert phone.post(f"{game}/delete").location == group

        assert (keeper.get(game).status, keeper.get(f"{group}/manage").status) == (404, 200)


def test_ordinary_pages_renew_the_cookie_and_give_none_to_a_stranger(keeper, guest):
    group, game = evening(keeper, TOTALS)
    keeper.post("/language", language="fr")
    cookie = keeper.cookie

    for page in ("/", game, f"{game}/table", group):
        renewed = keeper.get(page).headers["Set-Cookie"]
        assert renewed.startswith(f"{cookie};")
        assert f"Max-Age={400 * 86400}" in renewed
        assert "Set-Cookie" not in guest.get(page).headers
    assert "Set-Cookie" not in keeper.get(f"{game}/board").headers
