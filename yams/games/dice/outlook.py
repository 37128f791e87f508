"""What a player still needs, and can still reach."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from yams.games.dice.column import Mark, ScoredColumn
from yams.phrases import Phrase, phrase
from yams.rules import UPPER, results


class BonusNeed(NamedTuple):
    column: ScoredColumn
    dice: dict[int, int]  # how many of each face; empty if the bonus is earned or out of reach

    @property
    def in_words(self) -> list[Phrase]:
        return in_words(self.dice)


class Outlook(NamedTuple):
    needs: list[BonusNeed]  # for each column that has a bonus
    highest: int

    @staticmethod
    def of(columns: Sequence[ScoredColumn]) -> "Outlook":
        needs = [BonusNeed(each, dice_for_bonus(each)) for each in columns if each.rules.bonus]
        return Outlook(needs, sum(map(highest_total, columns)))


def dice_for_bonus(column: ScoredColumn) -> dict[int, int]:
    """How many of each face reach the bonus most easily. Empty if it is won or out of reach."""
    faces = column.open_faces
    if not (column.rules.bonus and column.to_bonus and column.bonus_in_reach):
        return {}
    most = -(-column.to_bonus // sum(faces))
    spare = most * sum(faces) - column.to_bonus
    counts = {}
    for face in faces:
        fewer = min(most, spare // face)
        spare -= fewer * face
        if fewer < most:
            counts[face] = most - fewer
    return counts


def in_words(counts: dict[int, int]) -> list[Phrase]:
    return [
        (
            phrase("one %(face)s", face=face),
            phrase("two %(face)ss", face=face),
            phrase("three %(face)ss", face=face),
            phrase("four %(face)ss", face=face),
            phrase("five %(face)ss", face=face),
        )[count - 1]
        for face, count in counts.items()
    ]


def highest_total(column: ScoredColumn) -> int:
    """The column's total if every open box gets its best roll.

    The Yacht comes first, so that every later five alike is an extra one, and the upper boxes
    next, so that no forced joker stands in the way of a lower box.
    """
    while boxes := column.next_boxes:
        box = "five_kind" if "five_kind" in boxes else boxes[0]
        place = Mark(0, 0, box, first=True)
        marks = (
            replace(place, choice=max(results(column.rules, box))),
            replace(place, dice=str(UPPER.get(box, 6)) * 5),
        )
        column = max(map(column.with_mark, marks), key=lambda played: played.total)
    return column.total
