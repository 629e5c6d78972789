"""Which column of a file of prices holds which field."""

import re
from itertools import permutations

import numpy as np

from moodlake_lakehouse.formats.contents import SHEET_COLUMN
from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.ingest.reading.fields import (
    OTHER_TIMES,
    Choice,
    Field,
    Schema,
    ValueType,
    plain_dates,
)
from moodlake_lakehouse.ingest.reading.sample import FIRST_RECORDS, repeats
from moodlake_lakehouse.ingest.values.dates import parse_timestamp
from moodlake_lakehouse.ingest.values.numbers import parse_number
from moodlake_lakehouse.markets.sources import series
from moodlake_lakehouse.markets.sources.prices.names import TICKER

_MOST_PRICES = 8  # that are compared, in a file whose names tell nothing


def _find_ticker(choice: Choice) -> None:
    """Takes the column of symbols, or the sheets' names, that tell the closes of one day apart."""
    if not choice.is_open("ticker"):
        return
    sample, free = choice.sample, [*choice.free(), *choice.free(outside=True)]
    symbols = [c for c in free if repeats(sample[c]) and all(map(TICKER.fullmatch, sample[c]))]
    if found := series.telling_apart(choice, symbols, "close"):
        choice.columns["ticker"] = found[0]
    elif SHEET_COLUMN in symbols and not file_names.is_generic(" ".join(sample[SHEET_COLUMN])):
        choice.columns["ticker"] = SHEET_COLUMN


def _closes(choice: Choice, columns: list[str]) -> list[str]:
    """Of the prices between a day's high and low, returns the one nearest the next day's open."""
    columns = [column for column in columns if not column.startswith("_c")][:_MOST_PRICES]
    day = choice.columns.get("date", "no date")
    rows = [row for row in choice.sample.rows[:FIRST_RECORDS] if row.keys() >= {day, *columns}]
    if len(rows) < 3:
        return []
    rows.sort(key=lambda row: str(getattr(parse_timestamp(row[day], True), "day", "")))
    comma = any(re.search(r",\d\d?$", row[column]) for row in rows for column in columns)
    prices = {c: np.array([parse_number(row[c], comma) for row in rows], float) for c in columns}
    gaps = []
    for names in permutations(columns, 4):
        high, low, *ends = map(prices.__getitem__, names)
        if np.all((low <= ends) & (ends <= high) & (high < 2 * low)):
            gaps.append((np.median(abs(ends[0][1:] - ends[1][:-1])), names[-1]))
    return [min(gaps)[1]] if gaps else []


SCHEMA = Schema(
    {
        "ticker": Field(
            ValueType.TICKER,
            "ticker symbol",
            hints="ticker symbol tic sym ric stock security instrument asset code name",
            avoid="currency exchange market class series per period interval type country",
        ),
        "date": Field(
            ValueType.DATE,
            "date trade_date day datetime timestamp time",
            hints="date datadate datum fecha data session datetime time t",
            avoid=OTHER_TIMES,
            by_values=plain_dates,
        ),
        "close": Field(
            ValueType.NUMBER,
            """adj_close adjusted_close close_adjusted close close_last closing_price close_price
            last price""",
            hints="""adjclose ajus* close closing schluss* cierre dernier clôture fechamento
            último chiusura κλεισ* закр* *收盘* *終値* 종가 settle nav last prc c value kurs cours
            precio preco prezzo τιμη цена""",
            avoid="prev previous open high low change volume traded time 前* 昨*",
            by_values=_closes,
        ),
        "time": Field(ValueType.CLOCK, hints="time"),
        "open": Field(ValueType.NUMBER, "open 1_open open_price opening_price o", minor=True),
        "high": Field(ValueType.NUMBER, "high 2_high high_price h", minor=True),
        "low": Field(ValueType.NUMBER, "low 3_low low_price l", minor=True),
        "volume": Field(
            ValueType.NUMBER, "volume vol 5_volume 6_volume total_traded_quantity v", minor=True
        ),
        "raw_close": Field(ValueType.NUMBER, "close 4_close close_price", minor=True),
    },
    required=(("date",), ("close",)),
    typical_words="open high low close volume ticker symbol price",
    revise=_find_ticker,
    sample_records=2000,
)
