"""The ways in which JSON holds a table: as an array, by column, or keyed by date, name or id."""

import re
from itertools import islice
from typing import Any

from moodlake_lakehouse.formats.json_files.columns import (
    by_column,
    columns_and_data,
    named_rows,
    parallel_arrays,
    yahoo_chart,
)
from moodlake_lakehouse.formats.json_files.values import (
    SAMPLE,
    Object,
    are_dates,
    fields_of,
    has_objects,
    is_scalar,
    with_keys,
)
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.wide.names import are_tickers

_ID = re.compile(r"\d|\S*\d\d\S*")
_PAGE = re.compile(r"(?i)(page|part|batch|reviews|data)[-_ ]?\d+|(19|20)\d\d(-\d\d)?|\d{1,2}")
_CONTAINER = re.compile(r"(?i)\w*(reviews|articles|news|stories|data|results?|items|rows|records)")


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
    return with_keys(pairs, options, is_subject)


def _are_groups(node: Object, rows: list[Any], options: ReadOptions) -> bool:
    """Returns whether the keys name things of one kind, and not the parts of a reply or record."""
    keys, names = list(islice(node, SAMPLE)), [set(r) for r in rows if isinstance(r, dict)]
    if len(names) < 2 or any(_CONTAINER.fullmatch(key) for key in keys):
        return False
    if isinstance(node[keys[0]], dict) and options.fields_in(keys):
        return False
    return all(len(each & names[0]) > len(names[0]) / 2 for each in names)
