"""Turns JSON into JSON Lines, which Spark can split, and which loses one record to a bad line."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, Any

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.json_files.error_replies import error_message
from moodlake_lakehouse.formats.json_files.nested import leaves, with_nested_columns
from moodlake_lakehouse.formats.json_files.parents import subject_of
from moodlake_lakehouse.formats.json_files.parsing import array_items, parse_document
from moodlake_lakehouse.formats.json_files.search import Path, Place, find_places, records_at
from moodlake_lakehouse.formats.json_files.shapes import as_table
from moodlake_lakehouse.formats.json_files.values import SAMPLE, fields_of, has_objects
from moodlake_lakehouse.formats.layout import Contents, Layout, listed
from moodlake_lakehouse.formats.limits import MAX_LINE_CHARACTERS, bounded_lines
from moodlake_lakehouse.formats.options import ReadOptions


def read_json(text: IO[str], options: ReadOptions, named_as_lines: bool) -> Contents:
    notes: list[str] = []
    if first_character(text) == "[":
        lines = _as_lines(_from_array(array_items(text), options, notes))
    elif _has_record_a_line(text, named_as_lines):
        lines = _from_lines(bounded_lines(text), options, notes)
    else:
        lines = _as_lines(_from_document(parse_document(text), options, notes))
    return Contents(Layout("lines"), with_nested_columns(lines), notes)


def first_character(text: IO[str]) -> str:
    start = text.read(4096).lstrip()[:1]
    text.seek(0)
    return start


def _has_record_a_line(text: IO[str], named_so: bool) -> bool:
    lines = filter(None, map(str.strip, iter(lambda: text.readline(MAX_LINE_CHARACTERS), "")))
    first = list(islice(lines, 2))
    text.seek(0)
    if named_so:
        return first[:1] != ["{"]
    return len(first) == 2 and first[0].startswith("{") and first[0].endswith("}")


def _from_document(document: Any, options: ReadOptions, notes: list[str]) -> Iterator[Any]:
    path = _choose(document, options, notes)
    if len(path) == 1 and isinstance(document, dict) and as_table(document, options) is None:
        rows = document[path[0]]
        if (
            has_objects(rows)
            and options.subject_field == "subject"
            and not options.columns.get("subject")
        ):
            return _without_subject(document, rows, options, notes)
    return records_at(document, path, options)


def _without_subject(
    envelope: dict[str, Any], rows: list[Any], options: ReadOptions, notes: list[str]
) -> Iterator[Any]:
    """Returns the rows as they are. The subject is part of a review's id, and lakes hold these."""
    scalars = dict(leaves(envelope))
    if "subject" not in fields_of(rows, options):
        for value in subject_of(scalars, options).values():
            name = next(name for name in scalars if scalars[name] == value)
            setting = f"sources.{options.source}.columns.subject={name}"
            notes.append(f"its records name no subject. To make it {value}, use --set {setting}.")
    return iter(rows)


def _from_array(items: Iterator[Any], options: ReadOptions, notes: list[str]) -> Iterator[Any]:
    first = list(islice(items, 4 * SAMPLE))
    if any(isinstance(item, list) for item in first[:2]):
        return _from_document([*first, *items], options, notes)
    path = _choose_in_each(first, options, notes)
    if path is None:
        return chain(first, items)
    return (record for item in chain(first, items) for record in _within(item, path, options))


def _from_lines(lines: Iterator[str], options: ReadOptions, notes: list[str]) -> Iterator[str]:
    first = list(islice(lines, SAMPLE))
    path = _choose_in_each([_parsed(line) for line in first if line.strip()], options, notes)
    for line in chain(first, lines):
        if path is None or not isinstance(item := _parsed(line), dict):
            yield line
        else:
            yield from _as_lines(_within(item, path, options))


def _choose_in_each(items: list[Any], options: ReadOptions, notes: list[str]) -> Path | None:
    """Returns the path to the records in each item, or None if the items are the records."""
    try:
        tables = [table for item in items if (table := as_table(item, options)) is not None]
    except InputError:  # a scraper's records, in which each value is a list
        tables = []
    fields = fields_of(chain(*tables), options)
    if len(tables) > len(items) / 2 and (
        options.are_records(fields) or options.time_field in fields
    ):
        return ()
    return _choose(items, options, notes) or None


def _within(item: Any, path: Path, options: ReadOptions) -> Iterator[Any]:
    if not isinstance(item, dict) or not path:
        return records_at(item, (), options)
    if not item.get(path[0]) and (message := error_message(item)):
        return iter([f"error reply: {message}"])  # not an object, so it is quarantined
    if path[0] not in item and options.are_records(fields_of([item], options)):
        return iter([item])
    return records_at([item], path, options)


def _choose(value: Any, options: ReadOptions, notes: list[str]) -> Path:
    """Returns the path to the records, and notes it. Refuses an API's error reply."""
    best, *others = find_places(value, options) or [Place((), 0, False, False, 0)]
    has_data = best.rows and (best.fields > 1 or (best.has_records and best.rows > 1))
    if not has_data and (message := error_message(value)):
        raise InputError(f'it is an API\'s error reply, not data: "{message}". Download it again.')
    if best.path or (best.is_table and isinstance(value, dict)):
        rivals = [".".join(each.path) for each in others if each.has_records and each.is_table]
        place = f"at {'.'.join(best.path)}" if best.path else "that its top-level object holds"
        notes.append(f"read the records {place}{f', not {listed(rivals)}' if rivals else ''}.")
    return best.path


def _parsed(line: str) -> Any:
    try:
        return json.loads(line)
    except ValueError:  # it is quarantined as malformed
        return None


def _as_lines(records: Iterable[Any]) -> Iterator[str]:
    for number, record in enumerate(records, 1):
        if len(line := json.dumps(record)) > MAX_LINE_CHARACTERS:
            raise InputError(f"record {number} is over {MAX_LINE_CHARACTERS:,} characters.")
        yield f"{line}\n"
