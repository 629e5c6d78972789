"""Tables that JSON holds by column, or as column names beside arrays of cells."""

from datetime import datetime
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.json_files.values import (
    SAMPLE,
    Object,
    are_dates,
    fields_of,
    has_objects,
    is_scalar,
    with_keys,
)
from moodlake_lakehouse.formats.layout import listed
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.wide.names import is_date


def named_rows(names: list[str], rows: list[Any]) -> list[Any]:
    """Returns the rows as objects. One that is too long stays as it is, and is quarantined."""
    return [
        dict(zip(names, row, strict=False))
        if isinstance(row, list) and len(row) <= len(names)
        else row
        for row in rows
    ]


def columns_and_data(node: Object, options: ReadOptions) -> list[Any] | None:
    """Column names beside an array of arrays, as in pandas' `split`."""
    columns = _first_list(node, "columns", "column_names", "fields", "headers")
    rows = _first_list(node, "data", "rows", "values")
    if not columns or rows is None or has_objects(rows):
        return None
    names = [c.get("name", c.get("label")) if isinstance(c, dict) else c for c in columns]
    table = named_rows(
        [".".join(map(str, n)) if isinstance(n, list) else str(n) for n in names], rows
    )
    index = _first_list(node, "index") or []
    if len(index) != len(table) or not all(isinstance(row, dict) for row in table):
        return table
    return with_keys(list(zip(map(str, index), table, strict=True)), options)


def by_column(node: Object, options: ReadOptions) -> list[Any] | None:
    """An object for each column, keyed by the row's index, as pandas writes by default."""
    if not all(isinstance(column, dict) and column for column in node.values()):
        return None
    first = next(iter(node.values()))
    keys = list(islice(first, SAMPLE))
    indexed = all(key.isdecimal() or is_date(key) for key in keys)
    aligned = len(keys) > 1 and all(column.keys() == first.keys() for column in node.values())
    named = options.are_records(options.fields_in(node)) and not options.fields_in(keys)
    if not (indexed or (aligned and named)) or any(isinstance(first[key], dict) for key in keys):
        return None
    if has_objects(first[keys[0]]) or are_dates(list(islice(node, SAMPLE)), options):
        return None
    if options.time_field == "year" and are_dates(keys, options):  # each key is a country
        return None
    index = dict.fromkeys(key for column in node.values() for key in column)
    return with_keys([(i, {n: cells.get(i) for n, cells in node.items()}) for i in index], options)


def parallel_arrays(node: Object, options: ReadOptions) -> list[Any] | None:
    arrays = {
        name: value
        for name, value in node.items()
        if isinstance(value, list) and value and all(map(is_scalar, value[:SAMPLE]))
    }
    fields = options.fields_in(arrays)
    rest = {name: value for name, value in node.items() if name not in arrays}
    if options.are_records(fields_of([rest], options)) or any(map(has_objects, rest.values())):
        return None
    is_series = len(arrays) > 1 and options.time_field in fields
    if not (options.are_records(fields) or is_series or list(arrays) == [options.source]):
        return None
    if len(set(map(len, arrays.values()))) > 1:
        raise InputError(
            f"its arrays {listed([*arrays])} differ in length, so rows cannot be told."
        )
    return [dict(zip(arrays, row, strict=True)) for row in zip(*arrays.values(), strict=True)]


def yahoo_chart(node: Object, options: ReadOptions) -> list[Any] | None:
    if not (_first_list(node, "timestamp") and isinstance(node.get("indicators"), dict)):
        return None
    meta = node.get("meta", {})
    zone = ZoneInfo(meta.get("exchangeTimezoneName", "UTC"))
    times = [f"{datetime.fromtimestamp(each, zone):%F %T}" for each in node["timestamp"]]
    groups = (group for each in node["indicators"].values() for group in each)
    arrays = {name: values for group in groups for name, values in group.items()}
    rows = parallel_arrays({"date": times} | arrays, options) or []
    return [{"symbol": meta.get("symbol")} | row for row in rows]


def _first_list(node: Object, *names: str) -> list[Any] | None:
    return next((node[name] for name in names if isinstance(node.get(name), list)), None)
