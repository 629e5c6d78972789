"""The ways in which JSON holds a table: as an array, by column, or keyed by date, name or id."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import MAX_NESTED_NAME, NESTED_LEVELS, listed
from moodlake_lakehouse.formats.names import are_tickers, is_date, is_number, is_prose, period
from moodlake_lakehouse.formats.options import ReadOptions

_ID = re.compile(r"\d|\S*\d\d\S*")
_PAGE = re.compile(r"(?i)(page|part|batch|reviews|data)[-_ ]?\d+|(19|20)\d\d(-\d\d)?|\d{1,2}")
CONTAINER = re.compile(r"(?i)\w*(reviews|articles|news|stories|data|results?|items|rows|records)")

Object = dict[str, Any]

SAMPLE = 50
# What feeds put around a value or before its name, as in `im:rating.label`.
_WRAPPER = re.compile(r"^\w+:|\.(label|rendered|value|\$t|#text|_text|_)$")


def as_table(value: Any, options: ReadOptions) -> list[Any] | None:
    """Returns the rows that a value holds, or None if it is a single object or a scalar."""
    if isinstance(value, list):
        return _array(value, options)
    if not isinstance(value, dict) or not value:
        return None
    shapes = (_yahoo_chart, _columns_and_data, _by_column, _keyed, _parallel_arrays)
    return next((rows for shape in shapes if (rows := shape(value, options)) is not None), None)


def _array(items: list[Any], options: ReadOptions) -> list[Any] | None:
    if pages := [item for item in items if has_objects(item)]:  # or the World Bank's [meta, rows]
        return [row for page in pages for row in page]
    if items and isinstance(items[0], dict) and _yahoo_chart(items[0], options):
        return [row for item in items for row in _yahoo_chart(item, options) or [item]]
    if not items or has_objects(items):
        return items
    header = items[0] if isinstance(items[0], list) else []
    if all(isinstance(name, str) for name in header) and options.fields_in(header):
        return _named_rows(header, items[1:])
    return None


def _keyed(node: Object, options: ReadOptions) -> list[Any] | None:
    """A row or an array of rows for each date, ticker, name or id."""
    keys, values = list(islice(node, SAMPLE)), [value for value in node.values() if value]
    dated = _are_dates(keys, options)
    if dated and options.wide and all(map(is_scalar, node.values())):
        return [{options.time_field: key, options.wide.value: cell} for key, cell in node.items()]
    if not values or not all(isinstance(v, dict) or has_objects(v) for v in values):
        return None
    rows = [value if isinstance(value, dict) else value[0] for value in values[:SAMPLE]]
    is_envelope = len(values) == 1 and isinstance(values[0], list)
    ids = all(_ID.fullmatch(key) for key in keys) and not is_envelope
    tickers = are_tickers(keys) and ("ticker" in options.subject_field or not is_envelope)
    if not (dated or ids or tickers or _are_groups(node, rows, options)):
        return None
    groups = ((key, as_table(value, options) or [value]) for key, value in node.items() if value)
    pairs = [(key, row) for key, group in groups for row in group]
    if options.wide:
        is_subject = tickers or not ids
    else:  # the key of one review is its id, and the key of several is their subject
        is_id = isinstance(values[0], dict) and options.are_records(fields_of(rows, options))
        is_subject = not (is_id or options.fields_in(keys) or _PAGE.fullmatch(keys[0]))
    return _with_keys(pairs, options, is_subject)


def _are_groups(node: Object, rows: list[Any], options: ReadOptions) -> bool:
    """Returns whether the keys name things of one kind, and not the parts of a reply or record."""
    keys, names = list(islice(node, SAMPLE)), [set(r) for r in rows if isinstance(r, dict)]
    if len(names) < 2 or any(CONTAINER.fullmatch(key) for key in keys):
        return False
    if isinstance(node[keys[0]], dict) and options.fields_in(keys):
        return False
    return all(len(each & names[0]) > len(names[0]) / 2 for each in names)


def _named_rows(names: list[str], rows: list[Any]) -> list[Any]:
    """Returns the rows as objects. One that is too long stays as it is, and is quarantined."""
    return [
        dict(zip(names, row, strict=False))
        if isinstance(row, list) and len(row) <= len(names)
        else row
        for row in rows
    ]


def _columns_and_data(node: Object, options: ReadOptions) -> list[Any] | None:
    """Column names beside an array of arrays, as in pandas' `split`."""
    columns = _first_list(node, "columns", "column_names", "fields", "headers")
    rows = _first_list(node, "data", "rows", "values")
    if not columns or rows is None or has_objects(rows):
        return None
    names = [c.get("name", c.get("label")) if isinstance(c, dict) else c for c in columns]
    table = _named_rows(
        [".".join(map(str, n)) if isinstance(n, list) else str(n) for n in names], rows
    )
    index = _first_list(node, "index") or []
    if len(index) != len(table) or not all(isinstance(row, dict) for row in table):
        return table
    return _with_keys(list(zip(map(str, index), table, strict=True)), options)


def _by_column(node: Object, options: ReadOptions) -> list[Any] | None:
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
    if has_objects(first[keys[0]]) or _are_dates(list(islice(node, SAMPLE)), options):
        return None
    if options.time_field == "year" and _are_dates(keys, options):  # each key is a country
        return None
    index = dict.fromkeys(key for column in node.values() for key in column)
    return _with_keys([(i, {n: cells.get(i) for n, cells in node.items()}) for i in index], options)


def _parallel_arrays(node: Object, options: ReadOptions) -> list[Any] | None:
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


def _yahoo_chart(node: Object, options: ReadOptions) -> list[Any] | None:
    if not (_first_list(node, "timestamp") and isinstance(node.get("indicators"), dict)):
        return None
    meta = node.get("meta", {})
    zone = ZoneInfo(meta.get("exchangeTimezoneName", "UTC"))
    times = [f"{datetime.fromtimestamp(each, zone):%F %T}" for each in node["timestamp"]]
    groups = (group for each in node["indicators"].values() for group in each)
    arrays = {name: values for group in groups for name, values in group.items()}
    rows = _parallel_arrays({"date": times} | arrays, options) or []
    return [{"symbol": meta.get("symbol")} | row for row in rows]


def _first_list(node: Object, *names: str) -> list[Any] | None:
    return next((node[name] for name in names if isinstance(node.get(name), list)), None)


def fields_of(rows: Iterable[Any], options: ReadOptions) -> set[str]:
    """Returns the fields that the first rows have a value for, other than an array of objects."""
    objects = (row for row in islice(rows, SAMPLE) if isinstance(row, dict))
    names = {name for row in objects for name, value in leaves(row) if not has_objects(value)}
    return options.fields_in(names | {_WRAPPER.sub("", name) for name in names})


def look_like_records(rows: Iterable[Any], options: ReadOptions) -> bool:
    """Returns whether the rows hold dated figures, or else prose beside a date or a figure."""
    columns = defaultdict(list)
    for row in islice(rows, SAMPLE):
        for name, value in leaves(row) if isinstance(row, dict) else ():
            if value and is_scalar(value):
                columns[name].append(str(value))
    dates = {name for name, cells in columns.items() if is_date(cells[0]) or period(cells[0])}
    figures = {name for name, cells in columns.items() if is_number(cells[0])} - dates
    if options.wide:
        return bool(figures and (dates or options.column_for(options.time_field, columns)))
    return bool(dates or figures) and any(map(is_prose, columns.values()))


def has_objects(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value[:SAMPLE])


def is_scalar(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _are_dates(keys: list[str], options: ReadOptions) -> bool:
    return all(is_date(key) or (options.wide and period(key)) for key in keys)


def _with_keys(
    pairs: list[tuple[str, Any]], options: ReadOptions, named: bool = False
) -> list[Any]:
    """Returns the rows, each with its key as its date, as its subject, or else as `key`."""
    keys = [key for key, _ in pairs[:SAMPLE]]
    column = options.subject_field if named else "key"
    column = options.time_field if _are_dates(keys, options) else column
    if column in fields_of((row for _, row in pairs), options):
        column = "key"
    if column == "key" and keys == [str(n) for n in range(len(keys))]:  # pandas' row numbers
        return [row for _, row in pairs]
    return [{column: key} | row if isinstance(row, dict) else row for key, row in pairs]


def leaves(record: dict[str, Any], prefix: str = "", level: int = 1) -> Iterator[tuple[str, Any]]:
    """Yields the dotted name of each value that is not an object, and the value."""
    for key, value in record.items():
        if len(name := prefix + key) > MAX_NESTED_NAME:
            continue
        if isinstance(value, dict) and level < NESTED_LEVELS:
            yield from leaves(value, f"{name}.", level + 1)
        else:
            yield name, value
