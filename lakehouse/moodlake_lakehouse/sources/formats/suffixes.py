"""Which reader a file's name asks for."""

from pathlib import PurePath

from upath import UPath

from moodlake_lakehouse.errors import InputError

FORMATS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".json": "json",
    ".jsonl": "lines",
    ".ndjson": "lines",
    ".parquet": "parquet",
    ".xlsx": "xlsx",
}


class NotDataError(InputError):
    """A .txt or .zip file holds no table of this source, as a README does not."""


def file_format(path: PurePath | UPath) -> str | None:
    return FORMATS.get(PurePath(path.name.lower().removesuffix(".gz")).suffix)
