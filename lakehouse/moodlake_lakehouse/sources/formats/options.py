"""What a reader is told about the file that it opens."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field


def normalize(name: str) -> str:
    """Returns one spelling for `Adj Close`, `adjClose` and `5. adj_close`."""
    return re.sub(r"^\s*\d+\.\s|[\W_]", "", name.casefold())


@dataclass(frozen=True)
class Wide:
    """The fields of a source whose tables may have a column for each series, or for each year."""

    name: str  # says which series a value belongs to
    time: str
    value: str


@dataclass(frozen=True)
class ReadOptions:
    source: str  # the kind, for naming its settings in messages
    # By field, the usual names of its column. They mark the header, and a document's records.
    aliases: Mapping[str, tuple[str, ...]]
    columns: Mapping[str, str] = field(default_factory=dict)  # the user's choices, by field
    encoding: str = "utf-8"
    wide: Wide | None = None

    @property
    def known_names(self) -> frozenset[str]:
        aliases = (alias for names in self.aliases.values() for alias in names)
        return frozenset(map(normalize, (*aliases, *self.columns.values())))
