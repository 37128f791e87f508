"""A game with everything that an address can name, and the routes that lead there."""

import random
import re

from tests.games.random_play import some_entry
from tests.games.table import Table
from tests.support.games import group_of, play_short
from tests.support.groups import id_in
from tests.support.phone import Phone
from tests.support.tournaments import found
from yams.games.engine.fields import Fields
from yams.models import clock, days

NAMES = ("Grace", "Liam", "Chloé", "Omar")
ENTRIES = {
    "points": {"score": ["12+7-3", 5, "", -4]},
    "yams": {"seat": 0, "box": "fours", "choice": 3, "anyway": 1},
    "skyjo": {"score": [5, 12, 20, -2], "finisher": 3},
    "tarot": {"taker": 1, "contract": "garde", "oudlers": 2, "points": 49},
}
_PLACEHOLDER = re.compile(r"<(?:[^<>]*:)?(\w+)>")


def first_entry(kind):
    """For a table of `NAMES`. That of a game with none above is drawn from its fields."""
    if kind in ENTRIES:
        return ENTRIES[kind]
    return Fields.of(**some_entry(random.Random(1), Table.of(kind, len(NAMES)).sheet)).values


def routes(app):
    """Each method and rule, as "POST /g/<game_id>/undo"."""
    return {
        method + " " + _PLACEHOLDER.sub(r"<\1>", rule.rule)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }


class Scene:
    """The founder made the group, the creator a tournament and a game. The keeper has that pen."""

    def __init__(self, target, kind="yams", names=NAMES, **fields):
        self.founder, self.creator, self.keeper = Phone(target), Phone(target), Phone(target)
        self.finished = play_short(self.founder, dict(zip(names, range(4), strict=False)))
        self.group = group_of(self.founder, self.finished)
        self.result = self.founder.get(f"{self.finished}/share").link("r")
        self.creator.join(self.founder, self.group)
        self.invitation = self.founder.get(f"{self.group}/invite").link("join")
        self.tournament = found(self.creator, NAMES, self.group)
        self.game = self.creator.start(*names, game=kind, group=id_in(self.group), **fields)
        self.pen = self.keeper.take_pen_from(self.creator, self.game)
        self.keeper.write(self.game, **first_entry(kind))
        self.recovery = self.founder.post(f"{self.group}/recovery").link("recover")
        self.transfer = self.founder.post("/transfer").link("transfer")
        self.year = str(days.evening_at(clock.now(), None).year)
        self.review = self.founder.post(f"{self.group}/year/{self.year}").link("y")
        self.kind = kind

    def path(self, route, **given):
        rule = route.split()[1]
        links = {
            "game_id": self.game,
            "group_id": self.group,
            "result_id": self.result,
            "tournament_id": self.tournament,
            "token": self.pen if rule.startswith("/pen") else self.recovery,
        }
        if rule.startswith("/transfer"):
            links["token"] = self.transfer
        if rule.startswith("/join"):
            links["token"] = self.invitation
        if rule.startswith("/y/"):
            links["token"] = self.review
        values = {name: id_in(link) for name, link in links.items()}
        values |= {"seat": "1", "number": "1", "kind": self.kind, "side": "180"}
        values |= {"year": self.year, "first_day": "first"}
        values |= {"content_hash": "any", "name": "app.css"} | given
        return _PLACEHOLDER.sub(lambda found: values[found[1]], rule)
