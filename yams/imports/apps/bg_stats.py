"""The JSON that BG Stats exports. Of its many keys, only those below are read."""

import json

import msgspec

from yams.imports.apps.plays import ANONYMOUS, Entrant, Export, Person, Play
from yams.phrases import Refusal, phrase

_Flag = bool | None


class _Record(msgspec.Struct, rename="camel"):
    pass


class _Player(_Record):
    id: int
    name: str | None = None
    is_anonymous: _Flag = None


class _Game(_Record):
    id: int
    name: str | None = None
    cooperative: _Flag = None
    highest_wins: _Flag = None
    no_points: _Flag = None


class _Score(_Record):
    player_ref_id: int | None = None
    score: str | int | float | None = None
    winner: _Flag = None
    rank: int | None = None
    team: str | int | None = None


class _Play(_Record):
    game_ref_id: int
    play_date: str | None = None
    player_scores: list[_Score] | None = None
    uses_teams: _Flag = None
    ignored: _Flag = None
    comments: str | None = None


class _File(_Record):
    players: list[_Player]
    games: list[_Game]
    plays: list[_Play]


def parse(data: bytes) -> Export:
    file = _decoded(data)
    games = {game.id: game for game in file.games}
    people: dict[int | None, Person] = {
        player.id: Person(player.name, player.id)
        for player in file.players
        if player.name and not player.is_anonymous
    }
    plays = [
        _play(number, play, games.get(play.game_ref_id) or _Game(play.game_ref_id), people)
        for number, play in enumerate(file.plays, 1)
    ]
    plays.sort(key=lambda play: play.when)
    return Export(plays, [phrase("This is an export of BG Stats.")])


def _decoded(data: bytes) -> _File:
    try:
        found = json.loads(data)
        if not (isinstance(found, dict) and found.keys() >= set(_File.__struct_fields__)):
            raise Refusal(
                "This file is neither an export of BG Stats nor a group’s archive. "
                "Choose one of those, or a spreadsheet."
            )
        # Some versions write a flag as 0 or 1, and a rank as text.
        return msgspec.convert(found, _File, strict=False)
    except (ValueError, RecursionError, msgspec.ValidationError):
        raise Refusal("This file is damaged or incomplete. Export it again.") from None


def _play(number: int, play: _Play, game: _Game, people: dict[int | None, Person]) -> Play:
    entrants = [
        Entrant(
            people.get(each.player_ref_id, ANONYMOUS),
            score="" if each.score is None else str(each.score),
            won=bool(each.winner),
            rank=each.rank or 0,
            team=str(each.team) if play.uses_teams and each.team is not None else "",
        )
        for each in play.player_scores or []
    ]
    return Play(
        number,
        play.play_date or "",
        game.name or "",
        entrants,
        note=play.comments or "",
        cooperative=bool(game.cooperative),
        lowest_wins=None if game.no_points or game.highest_wins is None else not game.highest_wins,
        counted=not play.ignored,
    )
