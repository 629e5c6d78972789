"""Finds the header among the first rows of a sheet or delimited file."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.options import normalize

ROWS_SEARCHED = 50


@dataclass(frozen=True)
class Header:
    columns: list[str]
    data_starts: int  # the index of the first row below it
    fit: tuple[int, ...]  # compares candidates: the greatest wins
    constants: dict[str, str] = field(default_factory=dict)


def find_header(rows: Sequence[Sequence[str]], known: Collection[str]) -> Header | None:
    """The row with the most known names; failing that the first with several cells, or any."""

    def fit(index: int) -> tuple[int, ...]:
        cells = [cell for cell in rows[index] if cell.strip()]
        matches = len({normalize(cell) for cell in cells}.intersection(known))
        return matches, min(len(cells), 2), -index, len(cells)

    filled = [index for index, row in enumerate(rows) if any(map(str.strip, row))]
    if not filled:
        return None
    index = max(filled, key=fit)
    starts = [row[0] if row else "" for row in rows[:3]]
    if starts == ["Price", "Ticker", "Date"]:
        return _yfinance_header(rows, fit(0))
    return Header(_distinct(rows[index]), index + 1, fit(index))


def _yfinance_header(rows: Sequence[Sequence[str]], fit: tuple[int, ...]) -> Header:
    tickers = sorted(set(rows[1][1:]))
    if len(tickers) != 1:
        raise InputError(f"it has columns for {', '.join(tickers)}. Save one ticker a file.")
    return Header(_distinct(["Date", *rows[0][1:]]), 3, fit, {"Ticker": tickers[0]})


def _distinct(cells: Sequence[str]) -> list[str]:
    """Name blank and repeated columns by position, so that no cell is lost."""
    names: dict[str, None] = {}
    for position, cell in enumerate(cells):
        name = cell.strip()
        names[name if name and name not in names else f"{name}_c{position}"] = None
    return list(names)
