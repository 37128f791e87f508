"""How much one import may hold, and the refusals that several readers share."""

from yams.phrases import Refusal, TooLarge

MAX_SENT = 5 * 1024 * 1024
MAX_UNPACKED = 50 * 1024 * 1024
MAX_ROWS = 100_000
MAX_COLUMNS = 2000
# Empty cells count, from A1 to the last row and column in use, since they take memory too.
MAX_CELLS = 2_000_000


def check_rows(count: int) -> None:
    if count > MAX_ROWS + 1:  # the header is not counted
        raise Refusal("An import holds at most 100,000 rows. Split the file, and import each part.")


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED:
        raise Refusal(
            "This workbook unpacks to more than 50 MB, which is the limit. "
            "Save the sheet of results as CSV, and import that."
        )


def check_cells(count: int, row: int, column: int) -> None:
    """`row` and `column` are the last ones in use, from 1."""
    if count > MAX_CELLS or column > MAX_COLUMNS:
        raise Refusal(
            "This file is too large: it reaches row %(row)s and column %(column)s. The limits are "
            "2,000 columns and 2 million cells, empty ones included. "
            "Delete what lies far from the results.",
            row=row,
            column=column,
        )


def check_in_all(cells: int) -> None:
    """For a count that is made before any cell is read, so that a refusal is quick."""
    if cells > MAX_CELLS:
        raise Refusal(
            "An import holds at most 2 million cells, empty ones included. "
            "Split the file, and import each part."
        )


def too_large() -> Refusal:
    return TooLarge("An import holds at most 5 MB. Split the file, and import each part.")


def too_slow() -> Refusal:
    return Refusal(
        "This file takes too much time or memory to read. "
        "Save the sheet of results as CSV, and import that."
    )


def unknown_kind() -> Refusal:
    return Refusal(
        "This kind of file cannot be read. Save it as CSV, xlsx or ods, or paste its rows."
    )


def damaged() -> Refusal:
    return Refusal(
        "This workbook is damaged or incomplete. Save it again as CSV, xlsx or ods, "
        "or paste its rows."
    )
