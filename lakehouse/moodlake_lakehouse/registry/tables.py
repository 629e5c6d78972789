"""All the declared tables, and which of them a lake has."""

from functools import cache
from importlib import import_module

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.registry.sources import all_sources
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import FORMAT, Lake

_MODULES = (
    "ingest.tables",
    "markets.prices",
    "markets.news.tables",
    "markets.sectors",
    "markets.signals",
    "markets.graphs.tables",
    "markets.supply_chain.tables",
    "markets.forecast",
    "reviews.former_ids",
    "reviews.aspects",
    "reviews.topics.tables",
    "reviews.fcm.tables",
    "storage.ops",
)
_LAYERS = ("bronze", "silver", "gold", "ops")


@cache
def all_tables() -> tuple[Table, ...]:
    """Returns the tables in layer order."""
    tables = []
    for source in all_sources():
        tables += [source.bronze, source.table, source.index]
    for name in _MODULES:
        module = import_module(f"moodlake_lakehouse.{name}")
        tables += [each for each in vars(module).values() if isinstance(each, Table)]
    return tuple(sorted(tables, key=lambda table: _LAYERS.index(table.name.partition(".")[0])))


def existing_tables(lake: Lake) -> list[Table]:
    return [table for table in all_tables() if lake.exists(table)]


def require_tables(lake: Lake) -> list[Table]:
    """Returns the lake's tables. Raises InputError if it has none."""
    if not (tables := existing_tables(lake)):
        raise InputError(f"There is no lake at {lake}. Create one with `moodlake run`.")
    return tables


def check_format(lake: Lake) -> list[Table]:
    """Returns the tables to migrate. Raises InputError for a foreign or newer one."""
    return [table for table in existing_tables(lake) if lake.format_of(table) < FORMAT]
