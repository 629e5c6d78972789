"""All the tables, in layer order."""

from functools import cache
from importlib import import_module

from moodlake_lakehouse.registry import bronze
from moodlake_lakehouse.registry.sources import all_sources
from moodlake_lakehouse.storage.contract import Table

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
    tables = list(bronze.TABLES.values())
    for source in all_sources():
        tables += [source.table, source.index]
    for name in _MODULES:
        module = import_module(f"moodlake_lakehouse.{name}")
        tables += [each for each in vars(module).values() if isinstance(each, Table)]
    return tuple(sorted(tables, key=lambda table: _LAYERS.index(table.name.partition(".")[0])))
