"""The dialogs of games of rounds."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import play

NAMES = ("Grace", "Liam", "Chloé", "Omar", "Yuki", "Inès", "Paul")
SMALL = {"width": 360, "height": 740}


def test_a_round_of_skyjo_is_doubled_refused_mended_and_corrected(person, phone):
    game = phone.start("Grace", "Liam", "Chloé", game="skyjo")
    grace = person(troubled=True).become(phone).open(game)
    grace.follow("Score round 1")
    grace.fill_round(["10", "", "143"], 0)
    grace.page.locator("[data-confirm]").click()
    expect(grace.dialog.locator("#asking")).to_contain_text("−17 to 142")
    expect(grace.page.locator("#score-2")).to_be_focused()
    grace.page.locator("#score-2").fill("60")
    expect(grace.page.locator("#preview")).to_contain_text("Sum for Liam: type a number")
    grace.page.locator("#score-1").click()
    for card in ("Cards", "−2", "12", "Take the last one off", "5"):
        grace.tap(card)
    expect(grace.page.locator("#score-1 + b")).to_have_text("= 3")
    expect(grace.page.locator("#preview")).to_contain_text("doubled to 20")
    grace.confirm()
    grace.expect_board(totals="20 3 60")

    grace.follow("1")
    expect(grace.page.locator("#score-1")).to_have_value(re.compile(r"[−-]2\+5"))
    grace.page.locator("#score-0").fill("2")
    grace.confirm()
    grace.expect_board(totals="2 3 60")


def test_a_deal_of_tarot_is_written_and_corrected(person, phone):
    game = phone.start("Grace", "Liam", "Chloé", "Omar", game="tarot")
    grace = person().become(phone).open(game)
    grace.follow("Score deal 1")
    grace.fill_deal("49", taker=1, contract="garde", oudlers=2)
    expect(grace.page.locator(".sides .pick")).to_have_text(["Attack 49", "Defence 42"])
    expect(grace.page.locator("#preview")).to_contain_text("made by 8")
    grace.confirm()
    grace.expect_board(totals="-66 198 -66 -66", turn=1)

    grace.follow("1 Garde")
    grace.dialog.get_by_text("Petit au bout, Poignée, Chelem").click()
    grace.pick("petit", "attack")
    grace.dialog.locator("[name=poignee]").first.select_option("simple")
    expect(grace.page.locator("#preview")).to_contain_text("+318")
    grace.confirm()
    grace.expect_board(totals="-106 318 -106 -106")

    grace.follow("1 Garde")
    grace.dialog.get_by_role("button", name="All passed").click()
    grace.expect_board(totals="0 0 0 0")


DEAL = ("#taker-1", "#contract-garde", "#oudlers-2")
# A game, its players, each tap between opening its form and confirming, and the totals.
ROUNDS = {
    "tarot": ({"game": "tarot"}, 4, [*DEAL, *"49"], "-66 198 -66 -66"),
    "called": ({"game": "tarot"}, 5, [*DEAL, "#partner-2", *"49"], "-66 132 66 -66 -66"),
    "skyjo": ({"game": "skyjo"}, 4, [*"5>12>7>20", "#finisher-0"], "5 12 7 20"),
    "belote": ({"game": "belote"}, 4, ["#taker-1", "#side-defence", *"62"], "62 100"),
    "tichu": ({"game": "tichu"}, 4, [*"-15"], "-15 115"),
    "papayoo": ({"game": "papayoo"}, 4, [*"72>0>131"], "72 0 131 47"),
    "phase10": ({"game": "phase10"}, 3, [*"0>35>", ("25",), "#made-0-1"], "0 35 25"),
    "molkky": ({"game": "points", "preset": "molkky"}, 2, [("12",)], "12 0"),
}
PLACES = """(dialog) => [...dialog.querySelectorAll(".pick, .hand input, .pads, [data-confirm]")]
  .filter((one) => one.checkVisibility()).map((one) => one.getBoundingClientRect().top)"""


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
@pytest.mark.parametrize("name", ROUNDS)
def test_a_round_takes_these_taps_and_none_moves_a_control(person, phone, name, locale):
    rules, players, taps, totals = ROUNDS[name]
    game = phone.start(*NAMES[:players], **rules)
    grace = person(viewport=SMALL, locale=locale).become(phone).open(game)
    grace.page.locator("#write").tap()
    expect(grace.dialog.locator(".pad.in-use")).to_be_visible()
    places = grace.dialog.evaluate(PLACES)
    for tap in taps:
        if tap[0] == "#":
            grace.dialog.locator(tap).tap()
        else:
            grace.press(tap)
    expect(grace.dialog.locator("#preview:not(.htmx-request) .gains")).to_be_attached()
    assert grace.dialog.evaluate(PLACES) == places
    grace.confirm()
    grace.expect_board(totals=totals)

    grace.page.locator("#recent td").first.tap()
    expect(grace.dialog.locator(".current input")).to_be_in_viewport(ratio=1)


def test_a_tap_on_any_score_selects_it_or_shows_a_spectator_its_calculation(person, phone):
    game = phone.start("Grace", "Liam", game="points")
    play(phone, game, [{"score": [1, 120]}] * 35)
    grace = person().become(phone).open(game)
    grace.page.locator("#recent td").last.tap()
    grace.press("110")
    grace.confirm()
    grace.expect_board(totals="35 4190")
    grace.page.locator("#sheet .gap a").tap()
    grace.page.locator("#earlier td").nth(1).tap()
    grace.press("20×5")
    grace.confirm()
    grace.expect_board(totals="35 4170")

    viewer = person().open(game)
    viewer.page.locator("#recent td").last.tap()
    expect(viewer.dialog.locator(".gains")).to_contain_text("+110")


def test_the_bids_of_wizard_show_on_every_phone_and_the_last_tricks_are_filled_in(person, phone):
    game = phone.start(*NAMES[:4], game="wizard")
    grace, viewer = person().become(phone).open(game), person().open(game)
    grace.follow("Write the bids")
    grace.press("0110")
    grace.confirm()
    expect(viewer.page.locator("td.opened")).to_have_text([f"Bid: {n}" for n in "0110"])
    grace.follow("Score round 1")
    grace.press("01")
    expect(grace.page.locator("#tricks-3")).to_have_value("0")
    grace.confirm()
    viewer.expect_board(totals="20 30 -10 20")


def test_a_short_screen_shows_the_doubling(person, phone):
    game = phone.start(*"ABCDEF", game="skyjo")
    grace = person(viewport={"width": 360, "height": 640}).become(phone).open(game)
    grace.follow("Score round 1")
    grace.fill_round(["20", "1", "2", "3", "4", "5"], 0)
    doubling, keys = grace.dialog.locator("#preview .warning"), grace.dialog.locator(".pad.in-use")
    expect(doubling).to_be_in_viewport(ratio=1)
    box = doubling.bounding_box()
    assert box["y"] + box["height"] <= keys.bounding_box()["y"]
    expect(grace.dialog.locator(".hand small").first).to_have_text("Total 40")


def test_a_correction_keeps_to_its_round_when_an_earlier_one_is_erased(person, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    for number in (1, 2, 3):
        phone.write(game, score=[number, 10 * number], finisher=0)
    grace = person(troubled=True).become(phone).open(game)
    grace.follow("2")
    grace.page.locator("#score-0").fill("7")
    phone.do(game, "entries/erase", round=1)
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.dialog.locator("#refusal")).to_contain_text("The sheet changed")
    expect(grace.dialog.locator("h2")).to_have_text("Round 1")
    grace.confirm()
    grace.expect_board(totals="10 50")


def test_sitters_are_picked_with_no_redraw_and_no_error(person, phone):
    game = phone.start(*"ABCDEF", game="tarot")
    grace = person().become(phone).open(game)
    grace.follow("Score deal 1")
    grace.fill_deal("41", taker=1, partner=2, contract="prise", oudlers=2)
    asked = []
    grace.page.on("request", lambda request: asked.append(request.url))
    hint = grace.page.locator("#preview .hint")

    grace.dialog.get_by_text("Sitting out: A").click()
    grace.pick("out", 1)
    expect(hint).to_have_text("Taker: pick one.")
    expect(grace.dialog.locator("[name=taker]:visible")).to_have_count(4)
    expect(grace.dialog.locator("[data-sitters]")).to_contain_text("B")
    for seat in (0, 1):
        grace.page.locator(f"#out-{seat}").uncheck()
    expect(hint).to_contain_text("Check who sits out")
    grace.pick("out", 5)
    grace.confirm()

    grace.expect_board(totals="-25 50 25 -25 -25 0")
    assert not [url for url in asked if "/entries/new" in url]


def test_a_latecomer_is_taken_into_a_round_in_playing_order(person, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    phone.write(game, score=[5, 6], finisher=0)
    phone.do(game, "players", name="Zoé", start=0)
    phone.do(game, "order", seat=[1, 2, 0])
    grace = person().become(phone).open(game)
    grace.follow("1")
    grace.page.locator("#score-1").press("Enter")
    expect(grace.page.locator("#score-0")).to_be_focused()
    grace.dialog.get_by_text("Someone is missing").click()
    grace.pick("joins", 2)
    expect(grace.dialog.locator(".hand label")).to_have_text(["Liam", "Zoé", "Grace"])
    grace.page.locator("#score-2").fill("9")
    grace.confirm()
    grace.expect_board(totals="5 6 9")


def score(keeper, keys):
    keeper.page.locator("#dock .button").click()
    keeper.press(keys)


def field(keeper, seat):
    return keeper.page.locator(f"#score-{seat}")


def test_the_pad_adds_up_asks_about_a_blank_round_and_leads_to_a_refused_field(person, phone):
    game = phone.start("Grace", "Liam", "Chloé", game="points", preset="uno")
    grace = person(troubled=True).become(phone).open(game)
    score(grace, "")
    grace.dialog.locator("[data-confirm]").dblclick()
    expect(grace.page.locator("#asking")).to_be_visible()
    grace.press(">9+7-34<")
    expect(grace.page.locator("#score-1 + b")).to_have_text("= 13")
    expect(grace.dialog.locator(".current small")).to_have_text("Total 13")
    grace.confirm()
    grace.follow("1")
    expect(field(grace, 1)).to_have_value("9+7-3")
    grace.page.keyboard.type("500\n+4\nx\n\n")
    expect(grace.dialog.locator("#asking")).to_contain_text("Chloé")
    expect(field(grace, 2)).to_be_focused()
    grace.press("<")
    grace.confirm()
    grace.expect_board(totals="500 17 0", over="true")


def test_belote_gives_the_other_team_the_rest_of_the_points(person, phone):
    game = phone.start(
        "Grace", "Liam", "Chloé", "Omar", game="points", preset="belote", team=[0, 1, 0, 1]
    )
    grace = person().become(phone).open(game)
    score(grace, "")
    expect(field(grace, 0)).to_be_focused()
    grace.page.keyboard.type("252")
    expect(field(grace, 1)).to_have_value("")
    field(grace, 0).fill("92+20")
    expect(field(grace, 1)).to_have_value("70")
    grace.confirm()
    grace.expect_board(totals="112 70")


def test_twenty_players_keep_their_field_in_view_and_the_keys_still(person, phone):
    game = phone.start(*(f"Player {n}" for n in range(20)), game="points", title="Quiz")
    size = {"width": 320, "height": 568}
    grace = person(viewport=size).become(phone).open(game)
    score(grace, "")
    keys = grace.dialog.locator(".pad.in-use")
    place = keys.bounding_box()
    for seat in range(1, 20):
        grace.page.keyboard.press("Enter")
        expect(field(grace, seat)).to_be_in_viewport(ratio=1)
    grace.press("1+2")
    expect(grace.dialog.locator(".current small")).to_have_text("Total 3")
    expect(keys).to_be_in_viewport(ratio=1)
    assert keys.bounding_box() == place


@pytest.mark.parametrize("players", [5, 6])
def test_a_round_of_phase_10_needs_no_scroll(person, phone, players):
    game = phone.start(*NAMES[:players], game="phase10")
    grace = person(viewport={"width": 390, "height": 780}).become(phone).open(game)
    grace.page.locator("#write").tap()

    expect(grace.dialog.locator(".mark")).to_have_text(["Phase 1"] * players)
    expect(grace.dialog.locator(f"#made-{players - 1}-1")).to_be_in_viewport(ratio=1)
