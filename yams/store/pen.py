"""The pen: handing it over with a link, and taking it back."""

from sqlalchemy import select

from yams.phrases import Gone
from yams.store import tokens
from yams.store.database import db
from yams.store.game import Game


def offered_by(token: str, lock: bool = False) -> Game:
    """The game whose pen this link hands over."""
    link = tokens.digest(token)
    game = Game.lookup(db.session.scalar(select(Game.id).filter_by(pen_link=link)), lock)
    if not game or game.pen_link != link:  # it may have been cancelled while we waited for the lock
        raise Gone(
            "This pen link no longer works: the pen was taken back, a newer link replaced "
            "it, or the game is gone. Ask the scorekeeper for a new one."
        )
    return game


def new_link(game: Game, device: str | None) -> str:
    if not game.is_owner(device):
        game.require_pen(device)
    token = tokens.new()
    game.pen_link = tokens.digest(token)
    return token


def hand_to(game: Game, device: str) -> None:
    if game.pen_holder != device:
        game.pen_holder = device
        game.bump_version()


def take_back(game: Game, device: str) -> None:
    game.require_owner(device)
    game.pen_link = None
    hand_to(game, device)
