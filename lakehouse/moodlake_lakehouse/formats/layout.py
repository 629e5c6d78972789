"""What a reader returns: a file's records, and how Spark is to read them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Layout:
    """How Spark reads a staged copy. Files with equal layouts are read together."""

    format: str  # csv, lines or parquet
    columns: tuple[str, ...] = ()  # empty for JSON, whose records name their own
    delimiter: str = ","
    constants: tuple[tuple[str, str], ...] = ()  # for each record that has no such column
    schema: str = ""
    notes: tuple[str, ...] = field(default=(), compare=False)  # the reader's guesses, for the user


@dataclass
class Contents:
    layout: Layout
    # Read on demand. For csv and lines, each record's text with its newline; else Arrow tables.
    parts: Iterator[Any]
    notes: list[str] = field(default_factory=list)  # it may grow while the parts are read

    def add_constants(self, constants: Mapping[str, str]) -> None:
        """Adds each constant whose name is not yet taken."""
        taken = {*self.layout.columns, *dict(self.layout.constants)}
        added = (pair for pair in constants.items() if pair[0] not in taken)
        self.layout = replace(self.layout, constants=(*self.layout.constants, *added))

    def layout_with_notes(self) -> Layout:
        return replace(self.layout, notes=tuple(dict.fromkeys(self.notes)))


def listed(names: list[str], most: int = 6) -> str:
    """Returns the first few names for a message, as in `a, b and 3 more`."""
    rest = len(names) - most
    return ", ".join(name[:60] for name in names[:most]) + f" and {rest:,} more" * (rest > 0)
