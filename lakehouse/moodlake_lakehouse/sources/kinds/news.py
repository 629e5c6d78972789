"""news"""

from moodlake_lakehouse.tables.contract import Column, Table
from moodlake_lakehouse.tables.silver import SOURCE_FILE

ARTICLES = Table(
    "silver.articles",
    "News articles and headlines",
    (
        Column("article_id", "string", "Hash of the title, time and body"),
        Column("published_at", "timestamp", "00:00 UTC if only the date is known", required=True),
        Column("has_time", "boolean", "Whether the time of day is known", required=True),
        Column("session_date", "date", "The first market close after publication", required=True),
        Column("title", "string", "The headline", required=True),
        Column("body", "string", "The text or description, if any"),
        SOURCE_FILE,
        Column("tickers", "array<string>", "The feed's own tags, if it has a ticker column"),
    ),
    key=("article_id",),
)
