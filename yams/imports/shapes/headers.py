"""The headers and labels that are known exactly, in English and in French."""

import re

from yams.imports.reading import Role
from yams.imports.shapes import cells, dates
from yams.imports.shapes.cells import listed

PLAYS = listed("game partie match game-no game-number game-id match-id no-de-partie no-partie")
ROUNDS = listed("round manche donne deal hand tour ronde turn")
LOSERS = listed("loser losers perdant perdante perdants perdantes")
WINS = listed("wins victoires")
COUNTS = WINS | listed("games parties played games-played parties-jouees participations")
# How a group's own history starts, and what its last columns say.
_HISTORIES = ("no date game name total rank win", "no date jeu nom total rang victoire")
LEFT, CUT_SHORT, LOWEST_WINS, TOGETHER, COUNTED, RULES = range(9, 15)
DETAILS = listed(
    "left-early depart-anticipe ended-early fin-anticipee lowest-wins le-plus-bas-gagne together "
    "ensemble counted compte rules regles"
)
_HEADERS = {
    Role.MATCH: PLAYS | listed("no n number numero table"),
    Role.DATE: listed("date day jour when quand soiree timestamp horodateur date-de-la-partie"),
    Role.TIME: listed("time heure"),
    Role.MONTH: listed("month mois"),
    Role.YEAR: listed("year annee"),
    Role.GAME: listed("game jeu title titre game-name nom-du-jeu"),
    Role.NAME: LOSERS | listed(
        "name nom player players joueur joueurs joueuse prenom participant member membre pseudo "
        "who qui player-name nom-du-joueur"
    ),
    Role.TOTAL: listed(
        "total totaux score scores points pts final-score score-final total-score score-total "
        "total-points total-des-points"
    ),
    Role.RANK: listed("rank ranking rang place position classement"),
    Role.WINNER: listed("winner winners win won gagnant gagnante gagnants vainqueur victoire"),
    Role.TEAM: listed("team equipe"),
    Role.NOTE: listed("note notes remark remarks remarque remarques comment comments commentaire "
                      "commentaires"),
    Role.IGNORED: ROUNDS | COUNTS | listed("location venue lieu duration duree season saison"),
}  # fmt: skip
_ROLES = {header: role for role, headers in _HEADERS.items() for header in headers}
_SEATS = {Role.NAME: Role.NAME, Role.TEAM: Role.NAME, Role.TOTAL: Role.TOTAL, Role.RANK: Role.RANK}
_SUMS = listed(
    "total totaux totals subtotal sum somme average avg mean moyenne cumul wins victoires "
    "classement ranking rank rang bilan"
)
_STATISTICS = (
    _SUMS | COUNTS | listed("best worst meilleur pire min highest lowest record ecart difference")
)
_AROUND_SUMS = listed("de du des of sous sub grand general final points season saison year annee")
_NO_NAMES = (frozenset(_ROLES) | _STATISTICS | listed("id num nb result resultat tot bonus")) - {
    "n"
}


def role_of(header: str) -> Role | None:
    words = cells.fold(header)
    if header == "#":
        return Role.MATCH
    if dates.is_date(header) or words in ("no date", "sans date"):
        return Role.EVENING
    if numbered := re.fullmatch(r"(\D+) \d+", words):  # Player 1, Score 1; Game 1
        known = _ROLES.get(numbered[1], Role.IGNORED)
        return Role.EVENING if numbered[1] in PLAYS else _SEATS.get(known)
    return Role.NAME if place_of(header) else _ROLES.get(words)


def is_history(header: dict[int, str]) -> bool:
    return cells.fold(" ".join(header.get(column, "") for column in range(7))) in _HISTORIES


def is_default_sheet(name: str) -> bool:
    return name.isdecimal() or name.lower().startswith(("sheet", "feuil"))


def place_of(header: str) -> int | None:
    """2, from `2nd`, `Second place` or `Deuxième`."""
    text = " ".join(word for word in cells.fold(header).split() if word != "place")
    return None if text[-1:].isdecimal() else cells.place_in(text)


def is_seat(header: str) -> bool:
    """Whether it heads one of several players in a row, as `Player 1`, `2nd` and `Loser` do."""
    return header[-1:].isdecimal() or cells.fold(header) in LOSERS or bool(place_of(header))


def is_plain_name(header: str) -> bool:
    """False for `Total Ann`, `2` and `Result`, which may head something other than a player."""
    words = cells.fold(header).split()
    return bool(header) and not cells.is_number(header) and _NO_NAMES.isdisjoint(words)


def is_sum(label: str, under: Role | None) -> bool:
    """Like `Total` or `Moyenne 2024`. Where dates or numbers belong, `Max` is one too."""
    words = {word for word in cells.fold(label).split() if not word.isdecimal()}
    if under in (Role.DATE, Role.MATCH, Role.YEAR):
        return not words.isdisjoint(_STATISTICS | {"max"})
    return under is not Role.NOTE and bool(words & _SUMS) and words <= _SUMS | _AROUND_SUMS
