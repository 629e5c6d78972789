"""Reads the sheet of an .xlsx workbook whose header fits best, and others with that header."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import IO

import openpyxl

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import (
    SHEET_COLUMN,
    Contents,
    Layout,
    as_line,
    listed,
    parse_records,
)
from moodlake_lakehouse.formats.delimited import quoted, read_rows
from moodlake_lakehouse.formats.header import ROWS_SEARCHED, find_header
from moodlake_lakehouse.formats.options import ReadOptions, normalize


def read_workbook(stream: IO[bytes], options: ReadOptions) -> Contents:
    book = openpyxl.load_workbook(stream, read_only=True, data_only=True)

    def rows(name: str) -> Iterator[list[str]]:
        book[name].reset_dimensions()  # many programs record them wrongly
        for row in book[name].iter_rows(values_only=True):
            yield ["" if cell is None else str(cell) for cell in row]

    first = {s.title: list(islice(rows(s.title), ROWS_SEARCHED)) for s in book.worksheets}
    headers = {name: found for name in first if (found := find_header(first[name], options))}
    if not headers:
        raise InputError("it is empty.")
    sheet = max(headers, key=lambda n: (headers[n].known_names, headers[n].has_several_cells))

    def names(name: str) -> set[str]:
        return set(map(normalize, first[name][headers[name].index])) - {""}

    def is_alike(name: str) -> bool:
        """Its columns may be in another order, and someone may have added one of their own."""
        odd = names(name) ^ names(sheet)
        return len(odd) <= len(names(sheet)) / 3 and odd.isdisjoint(options.known_names)

    def read_sheet(name: str) -> Contents:
        lines = ((cells, quoted(cells, ",")) for cells in rows(name))
        return read_rows(first[name], headers[name], lines, ",", options)

    alike = list(filter(is_alike, headers))
    contents = _joined({n: read_sheet(n) for n in alike}) if len(alike) > 1 else read_sheet(sheet)
    if others := ", ".join(name for name in headers if name not in alike):
        note = f"read the sheet {listed(alike)}, not {others}. To load those, save each as a file."
        contents.notes.insert(0, note)
    return contents


def _joined(sheets: Mapping[str, Contents]) -> Contents:
    """Returns the sheets as one table, with each record's sheet in a first column."""
    notes = [f"read the sheets {listed(list(sheets))} as one table."]

    spellings: dict[str, str] = {}

    def records() -> Iterator[str]:
        for name, sheet in sheets.items():
            own = {c: spellings.get(normalize(c), c) for c in sheet.layout.columns}
            spellings.update({normalize(c): c for c in own.values()})
            for record in parse_records(sheet):
                if isinstance(record, str):
                    yield as_line(record)
                elif any(record.values()):  # with its sheet's name, a blank row would look faulty
                    yield as_line({SHEET_COLUMN: name} | {own.get(c, c): record[c] for c in record})
            notes.extend(sheet.notes)

    return Contents(Layout("lines"), records(), notes)
