"""Reads the texts of a small file of reviews, for the commands that use no lake."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions, normalize
from moodlake_lakehouse.formats.small_files import read_lines, read_small_file
from moodlake_lakehouse.reviews.source.schema import SCHEMA


@dataclass(frozen=True)
class ReviewTable:
    records: list[dict[str, str]]
    columns: list[str]
    text_column: str

    @property
    def texts(self) -> list[str]:
        return [record.get(self.text_column, "") for record in self.records]


def read_texts(path: Path, config: Config) -> list[str]:
    """Returns the lines of a .txt file, or the text column of any other."""
    if path.suffix.lower() == ".txt":
        return read_lines(path, read_options(config))
    return read_table(path, config).texts


def read_table(path: Path, config: Config, label_names: Sequence[str] = ()) -> ReviewTable:
    options = read_options(config, label_names)
    records = read_small_file(path, options)
    columns = list(dict.fromkeys(column for record in records for column in record))
    for name in map(normalize, options.aliases["text"]):
        if found := [column for column in columns if normalize(column) == name]:
            return ReviewTable(records, columns, found[0])
    raise InputError(
        f"{path}: no column for text among {', '.join(columns[:30]) or 'its records'}. "
        "Name it with --set sources.reviews.columns.text=COLUMN"
    )


def read_options(config: Config, label_names: Sequence[str] = ()) -> ReadOptions:
    source = config.sources.reviews
    aliases = [named] if (named := source.columns.get("text")) else SCHEMA.fields["text"].aliases
    names = {"text": tuple(aliases), "labels": tuple(label_names)}
    return ReadOptions("reviews", names, encoding=source.encoding)
