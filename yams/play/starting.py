"""Starting a group, and the ways a game starts: new, after another, or at a drawn table."""

from sqlalchemy import select

from yams.access import invitations, seats
from yams.games.engine import teams
from yams.games.engine.protocol import EDITION, Json
from yams.groups.standings import standings_of
from yams.groups.twins import refuse_merged
from yams.models import clock, days, known_date, tables, tokens
from yams.models.database import db
from yams.models.game import NOBODY, Game
from yams.models.group import Group
from yams.models.history import latest_result
from yams.models.tournament import Tournament
from yams.phrases import Refusal
from yams.play.setup import Setup

MAX_LATEST = 60  # games of a group that are searched for a table or a player


def new_group(creator: str, group_id: str | None = None) -> Group:
    group_id = group_id or tokens.new()
    group = Group(
        id=group_id, creator=creator, aliases={}, coloured=[], played_at=known_date.latest_now()
    )
    db.session.add(group)
    db.session.flush()
    invitations.issue(group)
    return group


def recent_games(group: Group) -> list[Game]:
    return [game for game in Game.recent_of(group) if not game.expired]


def last_advanced(group: Group) -> list[Game]:
    """The games that were last started or written in, whatever their table."""
    query = select(Game).filter_by(group_id=group.id).order_by(Game.advanced_at.desc())
    return [game for game in db.session.scalars(query.limit(MAX_LATEST)) if not game.expired]


def latest_game(group: Group) -> Game | None:
    """The newest game that its table has not left."""
    games = recent_games(group)
    return next((game for game in games if not game.left_behind), games[0] if games else None)


def last_setup(group: Group) -> Setup | None:
    """The group's latest game, or its latest result once every sheet has expired."""
    if game := latest_game(group):
        return Setup.like(game)
    result = latest_result(group)
    return Setup.like_result(group, result) if result else None


def last_rules(group: Group, kind: str) -> Json | None:
    """How the group last played this game, if it ever did."""
    for game in recent_games(group):
        if game.kind == kind:
            return game.load_sheet().stored_rules
    played = [game for game in standings_of(group).games if game.played.kind == kind]
    return max(played, key=lambda game: game.started_at).played.rules if played else None


def start(setup: Setup, group: Group | None, device: str, language: str) -> Game:
    """Starts a game at the table of the locked group that these players sit at, or at a new one."""
    previous = _game_of_same_table(setup, group) if group else None
    seated_in = previous or (latest_game(group) if group and setup.everyone else None)
    game = _add(setup, group or new_group(device), device, language, previous)
    if seated_in:
        seats.carry(seated_in, game)
    return game


def started_by(key: str, setup: Setup, group: Group) -> Game | None:
    """The game that this form has already started in the locked group, while it is still blank."""
    games = db.session.scalars(select(Game).filter_by(group_id=group.id, start_key=key))
    blank = (game for game in games if not (game.used or game.over or game.left_behind))
    return next((game for game in blank if not game.expired and setup.asks_for(game)), None)


def start_drawn(setup: Setup, group: Group, device: str, language: str) -> Game:
    """Starts a game at a new table, so that no other sheet leads to it. Its pen is free."""
    game = _new(setup, group, device, language)
    game.pen_holder = NOBODY
    tables.open_for(game)  # with no flush, so that a whole draw is two statements
    return game


def set_zone(game: Game, sent: str, previous: Game | None = None) -> None:
    """Gives a new game the zone that its form sent, or else the nearest one known."""
    game.zone = days.known_zone(sent) or (previous.zone if previous else None) or game.group.zone
    game.group.zone = game.zone


def _game_of_same_table(setup: Setup, group: Group) -> Game | None:
    """A tournament's tables go on to its next draw, whatever their players do on the side."""
    planned = select(Tournament.id).filter_by(group_id=group.id)
    tournaments = set(db.session.scalars(planned.where(Tournament.planned_rounds.is_not(None))))
    games = (
        game
        for game in last_advanced(group)
        if not (game.left_behind or game.tournament_id in tournaments)
    )
    matching = [game for game in games if same_table(setup, game)]
    return max(matching, key=lambda game: _in_common(setup, game), default=None)


def same_table(setup: Setup, game: Game) -> bool:
    """Whether most of the smaller party is in both. One of two will do after a finished game."""
    fewest = min(len(setup.names), len(_playing(game)))
    shared = _in_common(setup, game)
    return shared * 2 > fewest or (game.over and (shared, fewest) == (1, 2))


def _in_common(setup: Setup, game: Game) -> int:
    return len(game.group.member_keys(setup.names) & game.group.member_keys(_playing(game)))


def _playing(game: Game) -> list[str]:
    return teams.everyone(player.members for player in game.load_sheet().playing)


def next_game(previous: Game) -> Game | None:
    """The game that the table has gone on to."""
    current = previous.load_current()
    return current if current and not current.expired else None


def follow(previous: Game, setup: Setup, device: str, language: str) -> Game:
    """Starts the game after `previous`, which must be locked."""
    if not previous.over:
        raise Refusal("This game is not over yet. Finish it or end it, then start the next one.")
    rival = next_game(previous)
    beside: Game | None = previous
    if rival and not same_table(setup, rival):  # the table splits in two
        beside = _game_of_same_table(setup, previous.group)
        if beside and not beside.over and setup.asks_for(beside):  # the form was sent twice
            return beside
    game = _add(setup, previous.group, device, language, beside)
    seats.carry(previous, game)
    return game


def _add(setup: Setup, group: Group, device: str, language: str, beside: Game | None) -> Game:
    """A game at the table of `beside`, or at a new one."""
    group.admit(device)
    game = _new(setup, group, device, language)
    if beside:
        game.table_id = beside.table_id
        db.session.add(game)
        tables.move_to(game)
    else:
        tables.open_for(game)
    db.session.flush()
    return game


def _new(setup: Setup, group: Group, device: str, language: str) -> Game:
    refuse_merged(group, dict.fromkeys(setup.names))
    now, played_at = clock.now(), known_date.latest_now()
    group.played_at = max(group.played_at, played_at)
    group.give_colours(setup.names)
    return Game(
        id=tokens.new(),
        group=group,
        kind=setup.kind,
        rules=setup.rules,
        edition=EDITION,
        names=[teams.store(members) for members in setup.seats],
        colours=group.colours_at(setup.seats),
        shuffled=setup.shuffled,
        everyone=setup.everyone,
        coach=setup.coach,
        language=language,
        creator=device,
        pen_holder=device,
        grants=[],
        result_id=tokens.new(),
        advanced_at=now,
        created_at=now,
        played_at=played_at,
    )
