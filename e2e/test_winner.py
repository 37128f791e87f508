"""Naming the winner, seen from the scorekeeper's phone and from a television."""

from playwright.sync_api import expect


def test_a_tie_is_broken_on_every_screen_and_undone(phone, person, sit_down):
    game = phone.start("Ana", "Ben", "Cy", game="points", rounds=1)
    phone.write(game, score=[9, 9, 1])
    keeper, television = sit_down(game), person().open(f"{game}/table")

    keeper.page.get_by_role("link", name="Break the tie").tap()
    keeper.dialog.get_by_label("Ben").check()
    keeper.dialog.get_by_role("button", name="Give them the win").tap()

    expect(keeper.dialog).to_have_count(0)
    for screen in (keeper, television):
        expect(screen.page.locator(".hero h1")).to_have_text("Ben wins the tie-break")
    keeper.page.get_by_role("button", name="Undo").tap()
    expect(television.page.locator(".hero h1")).to_contain_text("share the win")
