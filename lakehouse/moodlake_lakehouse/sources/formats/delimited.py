"""Splits delimited text into records, so that a stray quote cannot swallow its neighbours."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from moodlake_lakehouse.errors import InputError


def split_records(text: Iterable[str], delimiter: str, width: int) -> Iterator[str]:
    """Each record's text, as it was unless its quotes had to be mended."""
    lines: list[str] = []

    def remembered() -> Iterator[str]:
        for line in text:
            lines.append(line)
            yield line

    def whole_rows() -> bool:
        """Tab-separated files are often written with no quoting, so that a line is a row."""
        return delimiter == "\t" and all(line.count("\t") == width - 1 > 0 for line in lines)

    reader = csv.reader(remembered(), delimiter=delimiter, strict=True)
    while True:
        try:
            next(reader)
            sound = len(lines) == 1 or not whole_rows()
        except StopIteration:
            return
        except csv.Error as error:
            sound, start = False, reader.line_num - len(lines) + 1
            if "field limit" in str(error):
                raise InputError(
                    f"line {start} has a cell of over {csv.field_size_limit():,} characters."
                ) from None
            if (len(lines) > 1 or "end of data" in str(error)) and not whole_rows():
                raise InputError(
                    f"a quote opened on line {start} is not closed. Close it, and double any "
                    'quote inside a cell ("").'
                ) from None
        if sound:
            yield "".join(lines)
        else:
            yield from (_quoted(_loose_cells(line, delimiter), delimiter) for line in lines)
        lines.clear()


def _loose_cells(line: str, delimiter: str) -> list[str]:
    """Quotes are escaped by backslashes, as Spark writes them, or else are part of the text."""
    if '\\"' in line:
        with suppress(csv.Error):
            return next(csv.reader([line], delimiter=delimiter, escapechar="\\", strict=True))
    return line.rstrip("\r\n").split(delimiter)


def _quoted(cells: Sequence[str], delimiter: str) -> str:
    return delimiter.join('"' + cell.replace('"', '""') + '"' for cell in cells)
