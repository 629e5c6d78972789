"""Writes rows as a table, CSV, JSON or xlsx, with users' text made safe for each."""

import csv
import json
import math
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from tabulate import tabulate

from moodlake_jobs.present.wording import printable

Rows = Iterable[Sequence[Any]]


def print_result(
    arguments: Namespace, result: dict[str, Any], describe: Callable[[Any], str]
) -> None:
    """Prints `result` as JSON with --json, and otherwise as `describe` words it."""
    print(json.dumps(result, indent=1, default=str) if arguments.json else describe(result))


def sections(*parts: str) -> str:
    """Joins the non-empty parts with blank lines."""
    return "\n\n".join(filter(None, parts))


def as_table(headers: Sequence[str], rows: Rows, counts: bool = False) -> str:
    """Returns an aligned text table. With `counts`, integers get thousands separators."""
    listed = list(rows)
    numeric = [any(map(_is_number, column)) for column in zip(*listed, strict=True)]
    return tabulate(
        [[_table_cell(cell, counts) for cell in row] for row in listed],
        list(map(printable, headers)),
        disable_numparse=True,
        colalign=["right" if is_numeric else "left" for is_numeric in numeric],
    )


def write_rows(headers: Sequence[str], rows: Rows, form: str, out: TextIO) -> None:
    if form == "table":
        print(as_table(headers, rows), file=out)
    elif form == "json":
        records = [dict(zip(headers, map(_as_json, row), strict=True)) for row in rows]
        print(json.dumps(records, ensure_ascii=False, indent=1), file=out)
    else:
        writer = csv.writer(out, lineterminator="\n")
        writer.writerows(map(_spreadsheet_cell, row) for row in chain([headers], rows))


def write_workbook(headers: Sequence[str], rows: Rows, file: Path) -> None:
    """Writes an xlsx file, in which no text becomes a formula."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"

    def as_text(value: str) -> Any:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub(" ", value))
        cell.data_type = "s"
        return cell

    with file.open("wb") as out:  # first, so that a bad path fails at once
        for row in chain([headers], rows):
            sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
        workbook.save(out)


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | float | Decimal) and not isinstance(cell, bool)


def _as_json(cell: Any) -> Any:
    """Converts a cell to JSON's types."""
    match cell:
        case dict():
            return {str(key): _as_json(value) for key, value in cell.items()}
        case list():
            return list(map(_as_json, cell))
        case date():
            return cell.isoformat()
        case float() | Decimal():
            return float(cell) if math.isfinite(cell) else None
        case None | str() | int():
            return cell
    return str(cell)


def _text(cell: Any) -> str:
    plain = _as_json(cell)
    if plain is None:
        return ""
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def _table_cell(cell: Any, counts: bool) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}" if abs(cell) >= 100 else f"{cell:.4g}"
    if isinstance(cell, datetime):
        return f"{cell:%Y-%m-%d %H:%M:%S}"
    return f"{cell:,}" if counts and _is_number(cell) else printable(_text(cell))


def _spreadsheet_cell(cell: Any) -> str:
    """Returns a CSV cell, with an apostrophe before text that would run as a formula."""
    formula = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if formula else _text(cell)
