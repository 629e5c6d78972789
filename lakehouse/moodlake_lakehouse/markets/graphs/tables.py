"""Gold: the co-occurrence graphs, and how their pairs' prices moved."""

from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, Column, Table, count

_MONTH = Column("month", "date", "The first day of the sessions' month, or other period")
_PAIR = (
    Column("ticker_1", "string", "The first company: as given, or in alphabetical order"),
    Column("ticker_2", "string", "The second company"),
)

COOCCURRENCE_EDGES = Table(
    "gold.cooccurrence_edges",
    "Pairs of companies in the news with the same emotion in the same session (Algorithm 1)",
    (
        _MONTH,
        Column("ticker_1", "string", "The first company, in alphabetical order"),
        Column("ticker_2", "string", "The second company"),
        count("weight", "Times they co-occurred, at most once per session and emotion"),
        count("distinct_emotions", "Different emotions they shared"),
        Column(
            "lift", "double", "Weight divided by the weight expected by chance", True, NOT_NEGATIVE
        ),
        Column(
            "kept",
            "boolean",
            "Weight / the period's largest weight is above cooccurrence.threshold",
            True,
        ),
        Column("period_end", "date", "The last day of the period"),
        Column(
            "p_value",
            "double",
            "Probability of at least this weight by chance; uncorrected",
            bounds=SHARE,
        ),
        Column("is_new", "boolean", "Kept, and not kept in the period before"),
        Column("missed_by_all_time", "boolean", "Kept, but not by one graph of all the news"),
    ),
    key=("month", "ticker_1", "ticker_2"),
)

COOCCURRENCE_HEADLINES = Table(
    "gold.cooccurrence_headlines",
    "The news behind each kept edge: its first 100 shared sessions and emotions",
    (
        _MONTH,
        Column("ticker_1", "string", "The first company, in alphabetical order"),
        Column("ticker_2", "string", "The second company"),
        Column("session_date", "date", "The session"),
        Column("emotion", "string", "The emotion that they shared in it"),
        Column("headline_1", "string", "A headline about ticker_1 with that emotion", True),
        Column("headline_2", "string", "A headline about ticker_2, possibly the same one", True),
    ),
    key=("month", "ticker_1", "ticker_2", "session_date", "emotion"),
)

COOCCURRENCE_NODES = Table(
    "gold.cooccurrence_nodes",
    "The companies of each period's graph of kept edges",
    (
        _MONTH,
        Column("ticker", "string", "The company"),
        count("degree", "Its kept edges"),
        Column("pagerank", "double", "Unweighted PageRank; sums to 1 in each period", True, SHARE),
        Column("community", "string", "The first ticker of its community", True),
    ),
    key=("month", "ticker"),
)

CO_MOVEMENT = Table(
    "gold.co_movement",
    "Days on which either stock of a pair moved more than co_movement.move_pct (Table 5)",
    (
        *_PAIR,
        Column("date", "date", "The trading day"),
        Column("change_1_pct", "double", "ticker_1's change since the previous close", True),
        Column(
            "change_2_pct", "double", "ticker_2's change since the previous close", required=True
        ),
        Column("moved_together", "boolean", "Both rose, or both fell", required=True),
    ),
    key=("ticker_1", "ticker_2", "date"),
)

CO_MOVEMENT_RATES = Table(
    "gold.co_movement_rates",
    "How often each pair moved together in each period, beside all the other pairs",
    (
        _MONTH,
        *_PAIR,
        count("events", "Days with a large move: the pair's rows in gold.co_movement"),
        count("together", "Those days on which both moved the same way"),
        Column("rate", "double", "together / events", bounds=SHARE),
        count("control_events", "The events of all other pairs, on the same dates"),
        Column("control_rate", "double", "The share of those that moved together", bounds=SHARE),
    ),
    key=("month", "ticker_1", "ticker_2"),
)
