"""A draw into tables. It is worked out from its form, and stored only as the games it starts."""

from dataclasses import dataclass, replace

from sqlalchemy import exists, select

from yams.games import read_scorer
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer, Json
from yams.games.engine.sheet import Sheet
from yams.groups import deletion
from yams.models import tokens
from yams.models.database import db
from yams.models.game import Game
from yams.models.group import Group
from yams.phrases import Phrase, Refusal
from yams.play import starting
from yams.play.setup import Setup
from yams.tournaments import evening, seating
from yams.tournaments.attendance import RollCall

TABLE_SIZES = range(2, 13)
_TRIES = 30  # at drawing other tables; with very few people there may be none


@dataclass(frozen=True)
class Draw:
    id: str  # also its seed
    scorer: AnyScorer
    rules: Json
    people: list[str]
    most: int  # at one table

    @staticmethod
    def read(roll: RollCall, fields: Fields) -> "Draw":
        """Refuses a draw if one of its tables cannot play by its rules."""
        draw = Draw._as_typed(roll, fields)
        for seats in draw.tables:
            teams.check_table_size(draw.scorer, len(seats))
            draw.scorer.check_seating(Sheet.blank(draw.scorer, draw.rules, map(teams.store, seats)))
        return draw

    @staticmethod
    def _as_typed(roll: RollCall, fields: Fields) -> "Draw":
        scorer = read_scorer(fields)
        rules = scorer.read_rules(fields)
        people = [member.name for member in roll.read(fields)]
        if scorer.team_size:
            return Draw(fields.text("draw"), scorer, rules, people, _full_table(scorer, people))
        fewest, most = max(2, scorer.seats[0]), min(TABLE_SIZES[-1], scorer.seats[-1])
        if len(people) < fewest:
            raise Refusal("Tick or type at least %(fewest)s players.", "newcomers", fewest=fewest)
        size = fields.number("size")
        if not fields.text("size"):
            size = scorer.usual_table(scorer.load_rules(rules))
        if size is None or not fewest <= size <= most:
            raise Refusal(
                "For this game, pick tables of %(fewest)s to %(most)s players.",
                "size",
                fewest=fewest,
                most=most,
            )
        return Draw(fields.text("draw"), scorer, rules, people, size)

    @property
    def title(self) -> Phrase:
        return self.scorer.title_of(self.scorer.load_rules(self.rules))

    @property
    def tables(self) -> list[seating.Party]:
        rules = self.scorer.load_rules(self.rules)
        return seating.draw(self.people, self.scorer, rules, self.most, self.id)

    def again(self) -> "Draw":
        """A new draw of the same people, with other tables than this one if there are any."""
        before = _companies(self)
        for _ in range(_TRIES):
            other = replace(self, id=tokens.new())
            if _companies(other) != before:
                break
        return other


def _full_table(scorer: AnyScorer, people: list[str]) -> int:
    """A game of fixed teams has one size of table, and everyone must have a place."""
    size = scorer.seats[0] * scorer.team_size
    if not people or len(people) % size:
        raise Refusal(
            "%(game)s takes tables of exactly %(size)s, and this makes %(people)s players. "
            "Add someone, or leave someone out.",
            "newcomers",
            game=scorer.title,
            size=size,
            people=len(people),
        )
    return size


def _companies(draw: Draw) -> set[frozenset[str]]:
    return {frozenset(teams.everyone(seats)) for seats in draw.tables}


def is_started(group: Group, draw_id: str) -> bool:
    started = exists().where(Game.group_id == group.id, Game.draw_id == draw_id)
    return bool(db.session.scalar(select(started)))


def latest_id(group: Group) -> str:
    """That of tonight's last draw, or empty."""
    return next((game.draw_id for game in evening.games_of(group) if game.draw_id), "")


def start(draw: Draw, group: Group, device: str, language: str, zone: str) -> None:
    """Starts a game at each table, in a locked group."""
    came = group.member_keys(draw.people)
    _withdraw_untouched(group, came, device)
    # Those who came late get further tables, beside the ones in play.
    in_play = [
        table.number or 0
        for table in evening.tables_of(group)
        if not (table.game.over or table.is_left_by(came))
    ]
    for number, seats in enumerate(draw.tables, max(in_play, default=0) + 1):
        setup = Setup(draw.scorer.kind, draw.rules, seats)
        game = starting.start_drawn(setup, group, device, language)
        game.draw_id, game.table_number = draw.id, number
        starting.set_zone(game, zone)


def _withdraw_untouched(group: Group, came: set[str], device: str) -> None:
    """Deletes the blank sheets that nobody took, if their players are being drawn again."""
    for table in evening.tables_of(group):
        game = table.game
        untouched = game.pen_is_free and not game.left_behind
        if untouched and game.is_owner(device) and table.is_left_by(came):
            deletion.delete_game(game)
