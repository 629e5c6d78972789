"""trade"""

from moodlake_lakehouse.tables.contract import NOT_NEGATIVE, Column, Table
from moodlake_lakehouse.tables.silver import SOURCE_FILE

TRADE = Table(
    "silver.trade",
    "What each country exports, in the files' own words",
    (
        Column("trade_id", "string", "Hash of the country, commodities, year and any partner"),
        Column("country", "string", "The exporter", required=True),
        Column("code", "string", "Its ISO code, if the file has it"),
        Column("commodities", "array<string>", "From a column, or else the file's name", True),
        Column("year", "int", "From a column, or else the file's name"),
        Column("value", "double", "Of the exports, if the file has it", bounds=NOT_NEGATIVE),
        SOURCE_FILE,
    ),
    key=("trade_id",),
)
