"""A page shows before its script has come, and people tap it."""

from playwright.sync_api import expect

from e2e.queueing import log, notice, refused


def test_taps_on_a_sheet_without_its_script_write_nothing_and_break_nothing(person, phone, game):
    phone.write(game, seat=0, box="fours", choice=3)
    grace, sent = person(routed=True).become(phone), []
    grace.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    release = grace.hold("**/app.js")
    grace.page.goto(game, wait_until="commit")

    # A finger does not wait until a control is enabled.
    grace.box(1, "ones").tap(force=True)
    grace.page.locator("#undo button").tap(force=True)

    expect(grace.page.locator("#link")).not_to_have_attribute("data-state", "live")
    expect(grace.dialog).to_have_count(0)
    assert sent == []
    release()
    grace.expect_link("live")
    grace.write(1, "ones", 2)
    grace.tap("Undo")
    grace.expect_board(totals="12 0", version=3)
    expect(notice(grace)).to_be_empty()
    expect(refused(grace)).to_be_hidden()
    assert log(phone, game) == ["write", "write", "undo"]
    assert grace.loads == 1


def test_names_and_a_game_that_were_chosen_without_the_script_are_kept(person):
    ann = person(routed=True)
    page, release = ann.page, ann.hold("**/app.js")
    page.goto("/", wait_until="commit")
    page.locator("[name=game][value=skyjo]").check()
    for place, name in enumerate(("Ann", "Bob")):
        page.locator("input[name=name]").nth(place).fill(name)

    release()

    expect(page.locator("#rules > summary")).to_contain_text("up to 100 points")
    page.locator("[data-start]").click()
    expect(ann.board.locator("thead bdi")).to_have_text(["Ann", "Bob"])
    expect(page.get_by_role("link", name="Score round 1")).to_be_visible()
