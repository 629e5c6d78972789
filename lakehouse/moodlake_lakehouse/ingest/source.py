"""How a kind of input is declared. Its flag, settings, tables, stages and docs follow from this."""

import codecs
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

import pydantic
from pyspark.sql import Column, DataFrame

from moodlake_lakehouse.formats.options import ReadOptions, Wide
from moodlake_lakehouse.ingest.reading.conventions import Convention, Reading
from moodlake_lakehouse.ingest.reading.fields import Schema, further_fields
from moodlake_lakehouse.ingest.silver.batch import Batch
from moodlake_lakehouse.ingest.silver.row_rules import RowRule
from moodlake_lakehouse.ingest.tables import bronze_table, index_table
from moodlake_lakehouse.settings_section import Names, Section
from moodlake_lakehouse.storage.contract import Table

_NOT_PART_OF_A_READING = {"paths", "encoding", "apply_to"}


# The settings under `sources.<kind>` that several kinds share.
class SourceSettings(Section):
    file_schema: ClassVar[Schema]

    paths: Names = pydantic.Field(default=[])
    """Files, folders, globs or tables; {date} is a day of --interval. The flag replaces them."""
    encoding: str = "utf-8"
    """Of this run's text files, such as cp1251. With utf-8, any other is detected too."""
    columns: dict[str, str | None] = pydantic.Field(default={})
    """Field: column, where the one that is chosen is wrong; or null, to leave the field empty."""
    updates: Literal["append", "replace"] | None = None
    """What a file's new version does to its old rows. By default only clear edits replace any."""
    apply_to: Literal["all", "given"] = "all"
    """Whether these settings are for all files in the lake, or only those given to this run."""

    @pydantic.field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f"{name} is not an encoding") from None
        return codecs.lookup(name).name

    @pydantic.field_validator("columns")
    @classmethod
    def _known_fields(cls, columns: dict[str, str | None]) -> dict[str, str | None]:
        fields, further = cls.file_schema.fields, further_fields(cls.file_schema.continued, columns)
        if unknown := columns.keys() - {*fields, *further}:
            raise ValueError(f"{min(unknown)} is not one of {', '.join(fields)}")
        return columns

    def explicit(self) -> dict[str, Any]:
        """Returns the settings of a reading that the user gave, even if at their defaults."""
        return self.model_dump(mode="json", exclude_unset=True, exclude=_NOT_PART_OF_A_READING)


class DatedSettings(SourceSettings):
    day_first: bool | None = None
    """Whether 03/04/2021 is 3 April. By default, each file's other dates decide."""


class NumericSettings(SourceSettings):
    decimal: Literal["point", "comma"] | None = None
    """point or comma, for a file whose numbers do not tell."""


@dataclass(frozen=True)
class Source:
    name: str
    table: Table  # in silver. Rows that share its key are duplicates
    schema: Schema
    settings: type[SourceSettings]
    parse: Callable[[Batch], DataFrame]  # adds the table's columns, and those that the rules test
    # Does the same for `inspect`, to rows that hold each field's value. It may refuse the file.
    preview: Callable[[list[dict[str, Any]], Reading], None]
    rules: Sequence[RowRule]
    # What is decided once for each file. Each becomes a column of the batch.
    conventions: Mapping[str, Convention] = field(default_factory=dict)
    shared_settings: tuple[str, ...] = ()  # other config keys that change its table
    wide: Wide | None = None
    # Given which rows are valid and current, marks those that another row already counts.
    covered: Callable[[Column], Column] | None = None
    # Given every file's reading, decides what no file shows alone. Returns notes, by file.
    compare_files: Callable[[Sequence[Reading]], list[tuple[str, str]]] | None = None
    # Given the classified rows and the ids of the new loads, returns warnings or refuses a file.
    check: Callable[[DataFrame, Sequence[int]], list[str]] | None = None
    # Adds a key that depends on other rows. It runs after the rules, so that less is shuffled.
    add_key: Callable[[DataFrame], DataFrame] | None = None
    # Only records that agree in these parsed columns are compared. By default, all of them are.
    group_by: tuple[str, ...] = ()
    # The fields that `parse` asks `Batch.has` about. The first file with one changes every row.
    shared_fields: tuple[str, ...] = ()
    tombstones: Table | None = None  # of its erased records, if they can be erased one by one
    revision: int = 1  # raise it when the table's rows change, and existing lakes are rebuilt

    @property
    def bronze(self) -> Table:
        return bronze_table(self.name)

    @property
    def index(self) -> Table:
        return index_table(self.name, self.table)

    def read_options(self, settings: SourceSettings) -> ReadOptions:
        aliases = {
            name: each.aliases for name, each in self.schema.fields.items() if not each.minor
        }
        columns = {name: column for name, column in settings.columns.items() if column}
        return ReadOptions(self.name, aliases, columns, settings.encoding, self.wide)
