"""An entry that waits to be sent can be changed or undone, and nothing else is."""

import pytest
from playwright.sync_api import expect

from e2e.queueing import (
    confirm,
    expect_waiting,
    log,
    notice,
    refused,
    sit_down,
)
from tests.support.proxy import Fault


@pytest.fixture
def grace(person, proxy, phone, game):
    return sit_down(person, proxy.url, phone, game)


def test_an_entry_that_was_never_sent_is_changed_and_undone_in_place(grace, proxy, phone, game):
    proxy.go_down()
    confirm(grace)
    confirm(grace, 1, "ones", 2)
    confirm(grace, 1, "ones", 4)
    confirm(grace, 0, "twos", 1)
    expect(grace.dialog).to_have_count(0)
    grace.tap("Undo")
    expect_waiting(grace, 2)
    proxy.heal()
    grace.expect_board(totals="12 4")
    expect(notice(grace)).to_be_empty()
    assert log(phone, game) == ["write", "write"]


@pytest.mark.parametrize("fault", [Fault.DROP, Fault.LOSE_REPLY])
def test_a_change_follows_an_entry_that_may_have_arrived(grace, proxy, phone, game, fault):
    proxy.go_down(fault)
    confirm(grace)
    confirm(grace, 1, "ones", 2)
    confirm(grace, 0, "fours", 1)
    expect_waiting(grace, 2)
    proxy.heal()
    grace.expect_board(totals="4 2")
    assert log(phone, game) == ["write", "undo", "write", "write"]


def test_an_entry_that_is_inked_while_it_is_being_changed_is_changed(grace, proxy, phone, game):
    proxy.go_down()
    confirm(grace)
    confirm(grace, 1, "ones", 2)
    grace.box(0, "fours").click()
    grace.pick("choice", 1)
    proxy.heal()
    grace.expect_board(totals="12 0")
    grace.dialog.locator("[data-confirm]").click()
    grace.expect_board(totals="4 2")


def test_the_undo_of_an_entry_that_is_then_refused_undoes_nothing_else(grace, proxy, phone, game):
    proxy.go_down()
    confirm(grace)
    expect(grace.dialog).to_have_count(0)
    grace.tap("Undo")
    phone.write(game, seat=0, box="ones", choice=1)
    expect_waiting(grace)
    proxy.heal()
    expect(notice(grace)).to_be_empty()
    expect(refused(grace)).to_be_hidden()
    assert log(phone, game) == ["write"]
