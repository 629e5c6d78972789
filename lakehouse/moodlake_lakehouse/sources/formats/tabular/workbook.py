"""Reads the sheet of an .xlsx workbook whose header fits best."""

from collections.abc import Iterator
from itertools import islice
from typing import IO

import openpyxl

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.layout import Contents
from moodlake_lakehouse.sources.formats.options import ReadOptions
from moodlake_lakehouse.sources.formats.tabular.header import ROWS_SEARCHED, find_header
from moodlake_lakehouse.sources.formats.tabular.rows import quoted, read_rows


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
    lines = ((cells, quoted(cells, ",")) for cells in rows(sheet))
    contents = read_rows(first[sheet], headers[sheet], lines, ",", options)
    if others := ", ".join(name for name in headers if name != sheet):
        note = f"read the sheet {sheet}, not {others}. To load those, save each as a file."
        contents.notes.insert(0, note)
    return contents
