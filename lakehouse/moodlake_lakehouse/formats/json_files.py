"""Turns JSON into JSON Lines, which Spark can split, and in which a bad line costs one record.

Each value within a record's objects gets a column of its own too, such as placeInfo.name.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, Any

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import (
    MAX_DOCUMENT_CHARACTERS,
    MAX_LINE_CHARACTERS,
    MAX_NESTED_COLUMNS,
    MAX_NESTING,
    TOO_DEEP,
    Contents,
    Layout,
    bounded_lines,
    listed,
)
from moodlake_lakehouse.formats.json_search import Path, Place, find_places, records_at
from moodlake_lakehouse.formats.json_tables import SAMPLE, as_table, fields_of, leaves
from moodlake_lakehouse.formats.options import ReadOptions, normalize

_CHUNK_CHARACTERS = 1 << 20
_SPACE = re.compile(r"\s*")
_TOO_LARGE = f"it is over {MAX_DOCUMENT_CHARACTERS:,} characters. Save it as JSON Lines."

_ERRORS = {"error", "errors", "errormessage", "errordescription", "fault", "quandlerror"}
_MESSAGES = {"message", "note", "information", "detail", "msg"}
_ENVELOPE = {"status", "statuscode", "code", "success", "requestid", "documentationurl"}


def read_json(text: IO[str], options: ReadOptions, named_as_lines: bool) -> Contents:
    notes: list[str] = []
    if first_character(text) == "[":
        lines = _as_lines(_from_array(array_items(text), options, notes))
    elif _is_json_lines(text, named_as_lines):
        lines = _from_lines(bounded_lines(text), options, notes)
    else:
        lines = _as_lines(_from_document(_parse_document(text), options, notes))
    named: set[str] = set()
    return Contents(Layout("lines"), (_with_nested(line, named) for line in lines), notes)


def first_character(text: IO[str]) -> str:
    start = text.read(4096).lstrip()[:1]
    text.seek(0)
    return start


def _is_json_lines(text: IO[str], named_as_lines: bool) -> bool:
    lines = filter(None, map(str.strip, iter(lambda: text.readline(MAX_LINE_CHARACTERS), "")))
    first = list(islice(lines, 2))
    text.seek(0)
    if named_as_lines:
        return first[:1] != ["{"]
    return len(first) == 2 and first[0].startswith("{") and first[0].endswith("}")


def _from_document(document: Any, options: ReadOptions, notes: list[str]) -> Iterator[Any]:
    return records_at(document, _choose(document, options, notes), options)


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
        passed_over = f", not {listed(rivals)}" if rivals else ""
        notes.append(f"read the records {place}{passed_over}.")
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


def _parse_document(text: IO[str]) -> Any:
    if first_character(text) not in ("{", ""):
        raise _not_json("Expecting '{' or '['", 1)
    document = text.read(MAX_DOCUMENT_CHARACTERS)
    if text.read(1):
        raise InputError(_TOO_LARGE)
    try:
        return json.loads(document)
    except json.JSONDecodeError as error:
        raise _not_json(error.msg, error.lineno) from None


def array_items(text: IO[str]) -> Iterator[Any]:
    """Yields the items of an array, or of arrays that follow each other, as it reads them."""
    decoder, buffer, at, line, ended = json.JSONDecoder(), "", 0, 1, False
    expected = "["  # the marks that may come next, and `v` for a value
    while True:
        at = next(_SPACE.finditer(buffer, at)).end()
        mark = buffer[at : at + 1]
        if mark and mark != "v" and mark in expected:
            at, expected = at + 1, {"[": "v]", ",": "v", "]": "["}[mark]
            continue
        if mark and "v" not in expected:
            raise _not_json(f"Expecting {expected[0]!r}", line + buffer.count("\n", 0, at))
        try:
            item, end = decoder.raw_decode(buffer, at)
        except json.JSONDecodeError as error:
            if ended and expected == "[":
                return
            if ended:
                raise _not_json(error.msg, line + error.lineno - 1) from None
        else:
            if ended or end < len(buffer) - 32:  # or a number may go on in the next chunk
                yield item
                at, expected = end, ",]"
                continue
        if len(buffer) - at > MAX_DOCUMENT_CHARACTERS:
            raise InputError(_TOO_LARGE)
        more = text.read(max(_CHUNK_CHARACTERS, len(buffer) - at))
        line += buffer.count("\n", 0, at)
        buffer, at, ended = buffer[at:] + more, 0, not more


def _not_json(problem: str, line: int) -> InputError:
    return InputError(
        f"it cannot be read as JSON ({problem}: line {line}). Correct it, or download it again."
    )


def _with_nested(line: str, named: set[str]) -> str:
    """Adds a field to the line for each nested value. `named` collects the file's added fields."""
    if line.count("{") < 2 and line.count("[") <= MAX_NESTING:
        return line
    try:
        record = json.loads(line)
    except ValueError:  # it is quarantined as malformed
        return line
    _check_depth(record)
    found = leaves(record) if isinstance(record, dict) else ()
    added = {name: value for name, value in found if name not in record}
    named.update([name for name in added if name not in named][: MAX_NESTED_COLUMNS - len(named)])
    added = {name: value for name, value in added.items() if name in named}
    return f"{line.rstrip()[:-1]},{json.dumps(added)[1:]}\n" if added else line


def _check_depth(record: Any) -> None:
    level = [record]
    for _ in range(MAX_NESTING + 1):
        nests = [each for each in level if isinstance(each, dict | list)]
        if not nests:
            return
        level = [item for n in nests for item in (n.values() if isinstance(n, dict) else n)]
    raise InputError(TOO_DEEP)


def error_message(reply: Any) -> str | None:
    """Returns the reply's message if it reports an error. Call it on replies with no records."""
    if isinstance(reply, list) and len(reply) == 1:
        return error_message(reply[0])
    if not isinstance(reply, dict):
        return None
    values = {normalize(name): value for name, value in reply.items() if value}
    failed = str(values.get("status")).lower() in ("error", "fail", "failed", "not_authorized")
    only_message = set(map(normalize, reply)) <= _MESSAGES | _ENVELOPE
    names = _ERRORS | _MESSAGES if failed or only_message else _ERRORS
    found = [value for name, value in values.items() if name in names and value is not True]
    if found:
        texts = (v if isinstance(v, str) else json.dumps(v, ensure_ascii=False) for v in found)
        return " ".join(" ".join(texts).split())[:300]
    return error_message(*reply.values()) if len(reply) == 1 else None
