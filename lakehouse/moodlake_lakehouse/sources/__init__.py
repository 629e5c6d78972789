"""The kinds of input. Importing this is quick: a kind's module is loaded when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from moodlake_lakehouse.sources.declaration import Source

# The modules of `kinds`, in the order in which they are loaded.
KINDS = ("news", "prices", "macro", "trade", "reviews")


def get_source(kind: str) -> "Source":
    source: Source = import_module(f"{__name__}.kinds.{kind}").SOURCE
    return source


def all_sources() -> list["Source"]:
    return list(map(get_source, KINDS))
