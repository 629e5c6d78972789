"""Which reader a file's name asks for."""

from pathlib import PurePath

from upath import UPath

FORMATS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".json": "json",
    ".jsonl": "lines",
    ".ndjson": "lines",
    ".parquet": "parquet",
    ".xlsx": "xlsx",
}


def file_format(path: PurePath | UPath) -> str | None:
    return FORMATS.get(PurePath(path.name.lower().removesuffix(".gz")).suffix)
