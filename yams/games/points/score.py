"""Where a points sheet stands: the totals, whose turn it is, and whether the game is over."""

from collections.abc import Iterable
from dataclasses import dataclass

from yams.games.engine import rounds
from yams.games.engine.items import Player
from yams.games.engine.protocol import Entry, Score
from yams.games.engine.sheet import Sheet
from yams.games.points.entries import Turn, Written, turn_slot
from yams.games.points.presets import Rules
from yams.games.points.race import Race, run


@dataclass(frozen=True)
class PointsScore(Score):
    race: Race
    due: tuple[int, ...]  # by seat, the number of the next round that it plays
    round: int  # the number of the round being played
    tied: bool  # the target is reached, but the lead is shared, so the game goes on

    def tier(self, seat: int) -> tuple[int, int]:
        if seat in self.race.finished:
            return -1, self.race.finished[seat]
        return self.is_out(seat), 0

    def is_out(self, seat: int) -> bool:
        return seat in self.race.out


PointsSheet = Sheet[Rules, Written, PointsScore]


def gains(sheet: PointsSheet, race: Race) -> list[rounds.Scores]:
    """What each entry adds to the totals."""
    if sheet.rules.adds_up:
        return [entry.value.scores for entry in sheet.entries]
    return [race.gains(entry) for entry in sheet.entries]


def score(sheet: PointsSheet) -> PointsScore:
    rules, race = sheet.rules, run(sheet)
    totals = race.less_lost(rounds.totals_at(sheet))
    active = [player.seat for player in sheet.playing if not race.is_done(player.seat)]
    due = _due(sheet, race) if rules.turns else (len(sheet.entries) + 1,) * len(sheet.players)
    number = min((due[seat] for seat in active), default=max(due))
    turn = next((seat for seat in active if due[seat] == number), None) if rules.turns else None

    # A target ends no round half played. While the table plays on, the last full round decides.
    settled = {s: totals[s] - _scored_in(sheet, s, range(number, due[s])) for s in active}
    reached = (
        rules.target > 0
        and not rules.exact
        and (sheet.overtime or all(due[seat] == number for seat in active))
        and any(
            settled[seat] >= rules.target and rounds.played_since_return(sheet, seat)
            for seat in active
        )
    )
    tied = reached and rules.tie_plays_on and _lead_is_shared(rules, [*settled.values()])
    one_left = len(active) <= 1 and any(player.seat in race.out for player in sheet.playing)
    complete = (reached and not tied) or 0 < rules.rounds < number or one_left or race.finished
    finishers = frozenset({*race.finished, *race.out})
    played = rounds.who_played(sheet)
    return PointsScore(totals, turn, bool(complete), finishers, played, race, due, number, tied)


def _scored_in(sheet: PointsSheet, seat: int, numbers: range) -> int:
    turns = (sheet.entry_in(turn_slot(seat, number)) for number in numbers)
    return sum(turn.value.scores[seat] or 0 for turn in turns if turn)


def _lead_is_shared(rules: Rules, totals: list[int]) -> bool:
    return totals.count(min(totals) if rules.lowest_wins else max(totals)) > 1


def _due(sheet: PointsSheet, race: Race) -> tuple[int, ...]:
    """Someone who joins or comes back plays from the round then in play, and never catches up."""
    last = _last_rounds(sheet.entries)
    due = []
    for player in sheet.players:
        seated_at = _seated_at(sheet, player)
        number, order = last.get(player.seat, (0, -1))
        if seated_at is not None and order < seated_at:
            number = max(number, _rounds_over(sheet, race, seated_at))
        due.append(number + 1)
    return tuple(due)


def _last_rounds(entries: Iterable[Entry[Written]]) -> dict[int, tuple[int, int]]:
    """For each seat that has played, its highest round and that turn's position in the log."""
    last: dict[int, tuple[int, int]] = {}
    for _, turn, order, _ in entries:
        if isinstance(turn, Turn) and turn.round > last.get(turn.seat, (0, -1))[0]:
            last[turn.seat] = turn.round, order
    return last


def _seated_at(sheet: PointsSheet, player: Player) -> int | None:
    """When in the log this player last joined or came back, if they ever did."""
    returns = (credit.order for credit in sheet.credits if credit.seat == player.seat)
    return max(returns, default=player.joined_at)


def _rounds_over(sheet: PointsSheet, race: Race, position: int) -> int:
    """How many rounds were over at this position of the log."""
    earlier = _last_rounds(sheet.entries[: sheet.entries_before(position)])
    last = {seat: number for seat, (number, _) in earlier.items()}
    highest = max(last.values(), default=0)
    waiting = any(
        last.get(player.seat, 0) < highest
        and (player.left_at is None or player.left_at > position)
        and (player.seat in last or not player.late)
        and (_seated_at(sheet, player) or 0) < position
        and not race.is_done(player.seat)
        for player in sheet.players
    )
    return highest - waiting
