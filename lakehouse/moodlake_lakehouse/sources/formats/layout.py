"""What a reader returns: a file's records, and how Spark is to read them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Layout:
    """How Spark reads a staged copy. Files with equal layouts are read together."""

    format: str  # csv, lines or parquet
    columns: tuple[str, ...] = ()
    delimiter: str = ","
    constants: tuple[tuple[str, str], ...] = ()  # for each record that has no such column
    schema: str = ""
    notes: tuple[str, ...] = field(default=(), compare=False)  # the reader's guesses, for the user


@dataclass(frozen=True)
class Contents:
    layout: Layout
    # Read on demand. For csv and lines, each record's text with its newline; else Arrow tables.
    parts: Iterator[Any]

    def with_notes(self, *notes: str) -> "Contents":
        return replace(self, layout=replace(self.layout, notes=(*notes, *self.layout.notes)))

    def with_constants(self, constants: dict[str, str]) -> "Contents":
        """Returns these contents with each constant whose name is not yet taken."""
        taken = {*self.layout.columns, *dict(self.layout.constants)}
        added = (pair for pair in constants.items() if pair[0] not in taken)
        return replace(
            self, layout=replace(self.layout, constants=(*self.layout.constants, *added))
        )
