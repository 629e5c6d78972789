"""Gold: supply-chain events, the knowledge graph, and the economic series joined to them."""

from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, Column, Table, count

_EVENT = (
    Column("event_id", "string", "Its first session, issue and place"),
    Column("issue", "string", "Such as trade war or natural disaster", required=True),
    Column("country", "string", "Null if its news names only a commodity"),
    Column("session_date", "date", "The first close after its first article", required=True),
)

IMPACT_SESSIONS = (1, 5, 20)
_PATH = (
    Column("commodity", "string", "The commodity on the path, if any"),
    Column("path", "string", "The heaviest, as exporter > commodity > industry > ticker", True),
    Column("direction", "string", "up if the company should gain by it, and else down", True),
    Column("weight", "double", "The company's exposure times the country's share", True, SHARE),
)

MACRO_AS_KNOWN = Table(
    "gold.macro_as_known",
    "The latest value of each economic series that had been released by each session",
    (
        Column("series", "string", "The series, in silver.macro"),
        Column("session_date", "date", "Joins to gold.sector_features"),
        Column("value", "double", "As the file has it, with any later revisions", required=True),
        Column("period", "date", "The value's date in silver.macro", required=True),
        Column("known_from", "date", "The end of its period, plus the release lag", required=True),
    ),
    key=("series", "session_date"),
)

EVENTS = Table(
    "gold.supply_chain_events",
    "Events: consecutive news of one kind of disruption in one place",
    (
        *_EVENT,
        Column("commodity", "string", "Most often called disrupted, if by 30% of its articles"),
        Column("commodities", "array<string>", "All that they call so, most frequent first"),
        Column("last_session", "date", "The session of its last article so far"),
        count("articles", "Its articles, without repeats"),
        Column(
            "emotion_magnitude",
            "bigint",
            "Articles labelled fear; null if any has no label",
            bounds=NOT_NEGATIVE,
        ),
        Column("article_id", "string", "Its first article"),
        Column("headline", "string", "That article's title"),
        Column("macro", "map<string,double>", "Each economic series as known on session_date"),
        count("first_articles", "Its articles on session_date"),
        Column("first_commodities", "array<string>", "The commodities known on session_date"),
    ),
    key=("event_id",),
)

EVENT_IMPACTS = Table(
    "gold.event_impacts",
    "Each company that an event reaches in the knowledge graph, and what its price then did",
    (
        *_EVENT,
        Column("ticker", "string", "The company"),
        Column("sector", "string", "Its sector"),
        *_PATH,
        Column("named", "boolean", "The first session's news names the commodity"),
        *(
            Column(f"abnormal_{n}_pct", "double", f"Its abnormal return by session {n}, in percent")
            for n in IMPACT_SESSIONS
        ),
        Column(
            "horizon", "int", "Sessions to the drop, from 1; null with no return", bounds=(1, None)
        ),
        Column(
            "censored", "boolean", "No drop came within max_horizon, or before the returns stop"
        ),
        Column("drop_date", "date", "The day of the drop"),
        Column("drop_pct", "double", "The drop, in percent"),
        Column("base_rate", "double", "Share of the company's sessions with a drop", bounds=SHARE),
        Column("base_horizon", "double", "The company's mean horizon from any session"),
    ),
    key=("event_id", "ticker"),
)

COMPANY_EXPOSURES = Table(
    "gold.company_exposures",
    "What a disruption of each country or commodity would do to each company. Assumed, not fitted",
    (
        Column("kind", "string", "country or commodity"),
        Column("name", "string", "Its name"),
        Column("ticker", "string", "The company"),
        *_PATH,
    ),
    key=("kind", "name", "ticker"),
)

KNOWLEDGE_NODES = Table(
    "gold.knowledge_nodes",
    "The vertices of the knowledge graph",
    (
        Column("id", "string", "kind:name"),
        Column("kind", "string", "event, issue, country, commodity, sector or company", True),
        Column("name", "string", "The name; event_id for an event, and ticker for a company", True),
    ),
    key=("id",),
)

KNOWLEDGE_EDGES = Table(
    "gold.knowledge_edges",
    "The edges of the knowledge graph",
    (
        Column("src", "string", "The source node's id"),
        Column("dst", "string", "The target node's id"),
        Column(
            "relation",
            "string",
            "is, occurs in, disrupts, supplies, feeds, affects, belongs to, or precedes a drop of",
        ),
        Column("weight", "double", "A share of exports, a signed exposure, or a drop's horizon"),
    ),
    key=("src", "relation", "dst"),
)

EVENT_REPORTS = Table(
    "ops.event_reports",
    "The articles about an issue in a place, for gold.supply_chain_events",
    (
        Column("session_date", "date", "The article's session"),
        Column("article_id", "string", "The article, in silver.articles"),
        Column("issue", "string", "The issue that it names"),
        Column("place", "string", "A country, or else a commodity"),
        Column("country", "string", "The place, if that is a country"),
        Column("commodities", "array<string>", "The commodities that it is about"),
        Column("published_at", "timestamp", "The article's time"),
        Column("title", "string", "Its headline"),
        Column("emotion", "string", "Its emotion"),
    ),
    key=("session_date", "article_id", "issue", "place"),
    cluster_by=("session_date",),
)
