"""Seats that devices hold, in a game where everyone may write. The game must be locked."""

from yams.games.engine.items import Player
from yams.models.game import Game
from yams.models.grants import Right
from yams.phrases import NotYours, Refusal, Stale


def require_open(game: Game, device: str | None) -> None:
    game.require_welcome(device)
    if not game.everyone:
        raise NotYours("The scorekeeper writes for everyone in this game.")


def claim(game: Game, player: Player, device: str) -> None:
    require_open(game, device)
    holder = game.holder_of(player.seat)
    if holder == device:
        return
    if holder:
        raise Stale(
            "Another phone already writes for %(name)s. The scorekeeper can change that.",
            name=player.label,
        )
    if player.left:
        raise Refusal("%(name)s has left the game.", name=player.subject)
    game.grant(Right.SEAT, game.holders | {player.seat: device})
    game.group.admit(device)
    game.redraw()


def release(game: Game, seat: int | None, device: str | None) -> None:
    if device != game.pen_holder and seat not in game.seats_of(device):
        raise NotYours(
            "Only the phone that writes for this player, or the scorekeeper, can do this."
        )
    if seat in game.taken_seats:
        game.free_seat(seat)
        game.redraw()


def carry(previous: Game, game: Game) -> None:
    """Gives each device of the previous game the same people, wherever they now sit.

    A team that is split up takes its seats again, since nothing says whose phone it used.
    """
    if game.everyone and previous.holders:
        game.grant(Right.SEAT, _reseated(previous.holders, previous, game))
    if named := previous.granted(Right.NAMED):
        game.grant(Right.NAMED, _reseated(named, previous, game))


def _reseated(devices: dict[int, str], previous: Game, game: Game) -> dict[int, str]:
    seated = [game.group.member_keys(members) for members in game.first_seats]
    holders: dict[int, str] = {}
    for player in previous.load_sheet().lineup:
        if device := devices.get(player.seat):
            wanted = game.group.member_keys(player.members)
            found = [n for n, people in enumerate(seated) if wanted <= people]
            # Two names that the group has merged may both be playing.
            found = [n for n in found if game.first_seats[n] == player.members] or found
            if found:
                holders.setdefault(found[0], device)
    return holders
