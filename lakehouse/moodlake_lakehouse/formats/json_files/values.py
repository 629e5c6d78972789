"""What a JSON value holds: which fields, and whether its keys are dates."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from moodlake_lakehouse.formats.json_files.nested import leaves
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.wide.names import is_date, period

Object = dict[str, Any]

SAMPLE = 50
# What feeds put around a value or before its name, as in `im:rating.label`.
_WRAPPER = re.compile(r"^\w+:|\.(label|rendered|value|\$t|#text|_text|_)$")


def fields_of(rows: Iterable[Any], options: ReadOptions) -> set[str]:
    """Returns the fields that the first rows have a value for, other than an array of objects."""
    objects = (row for row in islice(rows, SAMPLE) if isinstance(row, dict))
    names = {name for row in objects for name, value in leaves(row) if not has_objects(value)}
    return options.fields_in(names | {_WRAPPER.sub("", name) for name in names})


def has_objects(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value[:SAMPLE])


def is_scalar(value: Any) -> bool:
    return not isinstance(value, dict | list)


def are_dates(keys: list[str], options: ReadOptions) -> bool:
    return all(is_date(key) or (options.wide and period(key)) for key in keys)


def with_keys(pairs: list[tuple[str, Any]], options: ReadOptions, named: bool = False) -> list[Any]:
    """Returns the rows, each with its key as its date, as its subject, or else as `key`."""
    keys = [key for key, _ in pairs[:SAMPLE]]
    column = options.subject_field if named else "key"
    column = options.time_field if are_dates(keys, options) else column
    if column in fields_of((row for _, row in pairs), options):
        column = "key"
    if column == "key" and keys == [str(n) for n in range(len(keys))]:  # pandas' row numbers
        return [row for _, row in pairs]
    return [{column: key} | row if isinstance(row, dict) else row for key, row in pairs]
