"""What gold stages keep of their work, so that a run repeats it only for the rows that changed."""

from moodlake_lakehouse.tables.contract import Column, Table

_REVIEW_ID = Column("review_id", "string", "The review, in silver.reviews")
_SUBJECT = Column("subject", "string", "What is reviewed")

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

MAP_INPUTS = Table(
    "ops.map_inputs",
    "Each review with its scores side by side, which the maps and the impacts are fitted on",
    (
        _REVIEW_ID,
        _SUBJECT,
        Column("stars", "double", "The reviewer's rating"),
        Column("official_rating", "double", "The subject's published rating"),
        Column("scores", "array<double>", "A score or null for each concept, the target last"),
        Column("segments", "array<string>", "The segments that it is in"),
        Column("concept_set", "string", "Whose concepts `scores` holds; null for the main set"),
        Column("is_read", "boolean", "Whether a model or a person has read it"),
        Column("model_scores", "array<double>", "If a person labelled it, the model's own scores"),
        Column("confidence", "double", "The model's, in silver.review_readings"),
    ),
    key=("review_id",),
)

HARSHEST_COMPLAINTS = Table(
    "ops.harshest_complaints",
    "The clause that most surely complains of each subject and driver",
    (
        _SUBJECT,
        Column("aspect", "string", "The aspect"),
        Column("score", "double", "Its score in that review"),
        Column("evidence", "string", "The clause"),
        _REVIEW_ID,
        Column("doubt", "double", "Lower for a surer complaint about this driver alone"),
    ),
    key=("subject", "aspect"),
)

COMPLAINT_COUNTS = Table(
    "ops.complaint_counts",
    "What each subject's reviews complained of in each period: the baseline of later alerts",
    (
        _SUBJECT,
        Column("segment", "string", "As in gold.alerts"),
        Column("period", "date", "Its first day"),
        Column("reviews", "bigint", "All its reviews"),
        Column("read_reviews", "bigint", "Those that were read"),
        Column("complaining", "bigint", "Those with a complaint"),
        Column(
            "aspects", "binary", "Each aspect's CRC-32, then its reviews, as little-endian uint32"
        ),
        Column("phrases", "binary", "The same for each phrase"),
    ),
    key=("subject", "segment", "period"),
    cluster_by=("period",),
)
