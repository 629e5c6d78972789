"""Gives the values within a record's objects columns of their own, such as placeInfo.name."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.limits import (
    MAX_NESTED_COLUMNS,
    MAX_NESTED_NAME,
    MAX_NESTING,
    NESTED_LEVELS,
    TOO_DEEP,
)


def with_nested_columns(lines: Iterable[str]) -> Iterator[str]:
    """Yields each line as it came, with a field added for each value in an object."""
    named: set[str] = set()
    return (_with_nested(line, named) for line in lines)


def leaves(record: dict[str, Any], prefix: str = "", level: int = 1) -> Iterator[tuple[str, Any]]:
    """Yields the dotted name of each value that is not an object, and the value."""
    for key, value in record.items():
        if len(name := prefix + key) > MAX_NESTED_NAME:
            continue
        if isinstance(value, dict) and level < NESTED_LEVELS:
            yield from leaves(value, f"{name}.", level + 1)
        else:
            yield name, value


def _with_nested(line: str, named: set[str]) -> str:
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
