"""Reads a small file, such as a set of labels, as bronze would but without Spark."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.containers.encoding import encoding_error, open_text
from moodlake_lakehouse.formats.layout import Contents
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.records import parse_records
from moodlake_lakehouse.formats.suffixes import FORMATS, file_format
from moodlake_lakehouse.formats.unpack import open_contents

MAX_BYTES = 200 << 20


def read_small_file(path: Path, options: ReadOptions) -> list[dict[str, str]]:
    """Returns the records that are not blank, with every cell as trimmed text."""
    with _reading(path), open_contents(UPath(path), options) as contents:
        records = list(_trimmed(contents))
    return [record for record in records if any(record.values())]


def read_lines(path: Path, options: ReadOptions) -> list[str]:
    """Returns a text file's lines that are not blank, trimmed."""
    with _reading(path), path.open("rb") as stream:
        try:
            return list(filter(None, map(_text, open_text(stream, options)[0])))
        except UnicodeError:
            raise encoding_error(options) from None


@contextmanager
def _reading(path: Path) -> Iterator[None]:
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


def _trimmed(contents: Contents) -> Iterator[dict[str, str]]:
    for number, record in enumerate(parse_records(contents), 1):
        if isinstance(record, str) and contents.layout.format == "csv":
            raise InputError(f"record {number} has more cells than the header. Quote its text.")
        if isinstance(record, str):
            raise InputError(f"record {number} is not a JSON object. Correct or delete its line.")
        yield {name: _text(cell) for name, cell in record.items()}


def _text(cell: str | None) -> str:
    return (cell or "").replace("\r\n", "\n").replace("\u00a0", " ").strip()
