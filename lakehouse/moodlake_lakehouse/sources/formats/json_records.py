"""Turns JSON into JSON Lines, which Spark can split, and which loses one record to a bad line."""

import json
from collections.abc import Collection, Iterator
from itertools import islice
from typing import IO, Any

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.limits import (
    MAX_DOCUMENT_CHARACTERS,
    MAX_LINE_CHARACTERS,
    MAX_NESTING,
    TOO_DEEP,
    bounded_lines,
)
from moodlake_lakehouse.sources.formats.options import normalize

# Past these a field stays within its parent, as in an object that is keyed by ids.
NAMED_LEVELS, MAX_NAME, MAX_NAMED = 4, 200, 1000


def json_lines(text: IO[str], known: Collection[str], is_lines: bool) -> Iterator[str]:
    lines = bounded_lines(text) if _has_record_a_line(text, is_lines) else _split(text, known)
    named: set[str] = set()
    try:
        yield from (_with_nested(line, named) for line in lines)
    except RecursionError:
        raise InputError(TOO_DEEP) from None


def _split(text: IO[str], known: Collection[str]) -> Iterator[str]:
    document = text.read(MAX_DOCUMENT_CHARACTERS)
    if text.read(1):
        raise InputError(
            f"it is over {MAX_DOCUMENT_CHARACTERS:,} characters. Save it as JSON Lines."
        )
    for number, record in enumerate(_records(json.loads(document), known), 1):
        if len(line := json.dumps(record)) > MAX_LINE_CHARACTERS:
            raise InputError(f"record {number} is over {MAX_LINE_CHARACTERS:,} characters.")
        yield f"{line}\n"


def _with_nested(line: str, named: set[str]) -> str:
    """The line as it came, with a field such as placeInfo.name for each value in an object."""
    if line.count("{") < 2 and line.count("[") <= MAX_NESTING:
        return line
    try:
        record = json.loads(line)
    except ValueError:  # it is quarantined as malformed
        return line
    _check_depth(record)
    leaves = _leaves(record, "", 1) if isinstance(record, dict) else ()
    added = {name: value for name, value in leaves if name not in record}
    named.update([name for name in added if name not in named][: MAX_NAMED - len(named)])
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


def _leaves(record: dict[str, Any], prefix: str, level: int) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if len(name := prefix + key) > MAX_NAME:
            continue
        if isinstance(value, dict) and level < NAMED_LEVELS:
            yield from _leaves(value, f"{name}.", level + 1)
        else:
            yield name, value


def _has_record_a_line(text: IO[str], named_so: bool) -> bool:
    lines = filter(None, map(str.strip, iter(lambda: text.readline(MAX_DOCUMENT_CHARACTERS), "")))
    first = list(islice(lines, 2))
    text.seek(0)
    if named_so:
        return not first or not first[0].startswith("[")
    return len(first) == 2 and first[0].startswith("{") and first[0].endswith("}")


def _records(document: Any, known: Collection[str]) -> list[Any]:
    """An array's items, the array in an API's reply, or a lone record: whichever fits best."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]

    def fit(records: list[Any]) -> tuple[int, bool]:
        names = records[0] if records else ()
        return sum(normalize(name) in known for name in names), records != [document]

    arrays = [value for value in document.values() if isinstance(value, list)]
    arrays = [array for array in arrays if not array or isinstance(array[0], dict)]
    return max([*sorted(arrays, key=len, reverse=True), [document]], key=fit)
