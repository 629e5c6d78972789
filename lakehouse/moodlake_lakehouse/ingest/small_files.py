"""Reads a small file whole and without Spark, such as a set of labels or a list of companies.

The records are those that bronze would hold, and their cells are trimmed as silver trims them.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import FORMATS, ReadOptions, file_format, matching
from moodlake_lakehouse.formats.reader import encoding_error, open_text, read_head
from moodlake_lakehouse.ingest.values.text import trim

MAX_BYTES = 200 << 20


@dataclass(frozen=True)
class SmallFile:
    columns: list[str]
    records: list[dict[str, str]]  # without the blank ones

    def find(self, names: Sequence[str]) -> str | None:
        """Returns the column that has the first of these names, in any spelling."""
        return next(iter(matching(self.columns, names)), None)

    def cells(self, column: str) -> list[str]:
        return [record.get(column, "") for record in self.records]


def read_small_file(path: Path, options: ReadOptions) -> SmallFile:
    """Refuses a file with a malformed record, since there is no quarantine to put it in."""
    with _checked(path):
        head = read_head(UPath(path), options)
        if head.malformed and head.layout.format == "csv":
            raise InputError(
                f"record {head.malformed[0]} has more cells than the header. Quote its text."
            )
        if head.malformed:
            raise InputError(
                f"record {head.malformed[0]} is not a JSON object. Correct or delete its line."
            )
    records = ({column: trim(cell) for column, cell in each.items()} for each in head.records)
    return SmallFile(head.columns, [record for record in records if any(record.values())])


def read_lines(path: Path, options: ReadOptions) -> list[str]:
    """Returns a text file's lines that are not blank, trimmed."""
    with _checked(path), path.open("rb") as stream:
        try:
            return list(filter(None, map(trim, open_text(stream, options)[0])))
        except UnicodeError:
            raise encoding_error(options) from None


@contextmanager
def _checked(path: Path) -> Iterator[None]:
    """Refuses a missing or large file, and names the file in any error."""
    if not path.is_file() or not file_format(path):
        raise InputError(f"{path}: no such file, or it is not one of {', '.join(FORMATS)}.")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: it is over {MAX_BYTES >> 20} MB. Give a sample of it.")
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: it cannot be read ({type(error).__name__}: {error}).") from None
