"""Finds the header among the first rows of a sheet or delimited file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import median_low

from moodlake_lakehouse.formats.options import ReadOptions, normalize
from moodlake_lakehouse.formats.wide.names import is_date, is_number, period

ROWS_SEARCHED = 50

Row = Sequence[str]


@dataclass(frozen=True, order=True)
class Candidate:
    """A row that may be the header. Of several rows, sheets or delimiters, the greatest wins."""

    known_names: int
    has_several_cells: bool
    spans_table: bool
    is_above_dates: bool  # which a banner's `Series: CPI` is not
    earliness: int
    cells: int

    @property
    def index(self) -> int:
        return -self.earliness


def find_header(rows: Sequence[Row], options: ReadOptions) -> Candidate | None:
    """Returns the row with the most known names, or else the first that is as wide as the table."""
    widths = {index: width for index, row in enumerate(rows) if (width := _width(row))}
    if not widths:
        return None
    table_width = max(2, median_low(list(widths.values())[len(widths) // 2 :]))
    top = next((index for index, width in widths.items() if width >= table_width), len(rows))
    known = [
        {(n, name) for n, name in enumerate(map(normalize, row)) if name in options.known_names}
        for row in rows
    ]
    # Labels such as `positive` are known names too, but they recur down their column.
    below = {tuple(rows[index]): known[index] for index in widths if index > top}
    recurring = Counter(position for names in below.values() for position, _ in names)

    def candidate(index: int) -> Candidate:
        cells = [cell for cell in rows[index] if cell.strip()]
        names = len({name for _, name in known[index]})
        is_dated = any(map(is_date, cells))
        above_dates = bool(names and not is_dated) and any(
            map(is_date, chain(*rows[index + 1 :][:1]))
        )
        if index > top and not above_dates:
            names = len({name for position, name in known[index] if recurring[position] < 2})
        if options.wide and index <= top and _names_periods(cells):
            names += len(cells) > 2
        elif names == 1 and is_dated:
            names = 0
        spans = widths[index] >= table_width
        return Candidate(names, len(cells) > 1, spans, above_dates, -index, len(cells))

    return max(candidate(index) for index in widths if rows[index] not in rows[:index])


def is_data(rows: Sequence[Row], header: Candidate, options: ReadOptions) -> bool:
    """Returns whether the best row has a date, number or sentence where the rows below have one."""
    row, below = rows[header.index], rows[header.index + 1 :]
    cells = [cell.strip() for cell in row if cell.strip()]
    numbered = cells == [str(n) for n in range(len(cells))]  # as pandas names unnamed columns
    if header.known_names or numbered or (options.wide and _names_periods(cells)):
        return False
    pairs = [(_kind(cell), _usual_kind(below, position)) for position, cell in enumerate(row)]
    if any(own in ("date", "number") and (own == usual or not below) for own, usual in pairs):
        return True
    # A survey's question is a sentence too, but it stands beside a name above numbers or dates.
    return ("sentence", "sentence") in pairs and all(u not in ("date", "number") for _, u in pairs)


def _usual_kind(rows: Sequence[Row], position: int) -> str | None:
    kinds = Counter(_kind(row[position]) for row in rows if "".join(row[position : position + 1]))
    return kinds.most_common(1)[0][0] if kinds else None


def _kind(cell: str) -> str | None:
    if is_date(cell):
        return "date"
    if is_number(cell):
        return "number"
    return "sentence" if len(cell.split()) > 3 and "?" not in cell else None


def _names_periods(cells: Row) -> bool:
    values = [cell for cell in cells if is_number(cell) or is_date(cell) or period(cell)]
    return bool(values) and values != [cells[0]] and all(map(period, values))


def _width(row: Row) -> int:
    return max((position for position, cell in enumerate(row, 1) if cell.strip()), default=0)
