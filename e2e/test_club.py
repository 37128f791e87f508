"""The pages that follow a club's evening."""

import pytest
from playwright.sync_api import expect

from tests.support import club
from tests.support.groups import id_in
from tests.support.phone import Phone


def test_a_table_takes_its_pen_and_the_clubs_pages_follow(person, phone):
    group = club.found(phone)
    club.start(phone, club.draw(phone, group, [f"Player {n}" for n in range(60)], game="tarot"))
    organiser, player = person().become(phone), person()
    screen = person(viewport={"width": 1280, "height": 720}).become(phone)
    screen.page.goto(f"{group}/tonight/screen")
    organiser.page.goto(f"{group}/tonight")
    organiser.page.locator("#by-name summary").click()

    first, second, *_ = club.tables(phone, group)
    player.page.goto(phone.get(f"{group}/invite").link("join"))
    player.page.locator(".tables button").first.click()
    player.expect_link("live")
    assert player.game == first
    player.tap("Keep this table’s score")
    player.expect_board(role="scorekeeper")
    phone.post(f"{second}/pen/take")
    phone.write(second, **club.DEAL, partner=1)
    for viewer in (screen, organiser):
        expect(viewer.page.locator(".leaderboard .first b")).to_have_text("100")
    expect(organiser.page.locator(".by-name")).to_be_visible()
    assert screen.page.locator("main").evaluate("main => main.scrollHeight <= main.clientHeight")


@pytest.mark.parametrize(
    ("verb", "reason"),
    [("delete", "This group is not here"), ("phones/remove", "Only the group’s members")],
)
def test_tonights_pages_drop_every_name(person, phone, verb, reason):
    group = phone.post("/groups", name="Quokkas").location
    game = phone.start("Zebulon", "Ann", game="points", group=id_in(group))
    phone.write(game, score=[3, 4])
    member = Phone(phone.target)
    member.join(phone, group)
    pages = [person(troubled=True).become(member).page for _ in range(2)]
    for page, path in zip(pages, ("tonight", "tonight/screen"), strict=True):
        page.goto(f"{group}/{path}")
        expect(page.locator("body")).to_contain_text("Quokkas")
        expect(page.locator("#tonight")).to_contain_text("Zebulon")

    assert phone.post(f"{group}/{verb}").status == 303

    for page in pages:
        expect(page.locator("#refusal")).to_contain_text(reason)
        assert "Zebulon" not in page.content()
        assert "Quokkas" not in page.content()
        expect(page.locator(".qr")).to_have_count(0)
