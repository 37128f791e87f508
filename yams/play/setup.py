"""What a game starts from: its kind, its rules, and who sits where."""

import random
from dataclasses import dataclass

from yams.games import SCORERS, read_scorer
from yams.games.engine import even_teams, teams
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import Json
from yams.games.engine.sheet import Sheet
from yams.games.engine.teams import check_table_size
from yams.groups.standings import Skills, with_main_names
from yams.models.game import Game
from yams.models.group import Group
from yams.models.result import Result
from yams.phrases import Refusal


@dataclass(frozen=True)
class Setup:
    kind: str
    rules: Json
    seats: list[teams.Members]
    shuffled: bool = False
    drawn_unlike: teams.Pairing | None = None  # if the teams were drawn: those that were ruled out
    everyone: bool = False  # may take a seat
    coach: bool = False
    evenness: even_teams.Evenness | None = None  # if the teams were balanced

    @property
    def names(self) -> list[str]:
        return teams.everyone(self.seats)

    @staticmethod
    def read(fields: Fields, previous: Game | None = None, skills: Skills | None = None) -> "Setup":
        """With `skills`, teams that are drawn are balanced. Else they differ from `previous`'s."""
        scorer = read_scorer(fields)
        seats = teams.read_seats(scorer, fields)
        if not seats and scorer.team_size:
            raise teams.wrong_headcount(scorer, 0, "name-0")
        if not seats:
            raise Refusal(
                "Type the first names of %(fewest)s to %(most)s players.",
                "name-0",
                fewest=scorer.seats[0],
                most=scorer.seats[-1],
            )
        check_table_size(scorer, len(seats))
        rules = scorer.read_rules(fields)
        shuffled, unlike, evenness = fields.flag("shuffle"), None, None
        if draws_teams(fields) and teams.can_be_drawn(seats):
            shuffled = True
            if skills:
                game_key = scorer.game_key(scorer.load_rules(rules))
                at_game = {name: skills(game_key, name) for name in teams.everyone(seats)}
                seats, evenness = even_teams.draw(list(map(len, seats)), at_game)
            else:
                unlike = teams.pairing(Setup.like(previous).seats if previous else ())
                seats = teams.draw(seats, unlike)
        if shuffled:
            random.SystemRandom().shuffle(seats)
        everyone = _switch(fields, "everyone", bool(previous and previous.everyone))
        coach = scorer.has_coach and _switch(fields, "coach", bool(previous and previous.coach))
        scorer.check_seating(Sheet.blank(scorer, rules, map(teams.store, seats)))
        return Setup(scorer.kind, rules, seats, shuffled, unlike, everyone, coach, evenness)

    @staticmethod
    def like(game: Game) -> "Setup":
        sheet = game.load_sheet()
        seats = with_main_names(game.group, [player.members for player in sheet.playing])
        return Setup(game.kind, sheet.stored_rules, seats, everyone=game.everyone, coach=game.coach)

    @staticmethod
    def like_result(group: Group, result: Result) -> "Setup":
        seats = [line.members for line in result.lines if not line.left]
        return Setup(result.kind, result.rules, with_main_names(group, seats))

    def asks_for(self, game: Game) -> bool:
        """Whether the game is what this setup would start, but for the luck of the draw."""
        if (self.kind, self.everyone, self.coach) != (game.kind, game.everyone, game.coach):
            return False
        load = SCORERS[self.kind].load_rules
        return self._seats_as(game) and bool(load(self.rules) == load(game.rules))

    def _seats_as(self, game: Game) -> bool:
        theirs = game.first_seats
        if not self.shuffled:
            return self.seats == theirs
        if self.drawn_unlike is None and self.evenness is None:
            return game.shuffled and sorted(self.seats) == sorted(theirs)
        return (
            game.shuffled
            and sorted(self.names) == sorted(teams.everyone(theirs))
            and sorted(map(len, self.seats)) == sorted(map(len, theirs))
            and teams.pairing(theirs) != self.drawn_unlike
            and (self.evenness is None or self.evenness.holds_for(theirs))
        )


def balances_teams(fields: Fields) -> bool:
    return "balanced" in fields.filled("draw_teams")


def draws_teams(fields: Fields) -> bool:
    return fields.flag("draw_teams") or balances_teams(fields)


def _switch(fields: Fields, name: str, before: bool) -> bool:
    """A form that does not name a switch leaves it as it was in the game before."""
    return fields.flag(name) if fields.has(name) else before
