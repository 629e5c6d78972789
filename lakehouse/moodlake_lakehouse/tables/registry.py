"""All the tables, in layer order."""

from moodlake_lakehouse.tables import bronze, forecasts, gold, graphs, ops, silver, supply_chain
from moodlake_lakehouse.tables.contract import Table

TABLES: tuple[Table, ...] = (
    *bronze.TABLES.values(),
    *(
        table
        for layer in (silver, graphs, supply_chain, gold, forecasts, ops)
        for table in vars(layer).values()
        if isinstance(table, Table)
    ),
)
