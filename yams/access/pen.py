"""The pen: handing it over with a link, and taking it back. The game must be locked.

Owners outrank everyone else, and an earlier holder outranks a later one. When the pen goes back to
someone, those whom they outrank lose their right to it.
"""

from yams.models import links
from yams.models.game import NOBODY, Game
from yams.models.grants import Right
from yams.models.links import Kind, Link, Request, Shown
from yams.phrases import Gone, NotYours

MAX_EARLIER_HOLDERS = 50


def offered_by(token: str, lock: bool = False) -> Game:
    """The game whose pen this link hands over."""
    link = links.lookup(Kind.PEN, token)
    game = Game.lookup(link.game_id, lock) if link else None
    # It may have been cancelled while we waited for the lock.
    if not game or (lock and not links.lookup(Kind.PEN, token)):
        raise Gone(
            "This pen link no longer works: the pen was taken back, a newer link replaced "
            "it, or the game is gone. Ask the scorekeeper for a new one."
        )
    return game


def link_for(game: Game, request: Request) -> Shown:
    """The game's link, if the request wants it kept. Otherwise a new one, which cancels it."""
    if not game.is_owner(request.device):
        game.require_pen(request.device)
    present = links.recall(Kind.PEN, request.secret, game_id=game.id) if request.keep else None
    # A new scorekeeper needs no warning to replace the link that brought them the pen.
    unknown_to_holder = present and not present.token and request.device == game.pen_holder
    if present and present.salt != request.replace and not unknown_to_holder:
        return present
    cancel_link(game)
    return links.make(Kind.PEN, request.secret, game_id=game.id, device=request.device)


def cancel_link(game: Game) -> None:
    links.cancel(Kind.PEN, Link.game_id == game.id)


def hand_to(game: Game, device: str, asked_as: str | None = None) -> None:
    if device != game.pen_holder:
        change_holder(game, device, asked_as)
        game.pen_moved_at_length = game.length
        game.bump_version()


def change_holder(game: Game, device: str, asked_as: str | None) -> None:
    """The caller has to raise the game's version."""
    earlier = [] if game.is_owner(device) else _holders_so_far(game)
    if device in earlier:
        # They stay in the list, so that a second tap on the button is not refused.
        earlier = earlier[: earlier.index(device) + 1]
    game.grant(Right.TAKE_BACK, dict(enumerate(earlier[:MAX_EARLIER_HOLDERS])))
    game.group.admit(device)
    game.pen_holder, game.pen_asked_as = device, asked_as
    game.pen_moves += 1
    game.pen_requests = []


def name_keeper(game: Game, seat: int | None) -> None:
    """The scorekeeper says which player they are, or that they are none of them."""
    named = {n: by for n, by in game.granted(Right.NAMED).items() if by != game.pen_holder}
    game.grant(Right.NAMED, named if seat is None else named | {seat: game.pen_holder})
    game.redraw()


def _holders_so_far(game: Game) -> list[str]:
    """The earliest first."""
    holders = [*game.granted(Right.TAKE_BACK).values(), game.pen_holder]
    return [each for each in dict.fromkeys(holders) if each != NOBODY]


def may_take_back(game: Game, device: str | None) -> bool:
    if device is None or game.is_owner(device):
        return device is not None
    if game.is_owner(game.pen_holder) or device not in game.granted(Right.TAKE_BACK).values():
        return False
    holders = _holders_so_far(game)
    return holders.index(device) <= holders.index(game.pen_holder)


def take_back(game: Game, device: str) -> None:
    if not may_take_back(game, device):
        raise NotYours(
            "Only a creator, or someone who had the pen before this scorekeeper, can take it "
            "back. Ask them to hand it over."
        )
    cancel_link(game)
    if game.pen_holder not in (device, NOBODY):
        barred = dict.fromkeys([*game.granted(Right.NO_TAKEOVER).values(), game.pen_holder])
        game.grant(Right.NO_TAKEOVER, dict(enumerate(barred)))
    hand_to(game, device)
