"""A game or a history, to take away."""

import json
from datetime import UTC, datetime

from flask import Blueprint, Response

from yams.games import teams
from yams.games.protocol import Row
from yams.phrases import phrase
from yams.store import Game, Group, LogLine
from yams.web.replies import spreadsheet

blueprint = Blueprint("exports", __name__)

JSON_FORMAT = 1


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _filename(game: Game, extension: str) -> str:
    return f"{game.kind}-{game.load_day().isoformat()}.{extension}"


@blueprint.get("/g/<token:game_id>/sheet.csv")
def sheet_csv(game_id: str) -> Response:
    game = Game.find(game_id)
    sheet = game.load_sheet()
    rows: list[Row] = [
        [sheet.title, *(player.name for player in sheet.players)],
        *sheet.scorer.rows(sheet),
        [phrase("Total"), *sheet.score.totals],
        [phrase("Rank"), *sheet.ranks],
    ]
    return spreadsheet.download(rows, _filename(game, "csv"))


@blueprint.get("/g/<token:game_id>/game.json")
def game_json(game_id: str) -> Response:
    game = Game.find(game_id)
    sheet = game.load_sheet()
    exported = {
        "format": JSON_FORMAT,
        "game": game.kind,
        "started_at": _moment(game.created_at),
        "over": sheet.over,
        "rules": sheet.stored_rules,
        "players": [
            {
                "seat": player.seat,
                "name": player.name,
                **({"members": player.members} if len(player.members) > 1 else {}),
                "total": sheet.score.totals[player.seat],
                "rank": sheet.ranks[player.seat],
                "left": player.left,
            }
            for player in sheet.players
        ],
        "order": sheet.order,
        "start": {"rules": game.rules, "names": game.names},
        "log": [
            {"at": _moment(line.at), "action": line.action, "data": line.data}
            for line in LogLine.between(game.id, 0, game.length)
        ],
    }
    response = Response(
        json.dumps(exported, ensure_ascii=False, indent=1), mimetype="application/json"
    )
    filename = _filename(game, "json")
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response


@blueprint.get("/group/<token:group_id>/history.csv")
def history_csv(group_id: str) -> Response:
    history = Group.find(group_id).history()
    rows: list[Row] = [
        [
            phrase("No."),
            phrase("Date"),
            phrase("Game"),
            phrase("Name"),
            phrase("Total"),
            phrase("Rank"),
            phrase("Win"),
            phrase("Team"),
        ]
    ]
    for number, result in enumerate(history.results, 1):
        game: Row = [number, result.day.isoformat(), result.title]
        winners = result.winners
        for line in result.lines:
            members = [history.name_of(name) for name in line.members]
            team = teams.name_of(members) if len(members) > 1 else None
            outcome: Row = [line.total, line.rank, int(line in winners), team]
            rows += [[*game, name, *outcome] for name in members]
    return spreadsheet.download(rows, "yams-history.csv")
