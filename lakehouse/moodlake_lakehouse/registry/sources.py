"""The kinds of input. Importing this is quick: a kind's module is loaded when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from moodlake_lakehouse.ingest.source import Source

# The module that declares each kind, in the order in which the kinds are loaded.
_MODULES = {
    "news": "markets.sources.news",
    "prices": "markets.sources.prices",
    "macro": "markets.sources.macro",
    "trade": "markets.sources.trade",
    "reviews": "reviews.source",
}
KINDS = tuple(_MODULES)


def get_source(kind: str) -> "Source":
    source: Source = import_module(f"moodlake_lakehouse.{_MODULES[kind]}").SOURCE
    return source


def all_sources() -> list["Source"]:
    return list(map(get_source, KINDS))
