"""How large and deep a record may be. These are far above real files, and stop a damaged one."""

from collections.abc import Iterator
from typing import IO

from moodlake_lakehouse.errors import InputError

MAX_CELL_CHARACTERS = 5_000_000
MAX_LINE_CHARACTERS = 20_000_000
MAX_DOCUMENT_CHARACTERS = 500_000_000
MAX_NESTING = 200
MAX_COLUMNS = 10_000

TOO_DEEP = f"it is nested over {MAX_NESTING} levels deep."


def bounded_lines(text: IO[str]) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
        if len(line) > MAX_LINE_CHARACTERS:
            raise InputError(f"line {number} is over {MAX_LINE_CHARACTERS:,} characters.")
        yield line
