"""Part of the migration to format 2. Like the migration, it never changes once released."""

from typing import Any

import sqlalchemy as sa

_LINKED = ("table_id", "original_id", "copied_length", "leads_to", "lead_reason", "lead_followed")


def link_games(connection: sa.Connection) -> None:
    rows = connection.execute(sa.text("SELECT * FROM games ORDER BY created_at, copy_id IS NULL"))
    games = {row["id"]: dict(row) for row in rows.mappings()}
    _link(games)
    table = sa.table("games", sa.column("id"), *(sa.column(name) for name in _LINKED))
    if games:
        connection.execute(
            table.update().where(table.c.id == sa.bindparam("game")),
            [{"game": key} | {name: game[name] for name in _LINKED} for key, game in games.items()],
        )


def _link(games: dict[str, dict[str, Any]]) -> None:
    """Games that format 1 linked share a table. They keep their banners, unless those misled."""

    def lead(game: dict[str, Any], target: dict[str, Any], reason: str, followed: bool) -> None:
        game.update(leads_to=target["id"], lead_reason=reason, lead_followed=followed)

    originals: dict[str, dict[str, Any]] = {}
    for game in games.values():  # oldest first
        original = originals.setdefault(game["lineage"], game)
        game["table_id"] = game["table_id"] or original["table_id"] or game["lineage"]
        game["lead_followed"] = bool(game["lead_followed"])
        if original is game:
            game["copied_length"] = None
        else:
            game["original_id"] = original["id"]
        if following := games.get(game["next_id"]):
            following["table_id"] = game["table_id"]
            if following["written_at"] or game["advanced_at"] <= following["created_at"]:
                lead(game, following, "next", bool(game["over"]))
            else:
                lead(following, game, "earlier", True)
        elif copy := games.get(game["copy_id"]):
            if game["length"] > game["copied_at_length"] + 1:
                lead(copy, game, "original", True)
            elif copy["length"] > game["copied_at_length"]:
                lead(game, copy, "copy", game["length"] == game["copied_at_length"])
            else:
                lead(game, copy, "offer", False)
