"""Small reads of a lake, for summaries and the report."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any

from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake

Row = dict[str, Any]

# Spark and DataFusion escape quotes and backslashes differently, and Spark may expand ${...}.
_SPECIAL = re.compile(r"['\\$]")


def distinct(lake: Lake, table: Table, column: str) -> list[str]:
    return [row[column] for row in lake.query(table, f"SELECT DISTINCT {column} FROM t ORDER BY 1")]


def in_values(expression: str, values: Iterable[str]) -> str:
    """Returns SQL for `expression IN values`. Any text is safe among the values."""
    listed = ", ".join(map(_literal, values))
    return f"{expression} IN ({listed})" if listed else "false"


def _literal(text: str) -> str:
    spelt_out, count = _SPECIAL.subn(lambda found: f"', chr({ord(found[0])}), '", text)
    return f"concat('{spelt_out}')" if count else f"'{text}'"


def in_tuples(columns: Iterable[str], tuples: Iterable[Iterable[object]]) -> str:
    """Returns SQL for `(columns) IN tuples`, which compares each tuple as one text."""
    texts = ", ".join(f"CAST({column} AS STRING)" for column in columns)
    return in_values(f"concat_ws('|', {texts})", ("|".join(map(str, each)) for each in tuples))


def in_dates(column: str, dates: Iterable[date]) -> str:
    """Returns SQL for `column IN dates`."""
    listed = ", ".join(f"DATE '{day}'" for day in sorted(set(dates)))
    return f"{column} IN ({listed})" if listed else "false"


def rows_with(lake: Lake, table: Table, column: str, *values: str, order: str = "1") -> list[Row]:
    """Returns the rows whose `column` is one of `values`."""
    return lake.query(table, f"SELECT * FROM t WHERE {in_values(column, values)} ORDER BY {order}")


def top_rows(
    lake: Lake, table: Table, groups: str, order: str, limit: int, where: str
) -> list[Row]:
    """Returns each group's first `limit` rows, with their rank in `place`."""
    place = f"row_number() OVER (PARTITION BY {groups} ORDER BY {order}) AS place"
    ranked = f"SELECT *, {place} FROM t WHERE {where}"
    return lake.query(table, f"SELECT * FROM ({ranked}) WHERE place <= {limit} ORDER BY place")


def grouped(rows: Iterable[Row], *columns: str) -> dict[Any, list[Row]]:
    """Groups rows in order, by one column's value or by a tuple of several."""
    groups: dict[Any, list[Row]] = {}
    for row in rows:
        key = tuple(row[column] for column in columns)
        groups.setdefault(key if len(key) > 1 else key[0], []).append(row)
    return groups
