"""Unpivots wide tables, which have a column for each ticker, series or period."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import (
    SHEET_COLUMN,
    Contents,
    Layout,
    Record,
    as_line,
    column_names,
    listed,
    parse_records,
    peek,
)
from moodlake_lakehouse.formats.names import (
    MONTHS,
    PRICE_WORDS,
    are_tickers,
    is_date,
    is_missing,
    is_number,
    is_ticker,
    period,
)
from moodlake_lakehouse.formats.options import ReadOptions, Wide, normalize

# Both are best first. Codes come before names, since they change less often.
_COUNTRY_COLUMNS = """countrycode iso3 iso countryiso3code refarea geo geocodes location countryname
    country geolabels referencearea area economy entity weocountrycode iso2""".split()
_INDICATOR_COLUMNS = """seriescode indicatorcode seriesid weosubjectcode subjectcode series
    indicator seriesname indicatorname subjectdescriptor subject variable measure item""".split()

_UNNAMED = re.compile(r"_c\d+|Unnamed: \d+|__index_level_\d__|index|key")
_DESCRIPTIVE = re.compile(
    r"note|source|descri|definition|updated|estimatesstart|scale|baseyear|rank"
)
_EUROSTAT_FLAGS = re.compile(r"(?<=\d) [a-z]{1,3}$")

_NOT_SERIES = {"year", "quarter", "month", "week", "day", "id"}


@dataclass(frozen=True)
class Unpivot:
    description: str  # for the note, such as "a column a ticker (AAPL, MSFT)"
    split: Callable[[Record], Iterator[Record]]


@dataclass(frozen=True)
class TableHead:
    """What is known of a table that may be wide."""

    file_name: str
    columns: list[str]
    records: list[Record]  # the first ones
    wide: Wide
    options: ReadOptions

    def column_for(self, field: str) -> str | None:
        return self.options.column_for(field, self.columns)

    def mostly(self, column: str, test: Callable[[str], object], if_blank: bool = False) -> bool:
        """Returns whether most of the column's filled cells pass the test."""
        if column == SHEET_COLUMN:  # a sheet called 2021 holds no figure
            return False
        cells = [str(r[column]) for r in self.records if not is_missing(r.get(column))]
        return sum(bool(test(cell)) for cell in cells) > len(cells) / 2 if cells else if_blank

    def time_column(self) -> str | None:
        """Returns the column named for the time field, or else an index that holds dates."""
        indexes = [c for c in self.columns if c == self.columns[0] or _is_unnamed(c)]
        indexes += _among(["year", "quarter"], self.columns)
        dated = (c for c in indexes if self.mostly(c, lambda cell: is_date(cell) or period(cell)))
        return self.column_for(self.wide.time) or next(dated, None)

    def kept(self, columns: Iterable[str]) -> list[str]:
        """Returns the columns that go into every record: those that no new column replaces."""
        fields = (self.wide.name, self.wide.time, self.wide.value)
        return [c for c in columns if not _is_unnamed(c) and normalize(c) not in fields]


def _is_unnamed(column: str) -> bool:
    return bool(_UNNAMED.fullmatch(column))


def _among(names: Iterable[str], columns: Iterable[str]) -> list[str]:
    """Returns the columns that have these normalized names, in the names' order."""
    by_name = {normalize(column): column for column in columns}
    return [by_name[name] for name in dict.fromkeys(names) if name in by_name]


def unpivot(contents: Contents, file_name: str, options: ReadOptions) -> Contents:
    """Returns the contents unpivoted if they are a wide table, and else as they are."""
    wide = options.wide
    if not wide or options.column_for(wide.value, contents.layout.columns):
        return contents
    records = peek(contents)
    columns = sorted(column_names(contents.layout, records), key=lambda name: name == SHEET_COLUMN)
    table = TableHead(file_name, columns, records, wide, options)
    if table.column_for(wide.value):
        return contents
    found = find_unpivot(table)
    if not found:
        return contents
    contents.notes.append(unpivot_note(found))
    return Contents(Layout("lines"), _lines(contents, found), contents.notes)


def find_unpivot(table: TableHead) -> Unpivot | None:
    finders = (_period_columns, _month_columns, _ticker_columns, _series_columns)
    return next(filter(None, (find(table) for find in finders)), None)


def unpivot_note(found: Unpivot) -> str:
    return f"unpivoted it to one record a value, as it has {found.description}."


def _lines(contents: Contents, found: Unpivot) -> Iterator[str]:
    for record in parse_records(contents):
        yield from map(as_line, found.split(record) if isinstance(record, dict) else [record])


def _period_columns(table: TableHead) -> Unpivot | None:
    """Finds a column a period, as the World Bank, the IMF and Eurostat publish."""
    wide, time = table.wide, table.column_for(table.wide.time)
    periods = {column: found for column in table.columns if (found := period(column))}
    frequencies = {frequency for frequency, _ in periods.values()}
    if not periods or (wide.time == "year" and "A" not in frequencies):
        return None
    if time and time != table.columns[0]:
        return None
    if time and table.mostly(time, lambda cell: is_number(cell) or cell[:3].lower() in MONTHS):
        raise InputError(
            f"it has a row for each {time} and a column for each period. Save it with one "
            f"column for the {wide.time} and one for the {wide.value}."
        )
    others = [column for column in table.columns if column not in periods]
    prefix, labels = _name_parts(table, others)
    # The exporter keeps its own column, if its name or code has one.
    is_named = wide.time == "year" and bool(table.options.fields_in(others) & {wide.name, "code"})
    kept = [c for c in others if not _is_unnamed(c)] if is_named else table.kept(others)
    seen: dict[str, int] = {}

    def split(record: Record) -> Iterator[Record]:
        cells = {c: cell for c, cell in record.items() if period(c) and not is_missing(cell)}
        name = " ".join(filter(None, [prefix, *((record.get(c) or "").strip() for c in labels)]))
        values = hash(tuple(cells.items()))
        if cells and wide.time != "year" and seen.setdefault(name, values) != values:
            raise InputError(f"two rows are both {name}. Add a {wide.name} column that differs.")
        for column, cell in cells.items():
            frequency, start = period(column) or ("", "")
            if wide.time == "year" and frequency != "A":
                continue
            # A year and its first quarter start on one day.
            suffix = f" {frequency}" if len(frequencies) > 1 and frequency != "A" else ""
            own: Record = {} if is_named else {wide.name: name + suffix}
            own |= {wide.time: start, wide.value: _EUROSTAT_FLAGS.sub("", str(cell).strip())}
            yield own | {c: record.get(c) for c in kept if c != time}

    parts = ["the file's name", *labels] if prefix else labels
    naming = "" if is_named else f", and took each {wide.name} from {listed(parts)}"
    return Unpivot(f"a column a period ({listed([*periods], 3)}){naming}", split)


def _month_columns(table: TableHead) -> Unpivot | None:
    """Finds a row a year and a column a month, as the US Bureau of Labor Statistics publishes."""
    wide, years = table.wide, _among(["year"], table.columns)
    months = {c: MONTHS.index(c[:3].lower()) + 1 for c in table.columns if c[:3].lower() in MONTHS}
    if wide.time == "year" or not years or len(set(months.values())) < 3:
        return None
    name = table.column_for(wide.name)

    def split(record: Record) -> Iterator[Record]:
        for column, month in months.items():
            if not is_missing(cell := record.get(column)):
                own: Record = {wide.name: record.get(name)} if name else {}
                yield own | {wide.time: f"{record.get(years[0])}-{month:02}-01", wide.value: cell}

    return Unpivot("a row a year and a column a month", split)


def _name_parts(table: TableHead, columns: list[str]) -> tuple[str, list[str]]:
    """Returns a prefix, and the columns whose cells follow it in a row's name."""
    field = table.wide.name
    labels = [column for column in columns if not table.mostly(column, is_number, if_blank=True)]
    countries = _among(_COUNTRY_COLUMNS, columns)
    if field != "series":
        own = table.column_for(field)
        return "", [own] if own else (countries or labels)[:1]
    own_names = table.options.names_of(field)
    chosen = own_names[:1] if field in table.options.columns else ()  # the user's comes first
    indicators = _among([*chosen, *_INDICATOR_COLUMNS, *own_names], columns)
    names = set(map(normalize, columns))
    dimensions = [
        column
        for column in columns
        if column not in (*indicators, *countries) and not _DESCRIPTIVE.search(normalize(column))
        if column in labels or not _is_unnamed(column)
        if normalize(column).removesuffix("name") + "code" not in names
        if not normalize(column).startswith(("total", "average", "change"))
    ]
    # With no indicator, the Chile of one file would replace the Chile of another.
    stem = re.sub(r" ?\(\d+\)$", "", PurePath(table.file_name.removesuffix(".gz")).stem)
    return "" if indicators else stem, [*indicators[:1], *countries[:1], *dimensions]


def _ticker_columns(table: TableHead) -> Unpivot | None:
    """Finds columns such as `AAPL`, `AAPL.Close`, `Close_AAPL` or `('Close', 'AAPL')`."""
    time = table.time_column()
    if table.wide.name != "ticker" or not time or table.column_for("ticker"):
        return None
    others = [column for column in table.columns if column != time and not _is_unnamed(column)]
    if closes := _close_columns(others, table.options.names_of(table.wide.value)):
        return _by_column_name(
            table, time, closes.get, [], [], f"a column a ticker ({listed([*closes])})"
        )
    tickers = [c for c in others if table.mostly(c, is_number, if_blank=True)]
    # In a header that is all capitals, a long word is more likely a price in another language.
    words = time.isupper() and any(name.isalpha() and len(name) > 5 for name in tickers)
    lowered = time.lower() == "date" and _are_lower_case_tickers(tickers)
    if words or not (lowered or are_tickers(tickers)):
        return None
    rest = [column for column in others if column not in tickers]

    def ticker(column: str) -> str | None:
        is_later = column not in table.columns and is_ticker(column)
        return column if column in tickers or is_later else None

    return _by_column_name(table, time, ticker, rest, [], f"a column a ticker ({listed(tickers)})")


def _series_columns(table: TableHead) -> Unpivot | None:
    """Finds two or more columns of numbers beside a date, as in FRED's download of a graph."""
    time = table.time_column()
    if table.wide.name != "series" or not time:
        return None
    series = [
        column
        for column in table.columns
        if column != time and not _is_unnamed(column) and normalize(column) not in _NOT_SERIES
        if table.mostly(column, is_number, if_blank=is_ticker(column))
    ]
    # Beside a series column they are a value and its flags, unless they are countries' codes.
    named = table.column_for("series")
    if named and (named in series or not all(re.fullmatch("[A-Z]{3}", c) for c in series)):
        return None
    if len(series) < 2 or sum(normalize(c) in PRICE_WORDS for c in series) > len(series) / 2:
        return None
    # A series that starts later is blank in the first rows.
    late = [
        c for c in table.kept(table.columns) if all(is_missing(r.get(c)) for r in table.records)
    ]
    series += [c for c in late if c not in series and not re.search(r"(?i)note|comment", c)]
    rest = [column for column in table.columns if column != time and column not in series]
    # A panel repeats each date for every country or region, which must then be in the name.
    labels = [named] if named else _among(_COUNTRY_COLUMNS, rest)[:1]
    times = [record[time] for record in table.records if record.get(time)]
    if not labels and len(set(times)) < len(times):
        labels = [
            c for c in table.kept(rest) if all(r.get(c) for r in table.records if r.get(time))
        ]

    def name(column: str) -> str | None:
        return None if column in (time, *rest) else column

    return _by_column_name(table, time, name, rest, labels, f"a column a series ({listed(series)})")


def _close_columns(columns: list[str], closes: tuple[str, ...]) -> dict[str, str]:
    """Returns, by column, the ticker whose best close it holds."""
    ranked = []
    for column in columns:
        text = re.sub(r"^\('(.*)', '(.*)'\)$", r"\1 \2", column)
        for gap in re.finditer(r"[ ._|:-]+", text):
            sides = text[: gap.start()], text[gap.end() :]
            for ticker, price in (sides, sides[::-1]):
                name = "adjclose" if normalize(price) == "adjusted" else normalize(price)
                if name in closes and _is_ticker_beside(ticker, price):
                    ranked.append((closes.index(name), ticker, column))
    best = {ticker: column for _, ticker, column in sorted(ranked, reverse=True)}
    return {column: ticker for ticker, column in sorted(best.items())}


def _are_lower_case_tickers(columns: list[str]) -> bool:
    """Returns whether several short names such as `aapl` are neither words nor `o, h, l, c`."""
    short = all(re.fullmatch(r"[a-z]{2,4}([-.][a-z]{1,2})?", column) for column in columns)
    return len(columns) > 1 and short and PRICE_WORDS.isdisjoint(columns)


def _is_ticker_beside(ticker: str, price: str) -> bool:
    """`LOW.Close` names a ticker, and `PREV_CLOSE` does not."""
    return are_tickers([ticker]) if price.isupper() else is_ticker(ticker)


def _by_column_name(
    table: TableHead,
    time: str,
    name_of: Callable[[str], str | None],
    rest: list[str],
    labels: list[str],
    description: str,
) -> Unpivot:
    wide, kept, name_of = table.wide, table.kept(rest), cache(name_of)

    def split(record: Record) -> Iterator[Record]:
        shared = {column: record.get(column) for column in kept}
        label = "".join(f" {record.get(column) or ''}" for column in labels)
        for column, cell in record.items():
            if (name := name_of(column)) and not is_missing(cell):
                own = {wide.name: name + label, wide.time: record.get(time), wide.value: cell}
                yield own | shared

    return Unpivot(description, split)
