"""Headers of two or three rows: Qualtrics', SurveyMonkey's, pandas' and a row of units."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from moodlake_lakehouse.formats.options import ReadOptions, normalize
from moodlake_lakehouse.formats.tabular.header import Row
from moodlake_lakehouse.formats.wide import names

_ANSWER_KINDS = {"Response", "Open-Ended Response"}
_LEVEL_NAMES = {"", "price", "ticker", "tickers", "symbol", "symbols", "attributes"}
_UNIT = re.compile(
    r"(?i)[(\[].{1,30}[)\]]|[ymdh]{2,4}([-/.: ][ymdhs]{2,4})+|[-%$€£]|units?:?|shares|text|string"
    r"|(in )?(percent|index|points|thousands|millions|billions"
    rf"|{'|'.join(names.CURRENCIES)})\b.{{0,20}}"
)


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
    units = _is_units(padded[index + 1], padded[index + 2])
    return Header(list(rows[index]), index, index + 1 + units)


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
    return Header(columns, 0, 2 + has_details)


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
    for prices, tickers in (levels, levels[::-1]):
        labelled = "Ticker" in corner and all(tickers) and not any(map(names.is_number, tickers))
        if options.column_for("close", prices) and (labelled or all(map(names.is_ticker, tickers))):
            index = [""] * (first - 1) + [
                index_name or options.column_for("date", corner) or "Date"
            ]
            if len(set(tickers)) == 1:
                return Header(index + prices, 0, 2 + bool(index_name), {"Ticker": tickers[0]})
            pairs = [f"{t.upper()}.{p}" for t, p in zip(tickers, prices, strict=True)]
            return Header(index + pairs, 0, 2 + bool(index_name))
    return None


def _is_units(row: list[str], below: list[str]) -> bool:
    above_numbers = (a for a, b in zip(row, below, strict=False) if a and names.is_number(b))
    return any(above_numbers) and all(_UNIT.fullmatch(cell) for cell in row if cell)


def _filled_right(cells: list[str]) -> list[str]:
    filled: Iterator[str] = accumulate(cells, lambda last, cell: cell or last)
    return list(filled)
