"""Moments and the victory, as phones and a television see them."""

import pytest
from playwright.sync_api import expect

YACHT = {"seat": 0, "box": "five_kind", "dice": "66666"}
SHOWN = "body > .cheers"
# A moment leaves by itself, so looking for it later would prove nothing.
COUNT = """
window.cheers = 0;
new MutationObserver((changes) => {
  for (const { addedNodes } of changes)
    for (const node of addedNodes)
      cheers += node.parentNode === document.body && node.className === "cheers";
}).observe(document, { childList: true, subtree: true });
"""


def watching(viewer, path):
    viewer.page.add_init_script(COUNT)
    viewer.open(path)
    expect(viewer.page.locator("#link")).to_have_attribute("data-state", "live")
    return viewer


def cheers_at(viewer, totals):
    viewer.expect_board(totals=totals)
    expect(viewer.page.locator("#link")).to_have_attribute("data-state", "live")
    return viewer.page.evaluate("cheers")


def test_a_moment_is_seen_once_on_every_screen(person, phone):
    game = phone.start("Grace", "Liam")
    screens = [watching(person(), game), watching(person(), f"{game}/table")]

    phone.write(game, **YACHT)

    for screen in screens:
        assert cheers_at(screen, "50 0") == 1
        expect(screen.page.locator(SHOWN)).to_have_count(0)
    keeper = type(phone)(phone.target)
    keeper.take_pen_from(phone, game)
    keeper.write(game, seat=1, box="ones", choice=1)
    assert cheers_at(screens[0], "50 1") == 1
    keeper.do(game, "undo")
    assert cheers_at(screens[0], "50 0") == 1


def test_a_reload_and_a_reconnection_show_no_moment(person, phone, proxy):
    game = phone.start("Grace", "Liam")
    phone.write(game, **YACHT)
    viewer = watching(person(proxy.url, troubled=True), game)
    assert cheers_at(viewer, "50 0") == 0

    proxy.go_down()
    expect(viewer.page.locator("#link")).not_to_have_attribute("data-state", "live")
    phone.write(game, **YACHT | {"seat": 1})
    proxy.heal()

    assert cheers_at(viewer, "50 50") == 0


def test_coming_back_to_the_sheet_shows_no_moment(person, phone):
    game = phone.start("Grace", "Liam")
    viewer = watching(person(), game)
    viewer.page.goto("/")
    phone.write(game, **YACHT)

    viewer.page.go_back()

    assert cheers_at(viewer, "50 0") == 0


@pytest.mark.parametrize(("motion", "animations"), [("no-preference", 1), ("reduce", 0)])
def test_a_moment_lets_taps_through_and_keeps_still_if_asked(person, phone, motion, animations):
    game = phone.start("Grace", "Liam")
    page = watching(person(reduced_motion=motion), game).page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)

    phone.write(game, **YACHT)

    words = page.locator(f"{SHOWN} p")
    expect(words).to_have_text("Yacht!Grace", use_inner_text=False)
    assert words.evaluate("p => p.getAnimations().length") == animations
    assert words.evaluate("p => getComputedStyle(p).pointerEvents") == "none"


@pytest.mark.parametrize(
    ("path", "width", "height"), [("", 390, 780), ("", 740, 360), ("/table", 1920, 1080)]
)
def test_two_moments_are_whole_and_leave_the_turn_in_sight(person, phone, path, width, height):
    game = phone.start("Grace", "Liam", "Chloé", "Maximilien", game="belote", team=[1, 2, 1, 2])
    phone.write(game, taker=0, points=100)
    page = watching(person(viewport={"width": width, "height": height}), game + path).page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)

    phone.write(game, taker=1, capot=1)

    words = page.locator(f"{SHOWN} p")
    expect(words).to_have_count(2)
    turn = page.locator("#board h1").bounding_box()
    for box in (each.bounding_box() for each in words.all()):
        assert turn["y"] + turn["height"] < box["y"] < height - box["height"]


def test_a_shared_result_has_confetti_until_it_is_reloaded(person, phone):
    game = phone.start("Grace", "Liam", game="points", rounds=1)
    phone.write(game, score=[5, 1])
    page = person().page
    page.add_init_script(COUNT)

    page.goto(phone.get(f"{game}/share").link("r"))
    assert page.evaluate("cheers") == 1
    page.reload()
    assert page.evaluate("cheers") == 0


def test_the_three_actions_are_in_view_and_a_long_name_is_whole(person, phone):
    names = ["Grand-mère Jeanne", "Grand-père Jean", *"ABCDEF"]
    game = phone.start(*names, game="points", rounds=1)
    phone.write(game, score=[9, 8, 7, 6, 5, 4, 3, 2])
    page = person(viewport={"width": 360, "height": 740}).become(phone).open(game).page

    for name in ("Play again", "Another game", "Share"):
        expect(page.locator("#result").get_by_text(name)).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 320, "height": 568})
    page.evaluate("document.documentElement.style.fontSize = '150%'")
    cut = (
        "parts => parts.filter((p) => p.scrollWidth > p.clientWidth + 1).map((p) => p.textContent)"
    )
    assert page.locator(".ranking, .ranking *").evaluate_all(cut) == []
