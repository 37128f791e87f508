"""The pen: handing it over with a link, and taking it back.

Owners outrank everyone else, and an earlier holder outranks a later one. When the pen goes back to
someone, those whom they outrank lose their right to it.
"""

from sqlalchemy import select

from yams.phrases import Gone, NotYours
from yams.store import tokens
from yams.store.access.private_links import Link, LinkRequest
from yams.store.database import db
from yams.store.game import NOBODY, Game

MAX_EARLIER_HOLDERS = 50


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


def link_for(game: Game, request: LinkRequest) -> Link:
    """The game's link, if the request wants it kept. Otherwise a new one, which cancels it."""
    if not game.is_owner(request.device):
        game.require_pen(request.device)
    if game.pen_link and request.keep and request.replace != game.pen_salt:
        link = request.recall(game.pen_salt, game.pen_link)
        # A new scorekeeper needs no warning to replace the link that brought them the pen.
        if link.token or request.device != game.pen_holder:
            return link
    link, game.pen_link = request.make()
    game.pen_salt = link.salt
    return link


def hand_to(game: Game, device: str) -> None:
    if device != game.pen_holder:
        _move(game, device, [*game.earlier_holders, game.pen_holder])


def take_free(game: Game, device: str) -> None:
    """The first phone of a drawn table takes the pen of this locked game."""
    if not game.pen_is_free and device != game.pen_holder:
        raise NotYours("Another phone already keeps this table’s score. You can follow it live.")
    hand_to(game, device)


def may_take_back(game: Game, device: str | None) -> bool:
    return device in game.earlier_holders or game.is_owner(device)


def take_back(game: Game, device: str) -> None:
    if not may_take_back(game, device):
        raise NotYours(
            "Only a creator, or someone who had the pen before this scorekeeper, can take it "
            "back. Ask them to hand it over."
        )
    game.pen_link = None
    hand_to(game, device)


def change_device(game: Game, old: str, new: str) -> None:
    """Gives the new device the old one's pen, or its rank among the earlier holders."""
    earlier = [new if holder == old else holder for holder in game.earlier_holders]
    if game.pen_holder == old:
        game.pen_link = None
    _move(game, new if game.pen_holder == old else game.pen_holder, earlier)


def _move(game: Game, holder: str, earlier: list[str]) -> None:
    earlier = [each for each in dict.fromkeys(earlier) if each != NOBODY][:MAX_EARLIER_HOLDERS]
    if game.is_owner(holder):
        earlier = []
    elif holder in earlier:
        # They stay in the list, so that a second tap on the button is not refused.
        earlier = earlier[: earlier.index(holder) + 1]
    game.earlier_holders = earlier
    if game.pen_holder != holder:
        game.pen_holder = holder
        game.pen_moves += 1
        game.pen_requests = []
        game.pen_moved_at_length = game.length
        game.bump_version()
