"""SQL that several panels share. It means the same to DataFusion and to Spark."""

from collections.abc import Iterable


def joined(*columns: str) -> str:
    """Returns SQL for the columns as one text, which equals `key` of their values."""
    return f"concat_ws('|', {', '.join(f'CAST({column} AS STRING)' for column in columns)})"


def key(values: Iterable[object]) -> str:
    return "|".join(map(str, values))
