"""All the tables, in layer order."""

from moodlake_lakehouse.sources.kinds.macro import MACRO
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.sources.kinds.trade import TRADE
from moodlake_lakehouse.tables import bronze, forecasts, gold, graphs, ops, silver, supply_chain
from moodlake_lakehouse.tables.contract import Table

TABLES: tuple[Table, ...] = (
    *bronze.TABLES.values(),
    ARTICLES,
    PRICES,
    MACRO,
    TRADE,
    REVIEWS,
    *(
        table
        for layer in (silver, graphs, supply_chain, gold, forecasts, ops)
        for table in vars(layer).values()
        if isinstance(table, Table)
    ),
)
