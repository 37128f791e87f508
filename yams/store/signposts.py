"""Which sheet a table is on, and the banners that lead there from its other sheets.

A banner is stored on its game's row, so that drawing a board takes no query. Whatever changes
banners must hold the lock of the group.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import or_, select

from yams.current import settings
from yams.store import clock, tokens
from yams.store.banner_reasons import Reason
from yams.store.database import db
from yams.store.game import Game
from yams.store.group import Group

MAX_SIGNPOSTED = 12  # games of one table; an older game leads to one of these, which leads on
MAX_COMPARED = 60  # rows read at a time
_INSTANT = 0.001  # seconds
_LINKS = (Game.next_id, Game.original_id, Game.leads_to)


class Sign(NamedTuple):
    target: str | None = None
    reason: str | None = None
    followed: bool = False


def main_sheet(games_of_lineage: Iterable[Game]) -> Game:
    """Of a game and its copies, the one that the table plays on. The others are strays."""
    main, *copies = sorted(games_of_lineage, key=_copying_order)
    for copy in copies:
        if _takes_over(copy, main):
            main = copy
    return main


def _copying_order(game: Game) -> tuple[bool, float, int]:
    return game.copied_length is not None, game.created_at, game.copied_length or 0


def _takes_over(copy: Game, main: Game) -> bool:
    shared = copy.copied_length or 0
    if copy.length == shared:
        return False
    if _played_to_its_end(main):
        result = copy.load_result()
        return bool(result and result.counted)
    if copy.original_id != main.id and main.copied_length is not None:
        shared = min(shared, main.copied_length)
    more_recent = copy.played_at >= main.played_at
    # Allow one late entry from the old phone. After a second, play has resumed on its sheet.
    if main.length <= shared + 1:
        return more_recent or copy.over
    return more_recent and not copy.over and copy.length >= main.length + 2


def _played_to_its_end(game: Game) -> bool:
    if not game.over:
        return False
    sheet = game.load_sheet()
    return bool(sheet.score.complete or sheet.scorer.ends_at_will(sheet.rules))


def main_sheets(games: Iterable[Game]) -> list[Game]:
    """One sheet for each game, in the order given."""
    lineages = defaultdict(list)
    for game in games:
        lineages[game.lineage].append(game)
    return [main_sheet(sheets) for sheets in lineages.values()]


def current_game(games_of_table: list[Game]) -> Game:
    """The sheet that the table is on. Correcting an old game does not keep it there."""
    started, sheets = _starts(games_of_table), main_sheets(games_of_table)
    sheets.sort(key=lambda game: (game.advanced_at, started[game.lineage]), reverse=True)
    return next(game for game in sheets if not _gives_way(game, sheets, started))


def _gives_way(game: Game, sheets: list[Game], started: dict[str, float]) -> bool:
    """Whether a later game was written in after this one ended. Mending does not move its end."""
    later = (other for other in sheets if started[other.lineage] > started[game.lineage])
    written = [other.written_at for other in later if other.written_at is not None]
    if not (game.over and written):
        return False
    result = game.load_result()
    return not result or result.finished_at <= max(written)


def _starts(games: list[Game]) -> dict[str, float]:
    """When each lineage started."""
    return {game.lineage: game.created_at for game in sorted(games, key=lambda g: -g.created_at)}


@contextmanager
def kept_current(game: Game) -> Iterator[None]:
    """Wraps a write to a locked game, and then updates the banners of its table."""
    length, was_over = game.length, game.over
    yield
    last = game.load_sheet().last
    if last and game.length > length:
        _after_write(game, last.action == "write", was_over)


def _after_write(game: Game, new_entry: bool, was_over: bool) -> None:
    """An entry that follows another, on a sheet with no banner, changes none and needs no query."""
    first_of_copy = game.copied_length == game.length - 1
    settled = game.leads_to is None and game.written_at == game.advanced_at and not first_of_copy
    advances = new_entry or (was_over and not game.over)
    if settled and not (was_over or game.over):
        if advances:
            game.written_at = game.advanced_at = max(game.advanced_at, clock.now())
        return
    table = _table_of(game)
    if advances:
        _advance(game, table)
    if new_entry:
        game.written_at = game.advanced_at
    _post_signs(table)


def after_start(game: Game) -> None:
    table = _table_of(game)
    _advance(game, table)
    _post_signs(table)


def refresh(game: Game) -> None:
    """Updates the banners of this game's table."""
    _post_signs(_table_of(game))


def after_recount(group: Group, lineage: str) -> None:
    """Updates the banners once another result of a game and its copies counts."""
    if game := db.session.scalar(select(Game).filter_by(group_id=group.id, lineage=lineage)):
        refresh(game)


def before_deletion(game: Game) -> None:
    """Leaves no link to this game. Its own copies become copies of its original."""
    linking = _linking_to(game)
    for other in linking:
        if other.next_id == game.id:
            other.next_id = None
        if other.original_id == game.id:
            other.original_id = game.original_id
            other.copied_length = min(other.copied_length or 0, game.length)
            if game.original_id:
                other.copied_length = min(other.copied_length, game.copied_length or 0)
            other.redraw()
    table = dict.fromkeys([*_table_of(game), *linking])
    remaining = [other for other in table if other is not game and other.table_id == game.table_id]
    _post_signs([other for other in remaining if not other.expired])


def leave_table(sheets: list[Game]) -> None:
    """Gives a game and its copies a table of their own, with no link to or from the old one."""
    around = [*_table_of(sheets[0]), *(other for game in sheets for other in _linking_to(game))]
    remaining = [other for other in dict.fromkeys(around) if other not in sheets]
    leaving, old_table, new_table = {game.id for game in sheets}, sheets[0].table_id, tokens.new()
    for other in remaining:
        if other.next_id in leaving:
            other.next_id = None
    for game in sheets:
        game.table_id, game.next_id = new_table, None
    _post_signs([other for other in remaining if other.table_id == old_table and not other.expired])
    _post_signs([game for game in sheets if not game.expired])


def _advance(game: Game, table: list[Game]) -> None:
    """Puts the game after the others, even if the clock was set back."""
    game.advanced_at = max(clock.now(), *(other.advanced_at + _INSTANT for other in table))


def _post_signs(table: list[Game]) -> None:
    if not table:
        return
    current, started = current_game(table), _starts(table)
    for game in table:
        if game.lineage != current.lineage:
            sign = _to_other_game(game, current, started[current.lineage] >= started[game.lineage])
        elif game is current or _awaits_first_line(game, table):
            sign = _offer_of_copy(game, table)
        else:
            copied = _copying_order(current) > _copying_order(game)
            sign = Sign(current.id, Reason.COPY if copied else Reason.ORIGINAL, followed=True)
        if sign != (game.leads_to, game.lead_reason, game.lead_followed):
            game.leads_to, game.lead_reason, game.lead_followed = sign
            game.redraw()


def _to_other_game(game: Game, current: Game, later: bool) -> Sign:
    """The table view leaves a game in progress only once the other sheet is written in."""
    in_progress = game.used and not game.over
    written_since = (current.written_at or 0.0) > game.advanced_at
    reason = Reason.NEXT if later else Reason.EARLIER
    return Sign(current.id, reason, followed=written_since or not in_progress)


def _awaits_first_line(copy: Game, table: list[Game]) -> bool:
    """Whether this is an unused copy, and no sheet of its game has gone further."""
    furthest = max(game.length for game in table if game.lineage == copy.lineage)
    return copy.copied_length == copy.length == furthest


def _offer_of_copy(game: Game, table: list[Game]) -> Sign:
    """The offer survives one late entry from the old phone."""
    copies = [
        copy
        for copy in table
        if copy.original_id == game.id and game.length <= (copy.copied_length or 0) + 1
    ]
    if game.over or not copies:
        return Sign()
    return Sign(max(copies, key=_copying_order).id, Reason.OFFER)


def recent_in(group: Group) -> list[Game]:
    """The group's latest games, whatever their table."""
    query = select(Game).where(Game.group_id == group.id, Game.played_at > _expiry_cutoff(group))
    return list(db.session.scalars(query.order_by(Game.advanced_at.desc()).limit(MAX_COMPARED)))


def _table_of(game: Game) -> list[Game]:
    """This game and the latest of its table, each with its copies."""
    here = (
        Game.group_id == game.group_id,
        Game.table_id == game.table_id,
        Game.played_at > _expiry_cutoff(game.group),
    )
    latest = select(Game.lineage).where(*here).order_by(Game.advanced_at.desc())
    wanted = Game.lineage.in_(latest.limit(MAX_SIGNPOSTED).correlate(None))
    query = select(Game).where(*here, wanted | (Game.lineage == game.lineage))
    query = query.order_by((Game.lineage == game.lineage).desc(), Game.played_at.desc())
    return list(db.session.scalars(query.limit(MAX_COMPARED)))


def _linking_to(game: Game) -> list[Game]:
    """The games that name this one as their next game, their original or their banner's."""
    found = db.session.scalars(select(Game).where(or_(*(link == game.id for link in _LINKS))))
    # In SQL, this test would make SQLite read the whole group and ignore the links' indexes.
    return [other for other in found if other.group_id == game.group_id]


def still_linked(expired: list[Game]) -> set[str]:
    """The ids of those that need `before_deletion`: they have a copy, or a live game names them."""
    ids = {game.id for game in expired}
    query = select(Game.played_at, *_LINKS).where(or_(*(link.in_(ids) for link in _LINKS)))
    cutoff, named = clock.now() - settings().game_life, set()
    for played_at, next_id, original_id, leads_to in db.session.execute(query):
        named |= {next_id, original_id, leads_to} if played_at > cutoff else {original_id}
    return ids & named


def latest_copy(game: Game) -> Game | None:
    """The copy made since this sheet last changed, if any."""
    query = select(Game).filter_by(
        group_id=game.group_id, original_id=game.id, copied_length=game.length
    )
    return db.session.scalar(query.where(Game.played_at > _expiry_cutoff(game.group)).limit(1))


def _expiry_cutoff(group: Group) -> float:
    return 0.0 if group.keeps_sheets else clock.now() - settings().game_life
