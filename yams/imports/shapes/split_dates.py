"""A date that is spread over columns, such as Year, Month and Day, joined into one."""

from collections.abc import Mapping

from yams import names
from yams.imports.reading import Role
from yams.imports.shapes import cells, dates
from yams.imports.shapes.grid import Row, Section

YEARS = cells.listed("year yyyy annee aaaa")
MONTHS = cells.listed("month mois")
_DAYS = cells.listed("day jour date day-of-month day-of-the-month jour-du-mois")
_MONTH_NAMES = {number: word for word, number in dates.MONTHS.items()}


def joined(section: Section, chosen: Mapping[str, Role]) -> Section:
    """The day's column holds the whole date, and those of the year and the month are gone."""
    header = section.header

    def headed(known: frozenset[str]) -> list[int]:
        return [n for n, text in header.cells.items() if cells.fold(text) in known]

    def mostly_days(column: int) -> bool:
        texts = [row.cells[column] for row in section.rows if column in row.cells]
        days = (dates.lacks_year(text) or bool(month and _is_day(text)) for text in texts)
        return sum(days) * 2 > len(texts)

    year, month = (
        [n for n in headed(known) if names.identity(header.get(n)) not in chosen][:1]
        for known in (YEARS, MONTHS)
    )
    day = next(filter(mostly_days, headed(_DAYS)), None) if year or month else None
    if day is None or any(map(dates.is_date, section.rows[0].cells.values())):
        return section

    def without_parts(row: Row) -> dict[int, str]:
        return {n: text for n, text in row.cells.items() if n not in year + month}

    rows, above = [], dict[int, str]()
    for row in section.rows:
        own = {n: row.cells[n] for n in year + month if n in row.cells}
        own = {n: text for n, text in own.items() if not cells.is_ditto(text)}
        above |= own
        joined, typed = without_parts(row), row.get(day)
        if _is_day(typed) or dates.lacks_year(typed):
            joined[day] = _date(typed, *(above.get(n[0], "") if n else "" for n in (month, year)))
        elif joined and own and not typed:  # a label such as Total, or a date that lacks its day
            joined[day] = " ".join(own.values())
        if joined:
            rows.append(row._replace(cells=dict(sorted(joined.items()))))
    return Section(section.sheet, header._replace(cells=without_parts(header)), rows)


def _is_day(text: str) -> bool:
    return text == "1er" or (text.isdecimal() and len(text) <= 2)


def _date(day: str, month: str, year: str) -> str:
    """In a spelling that leaves no doubt about which number is the month."""
    if not _is_day(day):  # it has its month
        return f"{day}{'/' if '/' in day else ' '}{year}".rstrip("/ ")
    if month.isdecimal() and len(month) <= 2:
        if len(year) == 4:
            return f"{year}-{month:0>2}-{day:0>2}"
        month = _MONTH_NAMES.get(int(month), month)
    return " ".join(filter(None, (day, month, year)))
