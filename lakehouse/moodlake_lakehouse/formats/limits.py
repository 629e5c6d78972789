"""How large and deep a record may be. These are far above real files, and stop a damaged one."""

from collections.abc import Iterator
from typing import IO

from moodlake_lakehouse.errors import InputError

MAX_CELL_CHARACTERS = 5_000_000
MAX_LINE_CHARACTERS = 20_000_000
MAX_DOCUMENT_CHARACTERS = 500_000_000
MAX_NESTING = 200
MAX_COLUMNS = 10_000
MAX_ZIP_MEMBERS = 1_000
MAX_ZIP_BYTES = 10 << 30

# Past these a nested field stays within its parent, as in an object that is keyed by ids.
NESTED_LEVELS, MAX_NESTED_NAME, MAX_NESTED_COLUMNS = 4, 200, 1000

TOO_DEEP = f"it is nested over {MAX_NESTING} levels deep."


def bounded_lines(text: IO[str]) -> Iterator[str]:
    """Yields the lines, and refuses one that is over the limit before all of it is in memory."""
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
        if len(line) > MAX_LINE_CHARACTERS:
            raise InputError(f"line {number} is over {MAX_LINE_CHARACTERS:,} characters.")
        yield line
