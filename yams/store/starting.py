"""The three ways a game starts: new, after another, or as a copy."""

from collections import defaultdict

from sqlalchemy import insert, literal, select

from yams.games import teams
from yams.games.protocol import Json
from yams.phrases import Refusal
from yams.store import clock, days, log, signposts, tokens
from yams.store.access import seats
from yams.store.banner_reasons import Reason
from yams.store.database import db
from yams.store.game import NOBODY, Game
from yams.store.group import Group
from yams.store.history import latest_result
from yams.store.log import LogLine
from yams.store.setup import Setup
from yams.store.standings import standings_of


def current(games: list[Game]) -> list[Game]:
    """Drops expired games, and keeps only the main sheet of a game and its copies."""
    return signposts.main_sheets(game for game in games if not game.expired)


def latest_game(group: Group) -> Game | None:
    """The newest game that its table has not left."""
    games = current(Game.recent_of(group))
    return next((game for game in games if not game.left_behind), games[0] if games else None)


def last_setup(group: Group) -> Setup | None:
    """The group's latest game, or its latest result once every sheet has expired."""
    if game := latest_game(group):
        return Setup.like(game)
    result = latest_result(group)
    return Setup.like_result(group, result) if result else None


def last_rules(group: Group, kind: str) -> Json | None:
    """How the group last played this game, if it ever did."""
    for game in current(Game.recent_of(group)):
        if game.kind == kind:
            return game.load_sheet().stored_rules
    played = [game for game in standings_of(group).games if game.played.kind == kind]
    return max(played, key=lambda game: game.started_at).played.rules if played else None


def start(setup: Setup, group: Group | None, device: str, language: str) -> Game:
    """Starts a game at the table of the locked group that these players sit at, or at a new one."""
    previous = _game_of_same_table(setup, group) if group else None
    seated_in = previous or (latest_game(group) if group and setup.everyone else None)
    game = _add(setup, group or Group.start(device), device, language, previous)
    if seated_in:
        seats.carry(seated_in, game)
    if previous:
        if previous.over:
            previous.next_id = game.id
        signposts.after_start(game)
    return game


def start_drawn(setup: Setup, group: Group, device: str, language: str) -> Game:
    """Starts a game at a new table, so that no other sheet leads to it. Its pen is free."""
    game = _new(setup, group, device, language, None)
    game.pen_holder = NOBODY
    db.session.add(game)  # with no flush, so that a whole draw is one statement
    return game


def set_zone(game: Game, sent: str, previous: Game | None = None) -> None:
    """Gives a new game the zone that its form sent, or else the nearest one known."""
    game.zone = days.known_zone(sent) or (previous.zone if previous else None) or game.group.zone
    game.group.zone = game.zone


def _game_of_same_table(setup: Setup, group: Group) -> Game | None:
    tables = defaultdict(list)
    for game in signposts.recent_in(group):
        tables[game.table_id].append(game)
    games = map(signposts.current_game, tables.values())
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
    """The game already started after this one. An unused game that the table left is passed by."""
    started = Game.lookup(previous.next_id)
    if started and (started.used or not started.left_behind):
        return started
    moved_on = previous.over and previous.lead_reason == Reason.NEXT
    return Game.lookup(previous.leads_to) if moved_on else None


def follow(previous: Game, setup: Setup, device: str, language: str) -> Game:
    """Starts the game after `previous`, which must be locked."""
    if not previous.over:
        raise Refusal("This game is not over yet. Finish it or end it, then start the next one.")
    rival = next_game(previous)
    if rival and not same_table(setup, rival):  # the table splits in two
        game = start(setup, previous.group, device, language)
    else:
        game = _add(setup, previous.group, device, language, previous)
        signposts.after_start(game)
    seats.carry(previous, game)
    previous.next_id = game.id
    return game


def copy(original: Game, device: str) -> Game:
    """Copies a locked game, and gives this device the copy's pen. The original links to it."""
    if original.over:
        raise Refusal("This game is over, so there is nothing to carry on. Start the next one.")
    setup = Setup(original.kind, original.rules, original.first_seats, original.shuffled)
    game = _add(setup, original.group, device, original.language, original)
    game.lineage, game.zone = original.lineage, original.zone
    game.legacy_ranking, game.coach = original.legacy_ranking, original.coach
    game.everyone, game.holders = original.everyone, dict(original.holders)
    game.original_id, game.copied_length = original.id, original.length
    game.advanced_at, game.written_at = original.advanced_at, original.written_at
    if not original.result_id:  # a copy must not bring back a result that was removed
        game.result_id = None
    game.version = game.stale_before = game.round_version = game.length = original.length
    copied = [column for column in LogLine.__table__.columns if column.name != "game_id"]
    lines = select(literal(game.id), *copied).where(LogLine.game_id == original.id)
    db.session.execute(insert(LogLine).from_select([LogLine.game_id, *copied], lines))
    log.replays.put(game.id, original.load_replay())
    signposts.refresh(game)
    return game


def _add(setup: Setup, group: Group, device: str, language: str, beside: Game | None) -> Game:
    game = _new(setup, group, device, language, beside)
    db.session.add(game)
    db.session.flush()
    return game


def _new(setup: Setup, group: Group, device: str, language: str, beside: Game | None) -> Game:
    """A game at the table of `beside`, or at a new one."""
    now = clock.now()
    group.played_at = max(group.played_at, now)
    return Game(
        id=tokens.new(),
        group=group,
        kind=setup.kind,
        rules=setup.rules,
        names=[teams.store(members) for members in setup.seats],
        shuffled=setup.shuffled,
        everyone=setup.everyone,
        coach=setup.coach,
        language=language,
        creator=device,
        pen_holder=device,
        lineage=tokens.new(),
        result_id=tokens.new(),
        table_id=beside.table_id if beside else tokens.new(),
        advanced_at=now,
        created_at=now,
        played_at=now,
    )
