"""SQL that several panels share. It means the same to DataFusion and to Spark."""

from collections.abc import Iterable
from datetime import date


def in_dates(column: str, dates: Iterable[date]) -> str:
    """Returns SQL for `column IN dates`, which is far cheaper to test than `in_values`."""
    listed = ", ".join(f"DATE '{day}'" for day in sorted(set(dates)))
    return f"{column} IN ({listed})" if listed else "false"


def joined(*columns: str) -> str:
    """Returns SQL for the columns as one text, which equals `key` of their values."""
    return f"concat_ws('|', {', '.join(f'CAST({column} AS STRING)' for column in columns)})"


def key(values: Iterable[object]) -> str:
    return "|".join(map(str, values))
