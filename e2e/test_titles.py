"""Picking Other game, and one of its titles."""

from playwright.sync_api import expect

from tests.support.games import group_of


def test_a_typed_title_comes_back_as_one_tap(person, phone):
    mamie = person(locale="fr-FR", viewport={"width": 320, "height": 568})
    page, summary = mamie.page, mamie.page.locator("#rules-summary")
    page.goto("/")
    assert len({pick.bounding_box()["y"] for pick in page.locator("#games .pick").all()}) == 1
    page.get_by_label("Autre jeu").check()
    page.get_by_label("Nom du jeu").fill("Qwirkle")
    summary.click()
    page.locator("[name=rounds]").fill("3")
    expect(summary).to_contain_text("3 manches")
    group = group_of(phone, mamie.start("Mamie", "Liam"))

    page.goto(f"{group}/new")
    page.get_by_label("Dame de pique").check()
    expect(summary).to_contain_text("100")
    expect(page.get_by_label("Nom du jeu", exact=True)).to_have_count(0)
    page.locator("[name=game][value=skyjo]").check()
    expect(page.locator("[name=limit]")).to_be_attached()
    expect(page.locator("#presets")).to_be_hidden()
    page.get_by_label("Autre jeu", exact=False).first.check()
    expect(page.get_by_label("Dame de pique")).to_be_checked()
    page.get_by_label("Qwirkle").check()
    expect(summary).to_contain_text("3 manches")
    page.reload()
    expect(page.get_by_label("Qwirkle")).to_be_checked()
    page.locator("[data-start]").click()
    expect(mamie.board.locator("h1")).to_contain_text("Qwirkle")
