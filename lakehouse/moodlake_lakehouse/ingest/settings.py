"""The settings under `sources.<kind>` that several kinds share."""

import codecs
from typing import Any, ClassVar, Literal

from pydantic import field_validator

from moodlake_lakehouse.ingest.reading.fields import Schema
from moodlake_lakehouse.settings_section import Names, Section

_NOT_PART_OF_A_READING = {"paths", "encoding", "apply_to"}


class SourceSettings(Section):
    file_schema: ClassVar[Schema]

    paths: Names = []
    """Files, folders, globs or tables; {date} is a day of --interval. The flag replaces them."""
    encoding: str = "utf-8"
    """Of this run's text files, such as cp1251. With utf-8, Excel's encodings are detected too."""
    columns: dict[str, str | None] = {}
    """Field: column, where the one that is chosen is wrong; or null, to leave the field empty."""
    updates: Literal["append", "replace"] | None = None
    """What a file's new version does to its old rows. By default only clear edits replace any."""
    apply_to: Literal["all", "given"] = "all"
    """Whether these settings are for all files in the lake, or only those given to this run."""

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f"{name} is not an encoding") from None
        return codecs.lookup(name).name

    @field_validator("columns")
    @classmethod
    def _known_fields(cls, columns: dict[str, str | None]) -> dict[str, str | None]:
        if unknown := columns.keys() - cls.file_schema.fields.keys():
            raise ValueError(f"{min(unknown)} is not one of {', '.join(cls.file_schema.fields)}")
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
