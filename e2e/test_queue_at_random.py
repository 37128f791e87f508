"""Seeded evenings of bad luck: each deal is written once, or is on screen with its reason."""

import random
from itertools import count
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from e2e.loading import finish_loading
from e2e.queueing import call, lines, sit_down
from tests.support.phone import Phone
from tests.support.proxy import Fault

FAULTS = [Fault.DROP, Fault.LOSE_REPLY, Fault.DUPLICATE, Fault.BAD_GATEWAY, Fault.PORTAL]


def deal(points, complete=True):
    """Each deal has points of its own, by which it is found in the log."""
    body = f"taker=0&contract=garde&points={points}{'&oudlers=1' if complete else ''}"
    return {"body": body, "label": f"Deal of {points}", "pencil": {}}


def points_of(item):
    return int(parse_qs(item["body"])["points"][0]) if item["body"] else None


class Evening:
    def __init__(self, seed, grace, proxy, phone, game):
        self.luck, self.numbers = random.Random(seed), count(1)
        self.proxy, self.phone, self.game = proxy, phone, game
        self.tabs = [grace.page, grace.context.new_page()]
        self.tabs[1].goto(game)
        finish_loading(self.tabs[1])
        self.page = grace.page
        self.meant = []  # the deals that the scorekeeper has confirmed and not taken back

    def queue(self):
        return call(self.page, "all", self.game)

    def confirm(self):
        self.meant.append(points := next(self.numbers))
        write = deal(points, complete=self.luck.random() > 0.15)
        call(self.page, "add", write | {"game": self.game, "url": f"{self.game}/entries"})

    def undo(self):
        if self.meant:
            self.meant.pop()
            call(self.page, "undoLast", self.game)

    def change(self, item=None):
        deals = [one for one in call(self.page, "items", self.game) if one["body"]]
        if deals:
            item, points = item or self.luck.choice(deals), next(self.numbers)
            if call(self.page, "amend", item["key"], deal(points)):
                self.meant[self.meant.index(points_of(item))] = points

    def cut(self):
        self.proxy.go_down(self.luck.choice(FAULTS))

    def heal(self):
        self.proxy.heal()
        call(self.page, "wake")

    def reload(self):
        fate = self.proxy.fate
        self.proxy.fate = lambda request: fate(request) if request.writes else None
        self.page.reload()
        call(self.page, "all")
        finish_loading(self.page)
        self.proxy.fate = fate

    def switch_tabs(self):
        self.page = self.tabs[self.page is self.tabs[0]]
        self.page.bring_to_front()
        self.page.locator("#link").click()

    def lose_the_pen(self):
        Phone(self.phone.target).take_pen_from(self.phone, self.game)

    def settle(self):
        """With the network back, answers each refusal as a person would, until nothing waits."""
        self.heal()
        while queue := self.queue():
            if not (reason := queue[0].get("refusal")):
                self.page.wait_for_timeout(20)
                continue
            expect(self.page.locator("#refused")).to_contain_text(reason)
            expect(self.page.locator("#refused")).to_be_visible()
            self.phone.post(f"{self.game}/pen/back")
            self.answer(queue[0])
        assert self.written() == self.meant

    def answer(self, item):
        if item["status"] != 422:
            call(self.page, "retry", item["key"])
        elif self.luck.random() < 0.5:
            self.change(item)
        else:
            self.meant.remove(points_of(item))
            call(self.page, "drop", item["key"])

    def written(self):
        standing, ever = [], []
        for line in lines(self.phone, self.game):
            if line["action"] == "undo":
                standing.pop()
            else:
                standing.append(line["data"]["entry"]["points"])
                ever.append(standing[-1])
        assert len(ever) == len(set(ever))
        return standing


@pytest.mark.parametrize("seed", range(4))
def test_an_evening_of_bad_luck(person, proxy, phone, seed):
    game = phone.start("Grace", "Liam", "Chloé", "Omar", game="tarot")
    evening = Evening(seed, sit_down(person, proxy.url, phone, game), proxy, phone, game)
    odds = {
        evening.confirm: 10,
        evening.undo: 3,
        evening.change: 3,
        evening.cut: 4,
        evening.heal: 2,
        evening.reload: 1,
        evening.switch_tabs: 2,
        evening.lose_the_pen: 1,
        evening.settle: 1,
    }
    for step in evening.luck.choices(list(odds), list(odds.values()), k=60):
        step()
    evening.settle()
    assert len(evening.meant) > 3
