"""Tables with a row a date, and a column for each ticker or series."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from moodlake_lakehouse.formats.layout import listed
from moodlake_lakehouse.formats.options import normalize
from moodlake_lakehouse.formats.records import Record
from moodlake_lakehouse.formats.wide import names
from moodlake_lakehouse.formats.wide.table import COUNTRY_COLUMNS, Table, Unpivot, among, is_unnamed

_NOT_SERIES = {"year", "quarter", "month", "week", "day", "id"}


def ticker_columns(table: Table) -> Unpivot | None:
    """Finds columns such as `AAPL`, `AAPL.Close`, `Close_AAPL` or `('Close', 'AAPL')`."""
    time = table.time_column()
    if table.wide.name != "ticker" or not time or table.column_for("ticker"):
        return None
    others = [column for column in table.columns if column != time and not is_unnamed(column)]
    if closes := _close_columns(others, table.options.names_of(table.wide.value)):
        return _unpivot(table, time, closes.get, [], [], f"a column a ticker ({listed([*closes])})")
    tickers = [c for c in others if table.mostly(c, names.is_number, if_blank=True)]
    # In a header that is all capitals, a long word is more likely a price in another language.
    words = time.isupper() and any(name.isalpha() and len(name) > 5 for name in tickers)
    lowered = time.lower() == "date" and _are_lower_case_tickers(tickers)
    if words or not (lowered or names.are_tickers(tickers)):
        return None
    rest = [column for column in others if column not in tickers]

    def ticker(column: str) -> str | None:
        is_later = column not in table.columns and names.is_ticker(column)
        return column if column in tickers or is_later else None

    return _unpivot(table, time, ticker, rest, [], f"a column a ticker ({listed(tickers)})")


def series_columns(table: Table) -> Unpivot | None:
    """Finds two or more columns of numbers beside a date, as in FRED's download of a graph."""
    time = table.time_column()
    if table.wide.name != "series" or not time:
        return None
    series = [
        column
        for column in table.columns
        if column != time and not is_unnamed(column) and normalize(column) not in _NOT_SERIES
        if table.mostly(column, names.is_number, if_blank=names.is_ticker(column))
    ]
    # Beside a series column they are a value and its flags, unless they are countries' codes.
    named = table.column_for("series")
    if named and (named in series or not all(re.fullmatch("[A-Z]{3}", c) for c in series)):
        return None
    if len(series) < 2 or sum(normalize(c) in names.PRICE_WORDS for c in series) > len(series) / 2:
        return None
    # A series that starts later is blank in the first rows.
    late = [
        c
        for c in table.kept(table.columns)
        if all(names.is_missing(r.get(c)) for r in table.records)
    ]
    series += [c for c in late if c not in series and not re.search(r"(?i)note|comment", c)]
    rest = [column for column in table.columns if column != time and column not in series]
    # A panel repeats each date for every country or region, which must then be in the name.
    labels = [named] if named else among(COUNTRY_COLUMNS, rest)[:1]
    times = [record[time] for record in table.records if record.get(time)]
    if not labels and len(set(times)) < len(times):
        labels = [
            c for c in table.kept(rest) if all(r.get(c) for r in table.records if r.get(time))
        ]

    def name(column: str) -> str | None:
        return None if column in (time, *rest) else column

    return _unpivot(table, time, name, rest, labels, f"a column a series ({listed(series)})")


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
    return len(columns) > 1 and short and names.PRICE_WORDS.isdisjoint(columns)


def _is_ticker_beside(ticker: str, price: str) -> bool:
    """`LOW.Close` names a ticker, and `PREV_CLOSE` does not."""
    return names.are_tickers([ticker]) if price.isupper() else names.is_ticker(ticker)


def _unpivot(
    table: Table,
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
            if (name := name_of(column)) and not names.is_missing(cell):
                own = {wide.name: name + label, wide.time: record.get(time), wide.value: cell}
                yield own | shared

    return Unpivot(description, split)
