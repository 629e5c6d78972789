"""All the tables, in layer order."""

from functools import cache

from moodlake_lakehouse.sources import all_sources
from moodlake_lakehouse.tables import (
    bronze,
    forecasts,
    gold,
    graphs,
    ops,
    partial_results,
    signals,
    silver,
    supply_chain,
    topics,
)
from moodlake_lakehouse.tables.contract import Table


@cache
def all_tables() -> tuple[Table, ...]:
    modules = (silver, signals, graphs, supply_chain, gold, topics, forecasts, ops, partial_results)
    declared = (t for module in modules for t in vars(module).values() if isinstance(t, Table))
    tables, indexes = zip(*((source.table, source.index) for source in all_sources()), strict=True)
    return (*bronze.TABLES.values(), *tables, *declared, *indexes)
