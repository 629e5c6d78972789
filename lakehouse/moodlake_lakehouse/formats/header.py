"""Finds the header among the first rows of a sheet or delimited file.

It may have two or three rows, as Qualtrics, SurveyMonkey and pandas write it, or a row of units.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import median_low

from moodlake_lakehouse.formats.names import CURRENCIES, is_date, is_number, is_ticker, period
from moodlake_lakehouse.formats.options import ReadOptions, normalize

ROWS_SEARCHED = 50

Row = Sequence[str]

_ANSWER_KINDS = {"Response", "Open-Ended Response"}
_LEVEL_NAMES = {"", "price", "ticker", "tickers", "symbol", "symbols", "attributes"}
_UNIT = re.compile(
    r"(?i)[(\[].{1,30}[)\]]|[ymdh]{2,4}([-/.: ][ymdhs]{2,4})+|[-%$€£]|units?:?|shares|text|string"
    r"|(in )?(percent|index|points|thousands|millions|billions"
    rf"|{'|'.join(CURRENCIES)})\b.{{0,20}}"
)


@dataclass(frozen=True, order=True)
class Candidate:
    """A row that may be the header. Of several rows, sheets or delimiters, the greatest wins."""

    known_names: int
    has_several_cells: bool
    spans_table: bool
    is_above_dates: bool  # tells a header from a banner such as `Series: CPI`
    earliness: int  # minus the row's index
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
        next_row = rows[index + 1] if index + 1 < len(rows) else []
        above_dates = names > 0 and not is_dated and any(map(is_date, next_row))
        if index > top and not above_dates:
            names = len({name for position, name in known[index] if recurring[position] < 2})
        if options.wide and index <= top and _names_periods(cells):
            if len(cells) > 2:  # a row of periods counts as one known name
                names += 1
        elif names == 1 and is_dated:
            names = 0
        spans = widths[index] >= table_width
        is_several = len(cells) > 1 or list(next_row[:1]) == ["0"]  # pandas' index has no name
        return Candidate(names, is_several, spans, above_dates, -index, len(cells))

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
    """Returns whether its numbers and dates are all periods, as in `Country, 2020, 2021`."""
    values = [cell for cell in cells if is_number(cell) or is_date(cell) or period(cell)]
    return bool(values) and values != [cells[0]] and all(map(period, values))


def _width(row: Row) -> int:
    return max((position for position, cell in enumerate(row, 1) if cell.strip()), default=0)


@dataclass(frozen=True)
class Header:
    columns: list[str]
    start: int  # the index of its first row
    end: int  # the index of the first row below it
    constants: dict[str, str] = field(default_factory=dict)


def read_header(rows: Sequence[Row], index: int, options: ReadOptions) -> Header:
    """Returns the header that includes the row at `index`."""
    width = max(map(len, rows[max(index - 1, 0) : index + 3]))
    padded = [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in [*rows, [], []]]
    for start in range(max(index - 1, 0), index + 1):
        three = [row[:width] for row in padded[start : start + 3]]
        for read in (_qualtrics, _survey_monkey, _prices_by_ticker):
            if found := read(three, options):
                return Header(found.columns, start, start + found.end, found.constants)
    height = 2 if _is_units(padded[index + 1], padded[index + 2]) else 1
    return Header(list(rows[index]), index, index + height)


def _qualtrics(rows: list[list[str]], options: ReadOptions) -> Header | None:
    """A row of ids, a row of questions and, in CSV, a row of JSON."""
    ids, labels, details = rows
    has_details = details[0].startswith('{"ImportId"')
    respelled = sum(a != b and normalize(a) == normalize(b) for a, b, _ in zip(*rows, strict=True))
    if not (has_details or (respelled > 1 and "responseid" in map(normalize, ids))):
        return None
    columns = []
    for name, label, detail in zip(ids, labels, details, strict=True):
        is_tagged = '"QID' in detail and normalize(name) not in options.known_names
        is_question = label and (is_tagged or re.match(r"Q(ID)?\d", name))
        columns.append(f"{name}: {' '.join(label.split())}" if is_question else name)
    return Header(columns, 0, 3 if has_details else 2)


def _survey_monkey(rows: list[list[str]], _: ReadOptions) -> Header | None:
    """A row of questions, each above its options or the kind of its answer."""
    questions, parts = rows[:2]
    is_export = normalize(questions[0]) == "respondentid" or "Open-Ended Response" in parts
    if parts[0] or not questions[0] or not any(parts) or not is_export:
        return None
    columns = [
        f"{question}: {part}" if part and part not in _ANSWER_KINDS else own
        for own, question, part in zip(questions, _filled_right(questions), parts, strict=True)
    ]
    return Header(columns, 0, 2)


def _prices_by_ticker(rows: list[list[str]], options: ReadOptions) -> Header | None:
    """A row of prices and a row of tickers in either order, and maybe the index's name below."""
    if "close" not in options.aliases:
        return None
    dates = options.names_of("date")
    index_name = rows[2][0] if normalize(rows[2][0]) in dates and not any(rows[2][1:]) else ""
    first = 2 if any(normalize(cell) in dates for row in rows[:2] for cell in row[1:2]) else 1
    corner = [cell for row in rows[:2] for cell in row[:first]]
    if any(normalize(cell) not in (*_LEVEL_NAMES, *dates) for cell in corner):
        return None
    width = max((n for row in rows[:2] for n, cell in enumerate(row, 1) if cell), default=0)
    levels = [_filled_right(row[first:width]) for row in rows[:2]]  # a workbook merges its cells
    height = 3 if index_name else 2
    for prices, tickers in (levels, levels[::-1]):
        labelled = "Ticker" in corner and all(tickers) and not any(map(is_number, tickers))
        if options.column_for("close", prices) and (labelled or all(map(is_ticker, tickers))):
            date = index_name or options.column_for("date", corner) or "Date"
            index = ["", date] if first == 2 else [date]
            if len(set(tickers)) == 1:
                return Header(index + prices, 0, height, {"Ticker": tickers[0]})
            pairs = [f"{t.upper()}.{p}" for t, p in zip(tickers, prices, strict=True)]
            return Header(index + pairs, 0, height)
    return None


def _is_units(row: list[str], below: list[str]) -> bool:
    above_numbers = (a for a, b in zip(row, below, strict=False) if a and is_number(b))
    return any(above_numbers) and all(_UNIT.fullmatch(cell) for cell in row if cell)


def _filled_right(cells: list[str]) -> list[str]:
    filled: Iterator[str] = accumulate(cells, lambda last, cell: cell or last)
    return list(filled)
