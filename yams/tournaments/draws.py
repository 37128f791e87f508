"""An evening's draw. It is worked out from its form, and stored only once it is started."""

from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy import select, update

from yams.games import read_scorer
from yams.games.engine import teams
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import AnyScorer, Json
from yams.games.engine.sheet import Sheet
from yams.models import tokens
from yams.models.database import db
from yams.models.game import Game
from yams.models.group import Group
from yams.models.tournament import MAX_PEOPLE, MAX_ROUNDS, Tournament
from yams.phrases import Phrase, Refusal
from yams.tournaments import ending, evening, pairing, rounds
from yams.tournaments.pairing import Format, Method, Round, Seats
from yams.tournaments.seating import TABLE_SIZES

_TRIES = 30  # at drawing other tables; with very few people there may be none
_CROWD = 13  # people, from whom two draws are all but never the same


@dataclass(frozen=True)
class Draw:
    id: str  # also its seed
    scorer: AnyScorer
    rules: Json
    size: int  # the most people at a table
    continues: Tournament | None  # tonight's evening of this game
    came: dict[int, str]  # each name by its entrant. Newcomers follow the evening's own.
    earlier: list[Round]

    @staticmethod
    def read(group: Group, people: list[str], fields: Fields) -> "Draw":
        """This is quick. The tables are drawn only when they are asked for."""
        scorer = read_scorer(fields)
        rules = scorer.read_rules(fields)
        size = _read_size(scorer, rules, len(people), fields)
        continues = _evening_for(group, scorer, rules, people)
        earlier = rounds.drawn_so_far(continues) if continues else []
        came = _as_entrants(continues, people) if continues else dict(enumerate(people))
        return Draw(fields.text("draw"), scorer, rules, size, continues, came, earlier)

    def checked(self) -> "Draw":
        """Refuses a draw if one of its tables cannot play by its rules."""
        for seats in self.tables:
            teams.check_table_size(self.scorer, len(seats))
            self.scorer.check_seating(Sheet.blank(self.scorer, self.rules, map(teams.store, seats)))
        return self

    @property
    def title(self) -> Phrase:
        return self.scorer.title_of(self.scorer.load_rules(self.rules))

    @property
    def people(self) -> list[str]:
        return list(self.came.values())

    @property
    def sides(self) -> int:
        """The teams that a full table plays in, or 0."""
        if self.scorer.team_size:
            return self.scorer.seats[0]
        return self._teams_among(self.size)

    @cached_property
    def round(self) -> Round:
        """Somebody sits out only where the game has no place for them."""
        seats = self.scorer.seats
        if self.scorer.team_size or (self.sides and len(self.came) % self.size == 0):
            return self._from_the_hat(Format(self.size, self.size, self.size, self.sides))
        drawn = self._from_the_hat(Format(self.size, _fewest(self.scorer), seats[-1]))
        tables = [[entrant for seat in table for entrant in seat] for table in drawn.tables]
        byes = list(drawn.byes)
        for table in tables:
            if byes and len(table) < seats[-1]:
                table.append(byes.pop())
        return Round([self._seats(table) for table in sorted(tables, key=len, reverse=True)], byes)

    @property
    def tables(self) -> list[list[teams.Members]]:
        return [
            [tuple(self.came[entrant] for entrant in seat) for seat in table]
            for table in self.round.tables
        ]

    @property
    def sitting_out(self) -> list[str]:
        return [self.came[entrant] for entrant in self.round.byes]

    def again(self) -> "Draw":
        """A new draw of the same people, with other tables than this one if there are any."""
        for _ in range(_TRIES):
            other = replace(self, id=tokens.new())
            if not self.id or len(self.came) >= _CROWD or _companies(other) != _companies(self):
                break
        return other

    def _from_the_hat(self, allowed: Format) -> Round:
        scores = dict.fromkeys(self.came, 0)
        return pairing.draw(scores, self.earlier, allowed, Method.AT_RANDOM, 0, self.id)

    def _seats(self, people: list[int]) -> Seats:
        count = self._teams_among(len(people)) or len(people)
        return [people[seat::count] for seat in range(count)]

    def _teams_among(self, people: int) -> int:
        """A table that cannot make equal teams plays each for themselves."""
        usual = self.scorer.usual_teams(self.scorer.load_rules(self.rules))
        fits = usual and people % usual == 0 and 1 < people // usual <= teams.MAX_MEMBERS
        return usual if fits else 0


def _fewest(scorer: AnyScorer) -> int:
    """Nobody comes to a club to play alone."""
    return max(2, scorer.seats[0]) * (scorer.team_size or 1)


def _read_size(scorer: AnyScorer, rules: Json, people: int, fields: Fields) -> int:
    fewest, most = _fewest(scorer), min(TABLE_SIZES[-1], scorer.seats[-1])
    if people < fewest:
        raise Refusal("Tick or type at least %(fewest)s players.", "newcomers", fewest=fewest)
    if scorer.team_size:
        return fewest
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
    return size


def _evening_for(
    group: Group, scorer: AnyScorer, rules: Json, people: list[str]
) -> Tournament | None:
    """Tonight's evening of this game. One that is full is followed by another."""
    for each in evening.evenings(group):
        has_room = each.round < MAX_ROUNDS and max(_as_entrants(each, people)) < MAX_PEOPLE
        if has_room and _contest(each.scorer, each.rules) == _contest(scorer, rules):
            return each
    return None


def _contest(scorer: AnyScorer, stored: Json) -> tuple[str, str, bool]:
    """The scores of two sheets add up if this is the same for both."""
    rules = scorer.load_rules(stored)
    return scorer.kind, scorer.game_key(rules), scorer.lowest_wins(rules)


def _as_entrants(tournament: Tournament, people: list[str]) -> dict[int, str]:
    keys_of, count = tournament.group.member_keys, len(tournament.names)
    known = {key: n for n, members in enumerate(tournament.entrants) for key in keys_of(members)}
    came = {}
    for name in people:
        (key,) = keys_of([name])
        if key not in known:
            known[key], count = count, count + 1
        came[known[key]] = name
    return came


def _companies(draw: Draw) -> set[frozenset[str]]:
    return {frozenset(teams.everyone(seats)) for seats in draw.tables}


def started_in(group: Group, draw_id: str) -> Tournament | None:
    """The evening that this draw has already been started in."""
    its_sheets = select(Game.tournament_id).filter_by(group_id=group.id, start_key=_key(draw_id))
    return Tournament.lookup(db.session.scalar(its_sheets.limit(1)))


def _key(draw_id: str) -> str:
    return tokens.digest(f"draw {draw_id}")


def start(draw: Draw, group: Group, device: str, language: str, zone: str) -> Tournament:
    """Adds it to tonight's evening of its game. The group must be locked."""
    came = group.member_keys(draw.people)
    for each in evening.evenings(group):
        evening.withdraw_untouched(each, came)
        if not each.matches and each is not draw.continues:  # the wrong game had been picked
            ending.delete(each)
    tournament = draw.continues or Tournament.blank(group, draw.scorer.kind, device, language)
    tournament.rules, tournament.table_size, tournament.sides = draw.rules, draw.size, draw.sides
    names = dict(enumerate(tournament.names))
    names |= {entrant: teams.store((name,)) for entrant, name in draw.came.items()}
    tournament.names = [names[entrant] for entrant in sorted(names)]
    db.session.add(tournament)
    before = {match.game_id for match in tournament.matches}
    evening.seat(tournament, draw.round, came, zone)
    sheets = {match.game_id for match in tournament.matches} - before
    # Any member may draw, and owns the sheets that they start.
    own = update(Game).where(Game.id.in_(sheets))
    db.session.execute(own.values(creator=device, language=language, start_key=_key(draw.id)))
    return tournament
