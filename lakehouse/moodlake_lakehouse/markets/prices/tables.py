"""Each session's return."""

from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, Column, Table

RETURNS = Table(
    "silver.returns",
    "Each ticker's return in every session of its exchange, from its first close to its last",
    (
        Column("ticker", "string", "Its series in silver.prices"),
        Column("date", "date", "The session"),
        Column("exchange", "string", "Whose sessions it has, as an ISO 10383 code", required=True),
        Column("close", "double", "The session's own close, if it has one", bounds=NOT_NEGATIVE),
        Column("change_pct", "double", "Since the close of the session before, in percent"),
        Column("reason", "string", "Why change_pct is null: first, gap, not_daily or split"),
    ),
    key=("ticker", "date"),
    cluster_by=("ticker", "date"),
)
