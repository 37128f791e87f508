"""What a player's full sheet adds to their figures."""

from collections import Counter

from yams.games.dice.column import Cell
from yams.games.dice.score import DiceSheet
from yams.games.engine.protocol import Facts


def facts(sheet: DiceSheet, seat: int) -> Facts:
    """A sheet with empty boxes gives none: its bonus and its Yacht were still open."""
    if seat not in sheet.score.finishers:
        return {}
    counts: Counter[str] = Counter()
    for column in sheet.score.columns[seat]:
        counts.update({box: cell.points for box, cell in column.cells.items()})
        counts.update(
            columns=1,
            bonuses=int(column.bonus > 0),
            yachts=sum(map(_is_yacht, column.cells.values())),
        )
    return dict(counts)


def _is_yacht(cell: Cell) -> bool:
    """Five alike count in their own box, and elsewhere when the rules reward them."""
    return cell.base > 0 if cell.mark.box == "five_kind" else cell.joker or cell.extra > 0
