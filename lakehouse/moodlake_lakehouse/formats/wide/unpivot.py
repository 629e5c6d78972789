"""Turns a wide table of any format into one record a value."""

from collections.abc import Iterator

from moodlake_lakehouse.formats.layout import Contents, Layout
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.records import as_line, column_names, parse_records, peek
from moodlake_lakehouse.formats.wide.by_period import month_columns, period_columns
from moodlake_lakehouse.formats.wide.by_series import series_columns, ticker_columns
from moodlake_lakehouse.formats.wide.table import Table, Unpivot


def unpivot(contents: Contents, file_name: str, options: ReadOptions) -> Contents:
    """Returns the contents unpivoted if they are a wide table, and else as they are."""
    wide = options.wide
    if not wide or options.column_for(wide.value, contents.layout.columns):
        return contents
    records = peek(contents)
    table = Table(file_name, column_names(contents, records), records, wide, options)
    if table.column_for(wide.value):
        return contents
    found = find_unpivot(table)
    if not found:
        return contents
    contents.notes.append(unpivot_note(found))
    return Contents(Layout("lines"), _lines(contents, found), contents.notes)


def find_unpivot(table: Table) -> Unpivot | None:
    finders = (period_columns, month_columns, ticker_columns, series_columns)
    return next(filter(None, (find(table) for find in finders)), None)


def unpivot_note(found: Unpivot) -> str:
    return f"unpivoted it to one record a value, as it has {found.description}."


def _lines(contents: Contents, found: Unpivot) -> Iterator[str]:
    for record in parse_records(contents):
        yield from map(as_line, found.split(record) if isinstance(record, dict) else [record])
