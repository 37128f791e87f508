"""Migrates an archive of version 1, in which a game held its copies and a sheet its banner."""

from collections.abc import Iterator
from typing import Any

import msgspec

from yams.games import SCORERS
from yams.games.engine import broken_ties, old_draws, teams
from yams.games.engine.protocol import RANKS_EVERYONE
from yams.games.engine.ranking import facts_of
from yams.games.engine.sheet import AnySheet, Sheet
from yams.imports.archive import layout
from yams.imports.archive.layout import FIRST_EDITION, Archive, Count, Line

_DROPPED_FROM_SHEETS = ("next", "original", "copied_length", "banner", "draw")


def upgraded(text: bytes, most_people: int, most_rounds: int) -> bytes:
    """Checks nothing: a damaged archive raises an error here, or fails the checks afterwards."""
    archive = msgspec.json.decode(text)
    games = [each for game in archive["games"] for each in _split(game)]
    sheets = [sheet for game in games for sheet in game["sheets"]]
    # Of the sheets with no banner, the table is on the one last played, and not on its blank copy.
    current = {sheet["table"]: sheet for sheet in sorted(sheets, key=_claim_to_be_current)}
    evenings = old_draws.evenings_of(_drawn(games, archive["rules"]), most_people, most_rounds)
    tournaments = [_tournament(evening, games) for evening in evenings]
    for sheet in sheets:
        sheet["edition"] = FIRST_EDITION
        sheet["left_behind"] = current[sheet["table"]] is not sheet
        for key in _DROPPED_FROM_SHEETS:
            sheet.pop(key, None)
    _store_ranking_rule(sheets, archive["rules"])
    return msgspec.json.encode(archive | {"version": 2, "games": games, "tournaments": tournaments})


def reconcile(archive: Archive) -> None:
    """Gives a result of release 1.0 the facts of its sheet, and a sheet its result's tie-break.

    It also gives each table of an evening the names that were changed on its sheet. The archive
    must be sound.
    """
    for game in archive.games:
        result = game.finished
        if not result or result.sheet is None:
            continue
        if not result.facts or broken_ties.is_broken(result.places):
            [stored] = game.sheets
            sheet, log = _replayed(stored, archive), stored.lines()
            result.facts = result.facts or facts_of(sheet)
            if change := broken_ties.missing_line(sheet, result.places):
                log.append(Line(stored.played_at, change.action, change.data))
                stored.log = msgspec.Raw(msgspec.json.encode(log))
    for match in (match for evening in archive.tournaments for match in evening.matches):
        if match.sheet is not None:
            [stored] = archive.games[match.sheet].sheets
            if any(line.action == "rename" for line in stored.lines()):
                players = _replayed(stored, archive).players
                match.renamed = teams.renamed((each.members for each in players), stored.names)


def _replayed(stored: layout.Sheet, archive: Archive) -> AnySheet:
    rules = archive.rules[stored.rules]
    blank = Sheet.blank(SCORERS[rules.kind], rules.values, stored.names, stored.edition)
    return blank.replay(line.change for line in stored.lines())


def _drawn(
    games: list[dict[str, Any]], rules: list[dict[str, Any]]
) -> Iterator[old_draws.Drawn[int]]:
    """Each is known by its game's index."""
    for index, game in enumerate(games):
        for sheet in game["sheets"]:
            if sheet.get("draw") is not None:
                own = rules[sheet["rules"]]
                contest = old_draws.contest_of(SCORERS[own["kind"]], own["values"])
                told = (sheet[key] for key in ("draw", "table_number", "started_at", "names"))
                yield old_draws.Drawn(index, contest, *told)


def _tournament(evening: old_draws.Evening[int], games: list[dict[str, Any]]) -> dict[str, Any]:
    def match(table: old_draws.Drawn[int]) -> dict[str, Any]:
        game = games[table.source]
        return {
            "number": table.number,
            "seats": evening.seats_at(table),
            "sheet": table.source,
            "result": table.source if game["results"] else None,
            "called_off": game["sheets"][0].get("result_removed", False),
        }

    [first], [last] = (games[table.source]["sheets"] for table in (evening.first, evening.last))
    shared = {key: first[key] for key in ("language", "started_at")} | {"rules": last["rules"]}
    rounds = [list(map(match, tables)) for tables in evening.rounds]
    return shared | evening.settings | {"rounds": rounds}


def _store_ranking_rule(sheets: list[dict[str, Any]], rules: list[dict[str, Any]]) -> None:
    """A sheet of release 1.0 had a flag. It gets its own rules, as a result may share the old."""
    with_rule: dict[int, int] = {}
    for sheet in sheets:
        if msgspec.convert(sheet.pop("legacy_ranking", False), bool):
            index = msgspec.convert(sheet["rules"], Count)
            if index not in with_rule:
                with_rule[index], old = len(rules), rules[index]
                rules.append(old | {"values": old["values"] | {RANKS_EVERYONE: True}})
            sheet["rules"] = with_rule[index]


def _claim_to_be_current(sheet: dict[str, Any]) -> tuple[bool, float, float]:
    leads_nowhere = sheet.get("banner", {}).get("reason") in (None, "offer")
    return leads_nowhere, sheet["advanced_at"], -sheet["started_at"]


def _split(game: dict[str, Any]) -> list[dict[str, Any]]:
    """One game for each result, and one for each sheet that has none."""
    results, sheets = game.get("results", []), game.get("sheets", [])
    one_counts = any(result.get("counted", True) for result in results)
    unpaired, games = {sheet["number"]: sheet for sheet in sheets}, []
    if len(unpaired) < len(sheets) or not (results or sheets):
        raise ValueError
    longest = max(sheets, key=lambda s: (len(s.get("log", [])), -s["started_at"]), default=None)
    for sheet in sheets:
        superseded = sheet is not longest
        if len(results) + len(sheets) > 1 and not sheet.get("over") and (superseded or one_counts):
            sheet["abandoned"] = True  # so that no purge ends it, and counts the game twice
    for result in results:
        result.pop("chosen", None)
        if result.get("facts") is None:
            result["facts"] = {}
        if result.get("reopened"):
            result["counted"] = not one_counts
        own = [unpaired.pop(result["sheet"])] if result.get("sheet") is not None else []
        games.append(game | {"results": [result], "sheets": own})
    return games + [game | {"results": [], "sheets": [sheet]} for sheet in unpaired.values()]
