"""Phones that hold seats."""

from tests.support.phone import HTMX, Phone


def claim(phone, game, seat):
    return phone.post(f"{game}/players/{seat}/claim", HTMX)


def seated(keeper, *names, **fields):
    """A game where everyone may write, then a phone on each of its seats."""
    game = keeper.start(*names, everyone=1, **fields)
    phones = [Phone(keeper.target) for _ in keeper.board(game).totals]
    for seat, phone in enumerate(phones):
        assert claim(phone, game, seat).board.role == "player"
    return game, *phones
