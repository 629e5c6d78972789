"""macro"""

from moodlake_lakehouse.tables.contract import Column, Table
from moodlake_lakehouse.tables.silver import SOURCE_FILE

MACRO = Table(
    "silver.macro",
    "Economic series. A value is dated by its period, not its release: lag it before use",
    (
        Column("series", "string", "From a series column, or else the value column's name"),
        Column("date", "date", "The period observed"),
        Column("value", "double", "The observation", required=True),
        SOURCE_FILE,
    ),
    key=("series", "date"),
)
