"""Finds where in a document its records are, and takes them out of their envelope."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from moodlake_lakehouse.formats.json_tables import (
    CONTAINER,
    SAMPLE,
    Object,
    as_table,
    fields_of,
    has_objects,
    is_scalar,
    leaves,
    look_like_records,
)
from moodlake_lakehouse.formats.options import ReadOptions, normalize

Path = tuple[str, ...]

_MAX_DEPTH, _MAX_KEYS = 12, 200
# A lone review or article may hold these, and they look like records too.
_ATTACHMENTS = {"comments", "replies", "responses", "related", "images", "photos", "media"}
_REPLY = re.compile(r"(?i)repl[yi]|respons|owner|user$|author|related")

_METADATA = {"meta", "metadata", "info", "header", "query", "parameters"}


@dataclass(frozen=True)
class Place:
    path: Path
    fields: int
    has_records: bool
    is_table: bool  # and not a single object
    rows: int

    @property
    def rank(self) -> tuple[int, ...]:
        table = self.has_records and self.is_table and _ATTACHMENTS.isdisjoint(self.path)
        return self.has_records, table, self.fields, self.is_table, self.rows, -len(self.path)


def find_places(value: Any, options: ReadOptions) -> list[Place]:
    """Returns the places at or within `value` that may hold the records, best first."""
    return sorted(_places([value], False, (), options), key=lambda p: p.rank, reverse=True)


def records_at(value: Any, path: Path, options: ReadOptions) -> Iterator[Any]:
    """Yields the records at `path`, each with what it inherits from the objects around it."""
    table = as_table(value, options)
    for row in [value] if table is None else table:
        if not path:
            yield row
        elif isinstance(row, dict) and not is_scalar(child := row.get(path[0])):
            records = records_at(child, path[1:], options)
            first = list(islice(records, SAMPLE))
            extra = _inherited(row, path[0], first, table is not None, options)
            for record in chain(first, records):
                # The record's own columns come first, and its own values win.
                yield {**record, **extra, **record} if isinstance(record, dict) else record


def _places(values: list[Any], in_table: bool, path: Path, options: ReadOptions) -> Iterator[Place]:
    tables = [as_table(value, options) for value in values]
    is_table = in_table or any(table is not None for table in tables)
    groups = [[v] if table is None else table for v, table in zip(values, tables, strict=True)]
    rows = [row for row in islice(chain(*groups), 20 * SAMPLE) if isinstance(row, dict)]
    if not rows and all(table is None for table in tables):
        return
    fields = fields_of(rows, options)
    own = fields - {options.subject_field}  # an envelope may name that too
    look_like = is_table and not options.wide and look_like_records(rows, options)
    has_records = options.are_records(fields) or (look_like and not fields)
    here = Place(path, len(own), has_records, is_table, sum(map(len, groups)))
    keys = dict.fromkeys(key for row in rows for key, value in row.items() if not is_scalar(value))
    # A product's own description may look like a review, but its `reviews` are the records.
    reviews = (each for row in rows if has_objects(row.get("reviews")) for each in row["reviews"])
    is_parent = "text" in options.aliases and options.are_records(fields_of(reviews, options))
    if not is_parent:
        yield here
    if (is_table and options.are_records(fields) and not is_parent) or len(path) == _MAX_DEPTH:
        return
    for key in islice(keys, _MAX_KEYS):
        if is_table and own and _REPLY.search(key):
            continue
        children = [row[key] for row in rows if not is_scalar(row.get(key))]
        are_few = sum(map(_length, children)) <= len(rows) and not CONTAINER.fullmatch(key)
        if look_like and options.time_field in fields and are_few:
            continue  # these rows are the main list, and some have a link or a reply attached
        filled = [child for child in children if child][:SAMPLE] or children[:1]
        for place in _places(filled, is_table, (*path, key), options):
            # Rows whose columns are merely unfamiliar must not give way to their tags.
            if place.has_records or not is_table or (place.fields > 1 and not fields):
                yield place


def _length(value: Any) -> int:
    return len(value) if isinstance(value, list) else 1


def _inherited(
    parent: Object, key: str, records: list[Any], is_listed: bool, options: ReadOptions
) -> Object:
    """Returns the columns to add to the `records` at `key`.

    A parent in a list gives all of its values. An envelope gives only its subject, since its
    date or title is not that of its records.
    """
    around = {name: value for name, value in parent.items() if name != key}
    scalars = {n: value for n, value in leaves(around) if value is not None and is_scalar(value)}
    fields = fields_of(records, options)
    subject = {} if options.subject_field in fields else _subject_of(scalars, options)
    if not is_listed:
        chosen = set(map(normalize, options.columns.values()))
        return {n: value for n, value in scalars.items() if normalize(n) in chosen} | subject
    own = {name for record in records if isinstance(record, dict) for name in record}
    is_wrapper = isinstance(parent[key], dict) and len(records) == 1
    columns = {}
    for name, value in scalars.items():
        named = options.fields_in([name])
        shared = is_wrapper or named <= {options.subject_field, options.time_field}
        # A hotel's rating or title must not be taken for that of its review.
        is_free = name not in own and shared and named.isdisjoint(fields)
        is_chosen = name not in own and name in options.columns.values()
        columns[name if is_free or is_chosen else f"parent_{name}"] = value
    return columns | subject


def _subject_of(scalars: Object, options: ReadOptions) -> Object:
    """Returns the value that names the ticker, series or subject, under its column's name."""
    field, names = options.subject_field, {}
    for name, value in scalars.items():
        holder, _, rest = name.partition(".")
        if isinstance(value, str | int) and not isinstance(value, bool):
            names[rest if normalize(holder) in _METADATA else name] = value
    found = options.column_for(field, names)
    label = next((names[name] for name in ("name", "title") if name in names), None)
    if re.search(r"(?i)review|export|feed|\d{4}-\d\d", str(label)):  # the file's own name
        label = None
    is_id = not found or normalize(found).endswith("id")
    if field == "subject" and label and is_id and field not in options.columns:
        return {field: label}
    return {found: names[found]} if found else {}
