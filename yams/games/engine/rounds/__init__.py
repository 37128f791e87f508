"""The engine for games of rounds and of turns. A new game imports what it needs from here."""

from yams.games.engine.rounds.declared import only_if, only_with, optional, per_person, per_seat
from yams.games.engine.rounds.game import RoundGame, TeamGame, TurnGame
from yams.games.engine.rounds.picked import Choice, Choices, Flag, Person, Seat, Seats, SittingOut
from yams.games.engine.rounds.records import HouseRules, Round, Turn, up_to
from yams.games.engine.rounds.rulebook import COUNT, DEAL, POINTS_A_ROUND, Rate
from yams.games.engine.rounds.scores import signed
from yams.games.engine.rounds.so_far import NOT_COUNTED, Line, Outcome, SoFar, partners
from yams.games.engine.rounds.typed import Key, Number, Share, Sum, Terms

__all__ = [
    "COUNT",
    "DEAL",
    "NOT_COUNTED",
    "POINTS_A_ROUND",
    "Choice",
    "Choices",
    "Flag",
    "HouseRules",
    "Key",
    "Line",
    "Number",
    "Outcome",
    "Person",
    "Rate",
    "Round",
    "RoundGame",
    "Seat",
    "Seats",
    "Share",
    "SittingOut",
    "SoFar",
    "Sum",
    "TeamGame",
    "Terms",
    "Turn",
    "TurnGame",
    "only_if",
    "only_with",
    "optional",
    "partners",
    "per_person",
    "per_seat",
    "signed",
    "up_to",
]
