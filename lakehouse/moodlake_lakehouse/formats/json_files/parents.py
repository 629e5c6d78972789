"""What a record inherits from the object around it."""

from typing import Any

from moodlake_lakehouse.formats.json_files.nested import leaves
from moodlake_lakehouse.formats.json_files.values import Object, fields_of, is_scalar
from moodlake_lakehouse.formats.options import ReadOptions, normalize

_METADATA = {"meta", "metadata", "info", "header", "query", "parameters"}


def inherited(
    parent: Object, key: str, records: list[Any], is_listed: bool, options: ReadOptions
) -> Object:
    """Returns the columns to add to the `records` at `key`.

    One of a list of parents gives all of its values. An envelope gives only its subject, since
    its date or title is not that of its records.
    """
    around = {name: value for name, value in parent.items() if name != key}
    scalars = {n: value for n, value in leaves(around) if value is not None and is_scalar(value)}
    fields = fields_of(records, options)
    subject = {} if options.subject_field in fields else subject_of(scalars, options)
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


def subject_of(scalars: Object, options: ReadOptions) -> Object:
    """Returns the value that names the ticker, series or subject, under its column's name."""
    field, names = options.subject_field, {}
    for name, value in scalars.items():
        holder, _, rest = name.partition(".")
        if isinstance(value, str | int) and not isinstance(value, bool):
            names[rest if normalize(holder) in _METADATA else name] = value
    found = options.column_for(field, names)
    label = next((names[name] for name in ("name", "title") if name in names), None)
    is_id = not found or normalize(found).endswith("id")
    if field == "subject" and label and is_id and field not in options.columns:
        return {field: label}
    return {found: names[found]} if found else {}
