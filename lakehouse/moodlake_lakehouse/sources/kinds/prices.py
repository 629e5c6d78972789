"""prices"""

from moodlake_lakehouse.tables.contract import NOT_NEGATIVE, Column, Table
from moodlake_lakehouse.tables.silver import SOURCE_FILE

PRICES = Table(
    "silver.prices",
    "Daily closes",
    (
        Column("ticker", "string", "From a ticker column, or else the file's name"),
        Column("date", "date", "The trading day"),
        Column("close", "double", "Adjusted where the file has it", True, NOT_NEGATIVE),
        SOURCE_FILE,
    ),
    key=("ticker", "date"),
)
