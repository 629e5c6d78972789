"""Formats the cells of a Grid."""

from typing import Any, NamedTuple

from moodlake_jobs.present.blocks import Grid, Interval
from moodlake_jobs.present.output import clipped, figure

LONG = 20  # characters. On a phone, a longer text gets a line of its own
MAX_NARROW = 4  # columns, of which a long one counts as two


class Column(NamedTuple):
    header: str
    kind: str  # its CSS class: n for numbers, n range for intervals, long, or nothing


def cell_text(value: Any) -> str:
    match value:
        case Interval(low, high, form):
            return "" if low is None else f"{low:{form}} to {high:{form}}"
        case (number, form):
            return figure(number, form)
        case int():
            return f"{value:,}"
    return "" if value is None else clipped(value, 1000)


def columns(grid: Grid) -> list[Column]:
    return [
        Column(clipped(header, 40), _kind([row[n] for row in grid.rows if row[n] is not None]))
        for n, header in enumerate(grid.headers)
    ]


def is_wide(listed: list[Column]) -> bool:
    """Whether a phone has no room for the columns side by side."""
    return len(listed) + any(column.kind == "long" for column in listed) > MAX_NARROW


def _kind(values: list[Any]) -> str:
    if all(isinstance(value, Interval) for value in values):
        return "n range" if values else ""
    if all(isinstance(value, int | tuple) for value in values):
        return "n"
    return "long" if any(len(str(value)) > LONG for value in values) else ""
