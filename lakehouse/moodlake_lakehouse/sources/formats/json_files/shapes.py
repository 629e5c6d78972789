"""The ways in which JSON holds a table: as an array, by column, or keyed by date, name or id."""

import re
from itertools import islice
from typing import Any

from moodlake_lakehouse.sources.formats.json_files.columns import (
    by_column,
    columns_and_data,
    named_rows,
    parallel_arrays,
    yahoo_chart,
)
from moodlake_lakehouse.sources.formats.json_files.values import (
    SAMPLE,
    Object,
    are_dates,
    fields_of,
    has_objects,
    is_scalar,
    with_keys,
)
from moodlake_lakehouse.sources.formats.options import ReadOptions
from moodlake_lakehouse.sources.formats.wide.names import are_tickers


def as_table(value: Any, options: ReadOptions) -> list[Any] | None:
    """Returns the rows that a value holds, or None if it is a single object or a scalar."""
    if isinstance(value, list):
        return _array(value, options)
    if not isinstance(value, dict) or not value:
        return None
    shapes = (yahoo_chart, columns_and_data, by_column, _keyed, parallel_arrays)
    return next((rows for shape in shapes if (rows := shape(value, options)) is not None), None)


def _array(items: list[Any], options: ReadOptions) -> list[Any] | None:
    if pages := [item for item in items if has_objects(item)]:  # or the World Bank's [meta, rows]
        return [row for page in pages for row in page]
    if items and isinstance(items[0], dict) and yahoo_chart(items[0], options):
        return [row for item in items for row in yahoo_chart(item, options) or [item]]
    if not items or has_objects(items):
        return items
    header = items[0] if isinstance(items[0], list) else []
    if all(isinstance(name, str) for name in header) and options.fields_in(header):
        return named_rows(header, items[1:])
    return None


def _keyed(node: Object, options: ReadOptions) -> list[Any] | None:
    """A row or an array of rows for each date, ticker, name or id."""
    keys, values = list(islice(node, SAMPLE)), [value for value in node.values() if value]
    dated = are_dates(keys, options)
    if dated and options.wide and all(map(is_scalar, node.values())):
        return [{options.time_field: key, options.wide.value: cell} for key, cell in node.items()]
    if not values or not all(isinstance(v, dict) or has_objects(v) for v in values):
        return None
    rows = [value if isinstance(value, dict) else value[0] for value in values[:SAMPLE]]
    names = [set(row) if isinstance(row, dict) else set() for row in rows]
    alike = len(rows) > 1 and all(len(each & names[0]) > len(names[0]) / 2 for each in names)
    ids = all(re.search(r"\d\d|^\d$", key) and " " not in key for key in keys)
    if not (dated or ids or are_tickers(keys) or (alike and not options.fields_in(keys))):
        return None
    groups = ((key, as_table(v, options) or [v]) for key, v in node.items() if v)
    pairs = [(key, row) for key, group in groups for row in group]
    # The key of one review is its id, and the key of several is their subject.
    is_id = isinstance(values[0], dict) and options.are_records(fields_of(rows, options))
    is_subject = are_tickers(keys) if options.wide else not (is_id or all(map(_is_word, keys)))
    return with_keys(pairs, options, is_subject or (options.subject_field == "series" and not ids))


def _is_word(key: str) -> bool:
    """Returns whether a key is a programmer's word, such as `topReviews`, and not a name."""
    return bool(re.fullmatch(r"[a-z]+([A-Z][a-z]+)*|page_?\d+", key))
