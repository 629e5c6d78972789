"""Turns the rows of a sheet or delimited file into records below one header."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.layout import Contents, Layout
from moodlake_lakehouse.formats.limits import MAX_COLUMNS
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.tabular.header import Candidate, Row, is_data
from moodlake_lakehouse.formats.tabular.stacked_headers import read_header

# A row's cells, and its text as delimited text.
Line = tuple[Row, str]


def read_rows(
    first: Sequence[Row], best: Candidate, lines: Iterable[Line], sep: str, options: ReadOptions
) -> Contents:
    """Returns the `lines` below the header. `best` is the header's row among the `first` rows."""
    if len(first[best.index]) > MAX_COLUMNS:
        raise InputError(f"it has over {MAX_COLUMNS:,} columns.")
    header = read_header(first, best.index, options)
    if header.end - header.start == 1 and is_data(first, best, options):
        raise InputError(
            f"it has no header row: row {best.index + 1} looks like data "
            f"({sep.join(first[best.index])[:80]}). Add a row of column names above it. If it is "
            f"the header, name a column with --set sources.{options.source}.columns.FIELD=COLUMN."
        )
    notes = []
    if any("".join(row).strip() for row in first[: header.start]):
        notes.append(f"took row {header.start + 1} for the header, and skipped the rows above it.")
    if header.end - header.start > 1:
        notes.append(f"took rows {header.start + 1} to {header.end} for the header.")
    layout = Layout("csv", _distinct(header.columns), sep, tuple(header.constants.items()))
    below = enumerate(islice(lines, header.end, None), header.end + 1)
    records = _without_repeated_headers(below, first[header.start : header.end], notes)
    return Contents(layout, records, notes)


def quoted(cells: Row, delimiter: str) -> str:
    return delimiter.join('"' + cell.replace('"', '""') + '"' for cell in cells)


def _without_repeated_headers(
    lines: Iterator[tuple[int, Line]], header: Sequence[Row], notes: list[str]
) -> Iterator[str]:
    """Yields each record's text. Files that were joined end to end repeat their header."""
    expected = list(map(_trimmed, header))
    names = set(expected[0]) - {""}
    for number, (cells, text) in lines:
        # Two lookups clear almost every row.
        suspect = len(names) > 1 and not names.isdisjoint(_trimmed(cells[:2]))
        if not suspect or len(names.intersection(_trimmed(cells))) <= max(1, len(names) / 2):
            yield text.rstrip("\r\n") + "\n"
            continue
        found = [cells, *(row for _, (row, _) in islice(lines, len(header) - 1))]
        if list(map(_trimmed, found)) != expected:
            raise InputError(f"row {number} starts another header. Save each table as a file.")
        if not any(note.startswith("skipped the header") for note in notes):
            notes.append(f"skipped the header where it is repeated, first in row {number}.")


def _trimmed(row: Row) -> list[str]:
    # A joined file's byte-order mark lands before its first cell, and outside that cell's quotes.
    cells = [cell.strip('\ufeff" \t') for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _distinct(cells: Row) -> tuple[str, ...]:
    """Names blank and repeated columns by position, so that no cell is lost."""
    names: dict[str, None] = {}
    for position, cell in enumerate(cells):
        name = cell.strip()
        names[name if name and name not in names else f"{name}_c{position}"] = None
    return tuple(names)
