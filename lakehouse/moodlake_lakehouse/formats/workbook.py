"""Reads the sheet of an .xlsx workbook whose header fits best, and others with that header."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import IO

import openpyxl

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import SHEET_COLUMN, Contents, listed
from moodlake_lakehouse.formats.delimited import quoted, read_rows
from moodlake_lakehouse.formats.header import ROWS_SEARCHED, find_header
from moodlake_lakehouse.formats.options import ReadOptions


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

    def column_names(name: str) -> dict[int, str]:
        cells = enumerate(first[name][headers[name].index])
        return {position: cell.strip() for position, cell in cells if cell.strip()}

    def read_sheet(name: str) -> Contents:
        lines = ((cells, quoted(cells, ",")) for cells in rows(name))
        return read_rows(first[name], headers[name], lines, ",", options)

    alike = [name for name in headers if column_names(name) == column_names(sheet)]
    contents = _joined({n: read_sheet(n) for n in alike}) if len(alike) > 1 else read_sheet(sheet)
    if others := ", ".join(name for name in headers if name not in alike):
        note = f"read the sheet {listed(alike)}, not {others}. To load those, save each as a file."
        contents.notes.insert(0, note)
    return contents


def _joined(sheets: Mapping[str, Contents]) -> Contents:
    """Returns the sheets as one table, with each record's sheet in a first column."""
    notes = [f"read the sheets {listed(list(sheets))} as one table."]

    def records() -> Iterator[str]:
        for name, sheet in sheets.items():
            for text in sheet.parts:
                if text.strip('", \n'):  # with its sheet's name, a blank row would look faulty
                    yield f"{quoted([name], ',')},{text}"
            notes.extend(sheet.notes)

    widest = max((sheet.layout for sheet in sheets.values()), key=lambda each: len(each.columns))
    return Contents(replace(widest, columns=(SHEET_COLUMN, *widest.columns)), records(), notes)
