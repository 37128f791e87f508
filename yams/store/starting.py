"""The three ways a game starts: new, after another, or as a copy."""

import random
from dataclasses import dataclass

from yams import names
from yams.games import DEFAULT_KIND, SCORERS
from yams.games.fields import Fields
from yams.games.moves import check_table_size
from yams.games.protocol import Json
from yams.phrases import Refusal
from yams.store import clock, tokens
from yams.store.database import db
from yams.store.game import Game
from yams.store.group import Group
from yams.store.log import LogLine
from yams.store.result import Result


@dataclass(frozen=True)
class Setup:
    kind: str
    rules: Json
    names: list[str]
    shuffled: bool = False

    @staticmethod
    def read(fields: Fields) -> "Setup":
        scorer = SCORERS.get(fields.text("game") or DEFAULT_KIND)
        if not scorer:
            raise Refusal("Pick one of the games: %(keys)s.", "game", keys=", ".join(SCORERS))
        players = names.read_all(fields.all("name"))
        if not players:
            raise Refusal(
                "Type the first names of %(fewest)s to %(most)s players.",
                "name-0",
                fewest=scorer.seats[0],
                most=scorer.seats[-1],
            )
        check_table_size(scorer, len(players))
        if fields.flag("shuffle"):
            random.SystemRandom().shuffle(players)
        return Setup(scorer.kind, scorer.read_rules(fields), players, fields.flag("shuffle"))

    @staticmethod
    def like(game: Game) -> "Setup":
        sheet = game.load_sheet()
        return Setup(game.kind, sheet.stored_rules, [player.name for player in sheet.playing])

    @staticmethod
    def like_result(result: Result) -> "Setup":
        return Setup(result.kind, result.rules, [p.name for p in result.places if not p.left])


def current(games: list[Game]) -> list[Game]:
    """Drops expired games, and keeps only the longest of a game and its copies."""
    furthest: dict[str, Game] = {}
    for game in games:
        if not game.expired and game.length > furthest.setdefault(game.lineage, game).length:
            furthest[game.lineage] = game
    return list(furthest.values())


def latest_game(group: Group) -> Game | None:
    return next(iter(current(Game.of_group(group))), None)


def last_rules(group: Group, kind: str) -> Json | None:
    """How the group last played this game, if it ever did."""
    for game in current(Game.of_group(group)):
        if game.kind == kind:
            return game.load_sheet().stored_rules
    results = reversed(group.history().results)
    return next((result.rules for result in results if result.kind == kind), None)


def start(setup: Setup, group: Group | None, device: str, language: str) -> Game:
    """Starts a game. If the group's latest game is over, that game links to the new one."""
    latest = latest_game(group) if group else None
    game = _add(setup, group or Group.start(device), device, language)
    previous = Game.lookup(latest.id, lock=True) if latest else None
    if previous and previous.over and not previous.next_id:
        previous.link_to_next(game)
    return game


def follow(previous: Game, setup: Setup, device: str, language: str) -> Game:
    """Starts the game after `previous`, which must be locked and have no next game yet."""
    if not previous.over:
        raise Refusal("This game is not over yet. Finish it or end it, then start the next one.")
    game = _add(setup, previous.group, device, language)
    previous.link_to_next(game)
    return game


def copy(original: Game, device: str) -> Game:
    """Copies a locked game, and gives this device the copy's pen. The original links to it."""
    if original.over:
        raise Refusal("This game is over, so there is nothing to carry on. Start the next one.")
    setup = Setup(original.kind, original.rules, original.names, original.shuffled)
    game = _add(setup, original.group, device, original.language)
    game.lineage, game.zone = original.lineage, original.zone
    game.legacy_ranking = original.legacy_ranking
    if not original.result_id:  # a copy must not bring back a result that was removed
        game.result_id = None
    game.version = game.length = original.length
    db.session.add_all(
        LogLine(game_id=game.id, number=x.number, key=x.key, action=x.action, data=x.data, at=x.at)
        for x in LogLine.between(original.id, 0, original.length)
    )
    original.copy_id, original.copied_at_length = game.id, original.length
    original.bump_version()
    return game


def _add(setup: Setup, group: Group, device: str, language: str) -> Game:
    now = clock.now()
    game = Game(
        id=tokens.new(),
        group=group,
        kind=setup.kind,
        rules=setup.rules,
        names=setup.names,
        shuffled=setup.shuffled,
        language=language,
        creator=device,
        pen_holder=device,
        lineage=tokens.new(),
        result_id=tokens.new(),
        created_at=now,
        played_at=now,
    )
    db.session.add(game)
    db.session.flush()
    return game
