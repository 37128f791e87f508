"""A game or a history, to take away."""

from collections.abc import Sequence
from datetime import UTC, datetime

from flask import Blueprint, Response
from msgspec import json

from yams.games.engine.protocol import Json, Row
from yams.games.engine.rounds import parts
from yams.games.engine.sheet import AnySheet
from yams.groups.views import group_rows
from yams.models import Game, LogLine
from yams.models.selection import Selection
from yams.phrases import phrase
from yams.web import spreadsheet
from yams.web.incoming.forms import query
from yams.web.incoming.members import own_group

blueprint = Blueprint("exports", __name__)

JSON_FORMAT = 1


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _filename(game: Game, extension: str) -> str:
    return f"{game.kind}-{game.load_day().isoformat()}.{extension}"


def _totals_and_ranks(sheet: AnySheet) -> tuple[Sequence[int | None], Sequence[int | None]]:
    blanks = [None] * len(sheet.players)
    return (blanks, blanks) if sheet.totals_hidden else (sheet.score.totals, sheet.ranks)


def _log(game: Game, sheet: AnySheet) -> list[Json]:
    """A secret part only says whose it is, since the other players can fetch this too."""
    lines = LogLine.between(game.id, 0, game.length)
    data = [line.data for line in lines]
    for position in parts.withheld(sheet, (line.change for line in reversed(lines))):
        data[position] = {k: v for k, v in data[position].items() if k in ("by", "seat")}
    return [
        {"at": _moment(line.at), "by": line.by, "action": line.action, "data": shown}
        for line, shown in zip(lines, data, strict=True)
    ]


@blueprint.get("/g/<token:game_id>/sheet.csv")
def sheet_csv(game_id: str) -> Response:
    game = Game.find(game_id)
    sheet = game.load_sheet()
    totals, ranks = _totals_and_ranks(sheet)
    rows: list[Row] = [
        [sheet.title, *(player.name for player in sheet.players)],
        *sheet.scorer.rows(sheet),
        [phrase("Total"), *totals],
        [phrase("Rank"), *ranks],
    ]
    columns = [0, *sorted(player.seat + 1 for player in sheet.lineup)]
    shown: list[Row] = [[row[column] for column in columns] for row in rows]
    return spreadsheet.download(shown, _filename(game, "csv"))


@blueprint.get("/g/<token:game_id>/game.json")
def game_json(game_id: str) -> Response:
    game = Game.find(game_id)
    sheet = game.load_sheet()
    totals, ranks = _totals_and_ranks(sheet)
    exported = {
        "format": JSON_FORMAT,
        "game": game.kind,
        "edition": game.edition,
        "started_at": _moment(game.created_at),
        "over": sheet.over,
        "rules": sheet.stored_rules,
        "players": [
            {
                "seat": player.seat,
                "name": player.name,
                **({"members": player.members} if len(player.members) > 1 else {}),
                "total": totals[player.seat],
                "rank": ranks[player.seat],
                "left": player.left,
            }
            for player in sheet.players
        ],
        "order": sheet.order,
        "start": {"rules": game.rules, "names": game.names},
        "log": _log(game, sheet),
    }
    response = Response(json.format(json.encode(exported), indent=1), mimetype="application/json")
    filename = _filename(game, "json")
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response


@blueprint.get("/group/<token:group_id>/history.csv")
def history_csv(group_id: str) -> Response:
    rows = group_rows.by_result(own_group(group_id), Selection.read(query()))
    return spreadsheet.stream(rows, "yams-history.csv")


@blueprint.get("/group/<token:group_id>/evenings.csv")
def evenings_csv(group_id: str) -> Response:
    rows = group_rows.by_evening(own_group(group_id), Selection.read(query()))
    return spreadsheet.stream(rows, "yams-evenings.csv")
