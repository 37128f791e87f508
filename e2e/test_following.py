"""A tournament's page, its big screen and its printouts."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.phone import Phone
from tests.support.tournaments import found, play_round, play_table, tables

TELEVISION = {"width": 1280, "height": 720}
# The names that lie wholly within the frame, and the size of their text.
IN_VIEW = """(frame) => {
  const { left, right, bottom } = frame.getBoundingClientRect();
  const inside = (box) => box.left >= left && box.right <= right + 1 && box.bottom <= bottom + 1;
  const names = [...frame.querySelectorAll("bdi")].filter((n) => inside(n.getBoundingClientRect()));
  return [names.map((name) => name.textContent), parseFloat(getComputedStyle(frame).fontSize)];
}"""


def test_a_player_is_led_from_table_to_table_and_keeps_their_folds(person, phone):
    tournament = found(phone, ["Ann", "Bo", "Cy", "Di"], rounds=2)
    player = person()
    page = player.page
    page.goto(tournament)
    page.get_by_role("button", name="Ann").click()
    page.get_by_role("link", name="Open your sheet").click()
    player.expect_link("live")
    assert 0 in tables(phone, tournament)[player.game]
    play_round(phone, tournament)
    page.get_by_role("link", name="Back to the tournament").click()
    page.locator("#tables summary").click()

    phone.post(f"{tournament}/rounds")

    expect(page.locator("h1")).to_contain_text("Round 2 of 2")
    [mine] = [game for game, seated in tables(phone, tournament).items() if 0 in seated]
    expect(page.locator("#mine .button")).to_have_attribute("href", mine)
    expect(page.locator(".round-tables")).to_be_hidden()
    play_round(phone, tournament)
    expect(page.locator(".podium .step-1")).to_contain_text("Ann")


def test_a_sheet_offers_its_pen_at_the_bottom_and_announces_the_next_round(person, phone):
    tournament = found(phone, ["Ann", "Bo", "Cy", "Di"], rounds=2)
    player = person().open(next(iter(tables(phone, tournament))))
    page = player.page
    offer = page.get_by_role("button", name="Keep this table’s score")
    expect(offer).to_be_in_viewport(ratio=1)
    assert offer.bounding_box()["y"] > page.locator("#dock").bounding_box()["y"]
    play_round(phone, tournament)

    phone.post(f"{tournament}/rounds")

    page.get_by_role("link", name="Round 2 is drawn: find your table").click()
    expect(page.locator("h1")).to_contain_text("Round 2 of 2")


def test_the_organiser_is_offered_a_pen_that_is_held(person, phone):
    tournament = found(phone, ["Ann", "Bo"], rounds=1)
    [game] = tables(phone, tournament)
    Phone(phone.target).post(f"{game}/pen/take")
    organiser = person().become(phone).open(game)
    organiser.about_the_pen("Take the pen")
    organiser.expect_board(role="scorekeeper")


def test_the_big_screen_turns_its_pages_until_every_name_was_shown(person, phone):
    names = [f"Player {n}" for n in range(120)]
    tournament = found(phone, names)
    page = person(viewport=TELEVISION).page
    page.clock.install()
    page.goto(f"{tournament}/screen")
    seen = set()
    for _ in range(int(page.locator(".turned").inner_text().split("/")[1])):
        shown, size = page.locator(".fitted").evaluate(IN_VIEW)
        assert size >= 21
        seen.update(shown)
        page.clock.fast_forward(8000)
    assert seen == set(names)

    play_table(phone, next(iter(tables(phone, tournament))), [1, 2])
    expect(page.locator("#hall-tables h2")).to_contain_text("59 tables still playing")
    expect(page.locator("#hall-standings .turned")).to_contain_text("/")


def test_the_pages_drop_every_name_once_the_group_is_deleted(person, phone):
    group = phone.post("/groups").location
    tournament = found(phone, ["Zebulon", "Ann"], group, rounds=1)
    pages = [person(troubled=True).page for _ in range(2)]
    for page, path in zip(pages, ("", "/screen"), strict=True):
        page.goto(tournament + path)
        expect(page.locator("main")).to_contain_text("Zebulon")
    phone.post(f"{group}/delete")
    for page in pages:
        expect(page.locator("#refusal")).to_contain_text("This tournament is not here")
        assert "Zebulon" not in page.content()


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")
def test_the_draw_and_the_standings_print_with_whole_names(person, phone, tmp_path):
    names = [f"Maximilienne-Charlotte{n:02}" for n in range(100)]
    tournament, page = found(phone, names), person().page
    for path in ("draw", "draw?by_name=1", "standings"):
        page.goto(f"{tournament}/{path}")
        page.pdf(path=tmp_path / "paper.pdf", format="A4")
        text = subprocess.check_output(["pdftotext", tmp_path / "paper.pdf", "-"], text=True)
        assert [name for name in names if name not in text] == []


def test_on_a_phone_the_third_step_is_no_higher_than_the_second(person, phone):
    tournament = found(phone, ["Ann", "Bo", "Cy", "Di"], rounds=1)
    play_round(phone, tournament, score=[1, 3, 9, 27].__getitem__)
    page = person().page
    page.goto(tournament)
    # Only the third step names a tie-break, so it has more lines than the second.
    expect(page.locator(".step-2 p small")).to_have_count(0)
    expect(page.locator(".step-3 p small")).to_have_count(1)
    second, third = (page.locator(f".step-{n} p").bounding_box() for n in (2, 3))
    assert third["y"] >= second["y"]
