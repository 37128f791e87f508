"""A tournament: its entrants, and the tables of each round. A club's evening is one too.

It stores no score. Its standings are worked out from the group's results, so they follow
corrections. Every change takes the group's lock.
"""

from collections.abc import Iterator

from sqlalchemy import JSON, Double, ForeignKey, false, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from yams.games import SCORERS
from yams.games.engine import teams
from yams.games.engine.protocol import AnyScorer, Json
from yams.models import batches, clock, tokens
from yams.models.database import Base, db
from yams.models.game import EVENING
from yams.models.group import Group
from yams.phrases import Gone, NotYours, Phrase

MAX_PEOPLE = 200
MAX_ROUNDS = 20
MAX_NAME = 80  # characters


def _of_tournament() -> Mapped[str]:
    return mapped_column(ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True)


class Match(Base):
    """One table of one round. A bye is a match with one entrant, no sheet and no result."""

    __tablename__ = "matches"

    tournament_id: Mapped[str] = _of_tournament()
    round: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)  # from 1
    number: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)  # from 1
    seats: Mapped[list[list[int]]] = mapped_column(JSON)  # the entrants on each seat
    # Its sheet may have expired, and its result exists only once the table has finished.
    game_id: Mapped[str | None] = mapped_column(index=True)
    result_id: Mapped[str | None] = mapped_column(index=True)
    # From each name that was changed on the sheet to the name that was drawn.
    renamed: Mapped[dict[str, str]] = mapped_column(JSON, default=dict)
    # The organiser has said that it gets no result, so the next round does not wait for it.
    called_off: Mapped[bool] = mapped_column(default=False, server_default=false())

    @property
    def entrants(self) -> list[int]:
        return [entrant for seat in self.seats for entrant in seat]

    @property
    def is_bye(self) -> bool:
        return len(self.seats) == 1


class Follower(Base):
    """A device that has said which entrant it is, to be shown their table. It gives no right."""

    __tablename__ = "followers"

    tournament_id: Mapped[str] = _of_tournament()
    device: Mapped[str] = mapped_column(primary_key=True, index=True)
    entrant: Mapped[int]


class Tournament(Base):
    __tablename__ = "tournaments"

    id: Mapped[str] = mapped_column(primary_key=True)  # in its link, and the seed of its draws
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    group: Mapped[Group] = relationship()
    name: Mapped[str | None]
    kind: Mapped[str]
    rules: Mapped[Json] = mapped_column(JSON)
    language: Mapped[str]
    organiser: Mapped[str] = mapped_column(index=True)  # a device
    start_key: Mapped[str | None]  # the digest of the key of the form that started it
    import_id: Mapped[str | None] = mapped_column(index=True)  # if it came in an archive

    # None for an evening, which is drawn at random for as long as people play.
    planned_rounds: Mapped[int | None]
    table_size: Mapped[int]  # the most entrants at a table
    sides: Mapped[int]  # the teams that a table's entrants are drawn into; 0 if each has a seat

    # An entrant is known by their index here, so nobody is ever taken out.
    names: Mapped[list[teams.Stored]] = mapped_column(JSON)
    withdrawn: Mapped[list[int]] = mapped_column(JSON, default=list)
    matches: Mapped[list[Match]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True, order_by=(Match.round, Match.number)
    )

    version: Mapped[int] = mapped_column(default=0)  # rises with each change to the rows above
    created_at: Mapped[float] = mapped_column(Double)
    drawn_at: Mapped[float] = mapped_column(Double)  # its latest round

    @staticmethod
    def blank(group: Group, kind: str, organiser: str, language: str) -> "Tournament":
        """An evening with no entrant and no round. It is not stored yet."""
        now = clock.now()
        return Tournament(
            id=tokens.new(),
            group_id=group.id,
            group=group,
            kind=kind,
            language=language,
            organiser=organiser,
            planned_rounds=None,
            names=[],
            withdrawn=[],
            matches=[],
            version=0,
            created_at=now,
            drawn_at=now,
        )

    @staticmethod
    def lookup(tournament_id: str | None, lock: bool = False) -> "Tournament | None":
        if not (tournament_id and tokens.well_formed(tournament_id)):
            return None
        found = db.session.get(Tournament, tournament_id)
        while found and (group := Group.lookup(found.group_id, lock)):
            if not lock:
                return found
            db.session.expire(found)  # It may have changed while we waited.
            found = db.session.get(Tournament, tournament_id, populate_existing=True)
            if not found or found.group_id == group.id:
                return found
            # It moved to another group. Let go of the old one, and start again.
            db.session.rollback()
            found = db.session.get(Tournament, tournament_id)
        return None

    @staticmethod
    def find(tournament_id: str, lock: bool = False) -> "Tournament":
        if tournament := Tournament.lookup(tournament_id, lock):
            return tournament
        raise Gone(
            "This tournament is not here. It was deleted, or its link has changed or is incomplete."
        )

    @property
    def scorer(self) -> AnyScorer:
        return SCORERS[self.kind]

    @property
    def game_title(self) -> Phrase:
        return self.scorer.title_of(self.scorer.load_rules(self.rules))

    @property
    def lowest_wins(self) -> bool:
        return self.scorer.lowest_wins(self.scorer.load_rules(self.rules))

    @property
    def is_evening(self) -> bool:
        return self.planned_rounds is None

    @property
    def entrants(self) -> list[teams.Members]:
        return [teams.load(stored) for stored in self.names]

    @property
    def present(self) -> list[int]:
        """The entrants of the next draw."""
        return sorted(set(range(len(self.names))) - set(self.withdrawn))

    @property
    def round(self) -> int:
        """The number of the latest round that was drawn."""
        return self.matches[-1].round if self.matches else 0

    @property
    def in_its_evening(self) -> bool:
        return abs(clock.now() - self.drawn_at) < EVENING

    def matches_of(self, number: int) -> list[Match]:
        return [match for match in self.matches if match.round == number]

    def seats_at(self, match: Match) -> list[teams.Members]:
        """The names on each seat, as they were drawn."""
        return [
            tuple(teams.everyone(teams.load(self.names[entrant]) for entrant in seat))
            for seat in match.seats
        ]

    def welcomes(self, device: str | None) -> bool:
        """Whether it is shown the way to the sheets. Anyone with the link sees the standings."""
        return self.in_its_evening or self.group.admits(device)

    def is_run_by(self, device: str | None) -> bool:
        """Any member may run an evening."""
        if self.is_evening:
            return self.group.admits(device)
        return device is not None and device in (self.organiser, self.group.creator)

    def require_organiser(self, device: str | None) -> None:
        if not self.is_run_by(device):
            raise NotYours("Only the organiser can do this, from their own phone.")


def entered_names(group: Group) -> Iterator[str]:
    """Every name that the group's tournaments list."""
    query = select(Tournament.names).filter_by(group_id=group.id)
    for row in batches.rows(query, Tournament.id):
        yield from teams.everyone(map(teams.load, row.names))


def distinct_people(group: Group) -> Iterator[list[str]]:
    """Lists in which no two names may be merged, or one member would be drawn twice.

    Over an evening, one person may be typed in two ways. So only tonight's next draw counts.
    """
    tonight = Tournament.drawn_at > clock.now() - EVENING
    query = select(Tournament).filter_by(group_id=group.id)
    query = query.where(Tournament.planned_rounds.is_not(None) | tonight)
    for tournament in db.session.scalars(query).all():
        entrants = tournament.entrants
        listed = tournament.present if tournament.is_evening else range(len(entrants))
        yield teams.everyone(entrants[entrant] for entrant in listed)
