"""Reading the review of a game, on its page and in the database."""

from decimal import Decimal

from sqlalchemy import select

from tests.support.server import wait_until
from yams.models import Result, db

PARTS = ("par", "luck", "choices", "rest")


def story_of(phone, game):
    """The page, and each seat's parts. They must add up, in the markup and as printed."""
    wait_until(lambda: phone.get(f"{game}/review").status != 202, timeout=120)
    page, totals, parts = phone.get(f"{game}/review"), phone.board(game).totals, {}
    assert page.status == 200
    for card in page.soup.select("[data-seat]"):
        seat = int(card["data-seat"])
        parts[seat] = {name: Decimal(card[f"data-{name}"]) for name in PARTS}
        assert sum(parts[seat].values()) == totals[seat]
        printed = [Decimal(dd.text.replace("−", "-")) for dd in card.select(".split dd")]
        assert not printed or sum(printed) == totals[seat]
    return page, parts


def stored(app):
    with app.app_context():
        return db.session.scalar(select(Result.choices))


def chance_for_fives(phone):
    game = phone.start("Grace")
    phone.write(game, seat=0, box="chance", dice="55521")
    phone.do(game, "end")
    return game
