"""The lists of all sources and all tables.

Importing this is quick, since the modules that declare them are loaded only when asked for.
"""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from moodlake_lakehouse.errors import InputError

if TYPE_CHECKING:
    from upath import UPath

    from moodlake_lakehouse.ingest.bronze.discovery import SourceFile
    from moodlake_lakehouse.ingest.source import Source
    from moodlake_lakehouse.storage.contract import Table
    from moodlake_lakehouse.storage.lake import Lake

# The module that declares each kind of input, in the order in which the kinds are loaded.
_SOURCE_MODULES = {
    "news": "markets.sources.news",
    "prices": "markets.sources.prices",
    "macro": "markets.sources.macro",
    "trade": "markets.sources.trade",
    "reviews": "reviews.source",
}
KINDS = tuple(_SOURCE_MODULES)

# The modules that declare the other tables: the bookkeeping, and then each side's features.
_TABLE_MODULES = (
    "storage.ops",
    "ingest.tables",
    "markets.news.tables",
    "markets.prices",
    "markets.companies",
    "markets.sectors",
    "markets.signals",
    "markets.graphs",
    "markets.supply_chain.tables",
    "markets.graph_features",
    "markets.forecast",
    "reviews.aspects",
    "reviews.fcm.tables",
    "reviews.topics.trends",
    "reviews.topics.themes",
    "reviews.topics.issues",
    "reviews.former_ids",
)
_LAYERS = ("bronze", "silver", "gold", "ops")


def get_source(kind: str) -> "Source":
    source: Source = import_module(f"moodlake_lakehouse.{_SOURCE_MODULES[kind]}").SOURCE
    return source


def all_sources() -> list["Source"]:
    return list(map(get_source, KINDS))


@cache
def all_tables() -> tuple["Table", ...]:
    """Returns the tables layer by layer, in the order that `status` and the manual use."""
    from moodlake_lakehouse.storage.contract import Table

    sources = all_sources()
    tables = [table for source in sources for table in (source.bronze, source.table)]
    for name in _TABLE_MODULES:
        module = import_module(f"moodlake_lakehouse.{name}")
        tables += [each for each in vars(module).values() if isinstance(each, Table)]
    tables += [source.index for source in sources]
    return tuple(sorted(tables, key=lambda table: _LAYERS.index(table.name.partition(".")[0])))


def existing_tables(lake: "Lake") -> list["Table"]:
    return [table for table in all_tables() if lake.exists(table)]


def require_tables(lake: "Lake") -> list["Table"]:
    """Returns the lake's tables. Raises InputError if it has none."""
    if not (tables := existing_tables(lake)):
        raise InputError(f"There is no lake at {lake}. Create one with `moodlake run`.")
    return tables


def check_format(lake: "Lake") -> list["Table"]:
    """Returns the tables to migrate. Raises InputError for a foreign or newer one."""
    from moodlake_lakehouse.storage.contract import FORMAT

    return [table for table in existing_tables(lake) if lake.format_of(table) < FORMAT]


def find_files(
    patterns: Iterable[str], if_present: Iterable[str] = ()
) -> tuple[list["SourceFile"], list["UPath"]]:
    """Returns the readable files and tables in path order, and the files of other kinds.

    Files that a lake itself wrote are left out.
    """
    from moodlake_lakehouse.ingest.bronze.discovery import discover

    lake_folders = {table.name for table in all_tables()} | {f"pulled.{kind}" for kind in KINDS}
    return discover(patterns, if_present, lake_folders)
