"""Tells data from the READMEs and metadata that share its folder or zip."""

from moodlake_lakehouse.formats.json_files.values import fields_of
from moodlake_lakehouse.formats.layout import Contents, listed
from moodlake_lakehouse.formats.options import ReadOptions, normalize
from moodlake_lakehouse.formats.records import Record, column_names, peek
from moodlake_lakehouse.formats.suffixes import NotDataError


def require_data(contents: Contents, options: ReadOptions, may_be_prose: bool) -> frozenset[str]:
    """Returns the names that files of one shape share, or refuses a table of something else."""
    records = peek(contents, 50)
    columns = column_names(contents, records)
    questions = dict.fromkeys(column.partition(": ")[0] for column in columns)  # Qualtrics' Q2
    fields = fields_of([dict.fromkeys(columns) | questions], options)
    own = contents.layout.columns
    lone_series = options.wide and options.wide.time in fields and len(own) == 2
    if not (options.are_records(fields) or len(fields) > 2 or lone_series):
        raise NotDataError(
            f"its columns would be {listed(list(own) or columns) or 'none'}. If it is data, name "
            f"them with --set sources.{options.source}.columns.FIELD=COLUMN, or load it as a .csv "
            "or .json file."
        )
    if may_be_prose and contents.layout.format == "csv" and _is_prose(own, records, options):
        raise NotDataError("its lines are not rows. If it is data, load it as a .csv file.")
    return frozenset(own or fields)


def _is_prose(columns: tuple[str, ...], records: list[Record], options: ReadOptions) -> bool:
    """Returns whether the header is only a heading, or a sentence that lists column names."""
    if len(columns) == 1:
        return normalize(columns[0]) not in map(normalize, options.columns.values())
    filled = [sum(bool(record[name]) for name in columns) for record in records]
    rows = sum(count > max(1, len(columns) / 4) for count in filled)
    return rows <= sum(map(bool, filled)) * 0.6
