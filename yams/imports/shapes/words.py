"""What the words of a header or a label mean, in English and in French."""

import re

from yams.imports.reading import Role
from yams.imports.shapes import cells, dates
from yams.imports.shapes.cells import listed

_FILLERS = listed("de du des d la le les l s of the for pour par by a au en in")
_NUMBERING = listed("no n nr num numero number id")
_PLAYS = listed("game partie match matchs")
ROUNDS = listed("round manche donne deal hand tour ronde turn")
TABLES = listed("table")
TIMES = listed("time heure horaire")
FINAL = listed("total totaux totals final finale")
LOSERS = listed("loser losers perdant perdante perdants perdantes")
FIRST_NAMES = listed("prenom first firstname")
LAST_NAMES = listed("nom last surname lastname family")
WINS = listed("wins victoires")
COUNTS = WINS | listed("games parties played jouees matches average moyenne")
# These are also first names, so only their figures tell.
EXTREMES = listed("max min")
VICTORY = listed("victoire")
_TOTALS = FINAL | cells.UNITS | listed("result resultat results resultats vp pv")
_OTHER = COUNTS | listed(
    "sum somme avg moy mean cumul cumule cumulative running ecart difference diff gap margin best "
    "meilleur worst maximum minimum record duration duree length minutes time heure year annee "
    "month mois week semaine season saison nb nombre count age location lieu venue host hote chez "
    "scorekeeper marqueur dealer donneur color couleur bonus check controle elo rating rounds "
    "manches email phone telephone tot highest lowest winning temps cagnotte mise stake prize "
    "ligne row start starting depart seat seating siege"
)
_OF_POINTS = listed("nb nombre number count week semaine")  # as in `Nombre de points`
_EXPLANATION = re.compile(r"(?<=\w) ?\(\w+\W+\w[^)]*\)")  # as in `Place (1 = best)`
# The first of these to share a word with a header gives its role.
_ROLES = (
    (Role.DATE, listed("date dates timestamp horodateur")),
    (Role.NOTE, listed(
        "note notes remarque remarques remark remarks comment comments commentaire commentaires "
        "observation observations"
    )),
    (Role.IGNORED, _OTHER),
    (Role.RANK, listed("rank ranking rang place placing placement position pos classement clt")),
    (Role.TOTAL, _TOTALS),
    (Role.WINNER, listed(
        "winner winners win won gagnant gagnante gagnants gagnantes gagne vainqueur vainqueurs "
        "victoire"
    )),
    (Role.TEAM, listed("team equipe")),
    (Role.NAME, LOSERS | listed(
        "player players joueur joueurs joueuse joueuses participant participants member membre "
        "pseudo prenom who qui"
    )),
    (Role.DATE, listed("day jour when quand soiree evening night")),
    (Role.GAME, _PLAYS | listed("jeu jeux title titre boardgame")),
    (Role.MATCH, _NUMBERING | ROUNDS | TABLES | listed("session seance play")),
    (Role.NAME, FIRST_NAMES | LAST_NAMES | listed("name names noms")),
)  # fmt: skip
_SUMS = listed(
    "total totaux totals subtotal sum somme average avg mean moyenne moy cumul wins victoires "
    "classement ranking rank rang bilan"
)
_STATISTICS = _SUMS | COUNTS | EXTREMES | listed(
    "best worst highest lowest meilleur pire maximum minimum record ecart difference gap"
)  # fmt: skip
_AROUND_SUMS = _FILLERS | cells.UNITS | frozenset(dates.MONTHS) | listed(
    "sous sub grand general generale final season saison year annee month mois soiree evening nb "
    "nombre number partie parties game games"
)  # fmt: skip


def of(header: str) -> frozenset[str]:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[: cells.LONGEST])
    unexplained = frozenset(cells.fold(_EXPLANATION.sub("", apart)).split())
    if any(unexplained & known for _, known in _ROLES):
        return unexplained
    return frozenset(cells.fold(apart).split())


def role_of(header: str) -> Role | None:
    """Going by its words alone. None for a header that could be someone's name."""
    words = of(header)
    if words & cells.UNITS:
        words -= _OF_POINTS
    if header == "#" or (words & _PLAYS and (words & _NUMBERING or "#" in header)):
        return Role.MATCH
    if words >= {"played", "on"} or words >= {"played", "at"} or words == {"joue", "le"}:
        return Role.DATE
    if words >= {"number", "of"} or words == {"place", "a", "table"}:
        return Role.IGNORED
    if words & _PLAYS and words - _PLAYS == {"played"}:
        return Role.GAME
    return next((role for role, known in _ROLES if words & known), None)


def place_of(header: str) -> int | None:
    """2, from `2nd`, `Second place` or `Deuxième`."""
    text = " ".join(word for word in cells.fold(header).split() if word != "place")
    return None if text.isdecimal() else cells.place_in(text)


def is_numbered(text: str) -> bool:
    """Like `3`, `#3`, `Partie 3` or `G3`, and unlike `Flip 7`."""
    words = cells.fold(text).split()
    known = _PLAYS | _NUMBERING | {"jeu", "er", "ere", "re", "eme", "st", "nd", "rd", "th"}
    others = [word for word in words if not word.isdecimal()]
    return len(others) < len(words) and all(len(w) == 1 or w in known for w in others)


def person_in(header: str) -> str:
    """`Léo`, from `Points de Léo`, `Léo (score)` or `Léo’s place`."""
    parts = re.sub(r"['’]s\b|\b[dD]['’]|[()\[\]:_]", " ", header[: cells.LONGEST]).split()
    while parts and _is_about_figures(parts[0]):
        parts.pop(0)
    while parts and _is_about_figures(parts[-1]):
        parts.pop()
    return " ".join(parts)


def _is_about_figures(word: str) -> bool:
    is_link = word in ("de", "du", "of", "for", "pour", "-", "–")
    return is_link or role_of(word) in (Role.TOTAL, Role.RANK)


def is_summary(label: str) -> bool:
    """Like `Total`, `Sous-total janvier` or `Moyenne 2024`."""
    words = {word for word in cells.fold(label).split() if not word.isdecimal()}
    return bool(words & _SUMS) and not words - _SUMS - _AROUND_SUMS


def is_statistic(label: str) -> bool:
    """Like `Max` or `Parties jouées`. It could also be a name or a title, so its column matters."""
    words = cells.fold(label).split()
    return not any(map(str.isdecimal, words)) and not _STATISTICS.isdisjoint(words)
