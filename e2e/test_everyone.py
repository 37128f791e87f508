import pytest
from playwright.sync_api import expect

from tests.support.games import REFERENCE, REFERENCE_ENTRIES, play, play_reference

SPIES = """
  window.done = [];
  navigator.vibrate = () => done.push("buzz");
  speechSynthesis.speak = (speech) => done.push(speech.text);
  navigator.wakeLock.request = async () => (done.push("awake"), { release() {} });
"""


def tab_to(person, target):
    for _ in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return
        person.page.keyboard.press("Tab")
    raise AssertionError("Tab never gets there")


def test_a_whole_game_by_keyboard_alone(person):
    grace = person(has_touch=False)
    page, keys = grace.page, grace.page.keyboard
    page.goto("/")
    tab_to(grace, page.locator("input[name=name]").first)
    keys.type("Grace\n\n\n")
    grace.expect_link("live")
    for version, box in enumerate(REFERENCE, 1):
        tab_to(grace, grace.box(0, box))
        keys.press("Enter")
        tab_to(grace, grace.dialog.locator("[name=choice]").first)
        keys.press("Space")
        keys.press("Enter")
        grace.expect_board(version=version)
        expect(grace.box(0, box)).to_be_focused()
    grace.expect_board(over="true", totals=21 + 3 + 4 + 25 + 30 + 40 + 50 + 5)


def test_each_change_is_announced_once_and_the_sheet_is_a_table(person, phone):
    game = phone.start("Grace", "Liam")
    grace = person().become(phone).open(game)
    grace.page.evaluate("""() => {
        window.said = [];
        const news = document.querySelector("#news");
        new MutationObserver(() => said.push(news.textContent)).observe(news, {childList: true});
    }""")
    grace.write(0, "fours", 3)
    grace.tap("Undo")
    grace.expect_board(version=2)
    grace.write(0, "ones", 0)
    assert grace.page.evaluate("said") == [
        "Grace · Fours · 12. Liam’s turn",
        "Undone: Grace · Fours · 12. Grace’s turn",
        "Grace · Ones · crossed out. Liam’s turn",
    ]
    expect(grace.page.get_by_role("columnheader")).to_have_count(3)
    expect(grace.page.get_by_role("rowheader")).to_have_count(15)
    expect(grace.box(1, "twos")).to_have_accessible_name("Liam Twos")
    phone.write(grace.game, seat=1, box="twos", choice=3, anyway=1)
    expect(grace.box(1, "twos")).to_have_accessible_name("Liam Twos, 6")
    phone.write(grace.game, seat=1, box="twos", choice=2, replace=1)
    expect(grace.box(1, "twos")).to_have_accessible_name("Liam Twos, 4")


def test_a_french_and_an_english_viewer_follow_one_game(person):
    mamie, liam = person(locale="fr-FR"), person()
    liam.open(mamie.start("Mamie", "Liam"))
    mamie.write(0, "four_kind", 6)
    expect(mamie.page.locator("#last")).to_have_text("Mamie · Carré · 24")
    expect(liam.page.locator("#last")).to_have_text("Mamie · Four of a kind · 24")
    liam.more("Français", "button")
    expect(liam.page.locator("h1")).to_have_text("À Liam de jouer")
    mamie.write(1, "full_house", 0)
    expect(liam.page.locator("#last")).to_have_text("Liam · Full · barré")


def test_the_table_view_is_read_only_and_follows_the_group(person, phone):
    game = play_reference(phone)
    tablet = person(viewport={"width": 1180, "height": 820}).become(phone).open(f"{game}/table")
    expect(tablet.page.locator(".qr svg")).to_be_visible()
    following = phone.post(f"{game}/next").location
    tablet.page.wait_for_url(f"**{following}/table#{game}")
    phone.write(following, **REFERENCE_ENTRIES[0])
    tablet.expect_board(totals="3 0", role="spectator")
    expect(tablet.page.get_by_role("rowheader", name="Chance")).to_be_in_viewport(ratio=0.95)


def test_a_phone_marks_its_owner_buzzes_speaks_and_stays_awake(person, phone):
    game = phone.start("Grace", "Chloé")
    chloe = person()
    chloe.context.add_init_script(SPIES)
    chloe.open(game).more("On this phone")
    for choice in ("Keep the screen awake", "I am Chloé", "Say entries and turns aloud"):
        chloe.dialog.get_by_label(choice).check()
    chloe.tap("Done")
    play(phone, game, REFERENCE_ENTRIES[:1])
    chloe.expect_board(turn=1)
    expect(chloe.page.locator("th.me")).to_contain_text("Chloé")
    said = ["awake", "Grace’s turn", "Grace, Ones, 3. Chloé’s turn", "buzz"]
    assert chloe.page.evaluate("done") == said
    chloe.page.reload()
    expect(chloe.page.locator("th.me")).to_contain_text("Chloé")


def test_a_phone_is_offered_only_what_it_can_do(person, phone):
    older = person()
    older.context.add_init_script("delete Navigator.prototype.vibrate")
    older.open(phone.start("Grace")).more("On this phone")
    expect(older.dialog.get_by_label("Keep the screen awake")).to_be_visible()
    expect(older.dialog.get_by_label("Buzz on my turn")).to_be_hidden()


def test_an_installed_copy_opens_a_pasted_link(person, phone):
    game = phone.start("Grace")
    guest = person()
    guest.page.goto("/")
    guest.page.get_by_text("Open a link you were sent").click()
    guest.page.get_by_label("Paste the link").fill(f"Come and see ({phone.target}{game}).")
    guest.tap("Open")
    guest.expect_link("live")
    assert guest.game == game


@pytest.mark.parametrize(("role", "budget"), [("spectator", 40_000), ("scorekeeper", 64_000)])
@pytest.mark.parametrize("rules", [{}, {"preset": "triple"}, {"game": "skyjo"}, {"game": "tarot"}])
def test_the_weight_of_a_first_visit(person, phone, rules, role, budget):
    """Compressed, with the headers, and for the scorekeeper with the dialogs."""
    game = phone.start("Grace", "Liam", "Chloé", "Omar", **rules)
    grace, requests = person(), []
    grace.page.on("request", lambda request: requests.append(request))
    if role == "scorekeeper":
        grace.become(phone).open(game).expect_kit()
    else:
        grace.open(game)
    # Only the first request for a file counts. The page reads it again from the cache, to keep it.
    sizes = {request.url: request.sizes() for request in reversed(requests)}
    weights = {url: s["responseBodySize"] + s["responseHeadersSize"] for url, s in sizes.items()}
    assert len(weights) > 5
    assert sum(weights.values()) <= budget, weights
