"""Which reader a file's name asks for."""

from pathlib import PurePath

from upath import UPath

from moodlake_lakehouse.errors import InputError

FORMATS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".txt": "text",
    ".json": "json",
    ".jsonl": "lines",
    ".ndjson": "lines",
    ".parquet": "parquet",
    ".xlsx": "xlsx",
    ".zip": "zip",
}


class NotDataError(InputError):
    """A .txt or .zip file was read, and gives no table of this source, as a README does not."""


def file_format(path: PurePath | UPath) -> str | None:
    """Returns the reader's name, or None. That of .xls only says how to convert the file."""
    suffix = PurePath(path.name.lower().removesuffix(".gz")).suffix
    return "xls" if suffix == ".xls" else FORMATS.get(suffix)
