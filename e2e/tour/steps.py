"""Taps that the tour repeats. They need no words, so they work in any language."""

from playwright.sync_api import expect


def unfold(page):
    while (folded := page.locator("details:not([open]) > summary:visible")).count():
        folded.first.click()


def open_dialog(person, opener, shows):
    person.page.locator(opener).first.click()
    expect(person.dialog.locator(shows).first).to_be_visible()


def from_menu(person, path):
    open_dialog(person, "a[href$='/more']", ".menu")
    unfold(person.dialog)
    person.dialog.locator(f"a[href$='/{path}']").click()
    expect(person.dialog.locator(".menu")).to_have_count(0)


def close_dialog(person):
    person.dialog.locator(".heading [data-close]").click()
