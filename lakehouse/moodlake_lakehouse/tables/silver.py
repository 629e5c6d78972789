"""Silver: typed, deduplicated, linked and scored rows."""

from moodlake_lakehouse.tables.contract import NOT_NEGATIVE, SHARE, SIGNED, Column, Table

GO_EMOTIONS = tuple(
    """admiration amusement anger annoyance approval caring confusion curiosity desire
    disappointment disapproval disgust embarrassment excitement fear gratitude grief joy love
    nervousness optimism pride realization relief remorse sadness surprise neutral""".split()
)

SOURCE_FILE = Column("source_file", "string", "The file the row came from", required=True)
_ARTICLE_ID = Column("article_id", "string", "The article, in silver.articles")
_SESSION = Column("article_session", "date", "The article's session_date, to filter by")

QUARANTINE = Table(
    "silver.quarantine",
    "Bronze records that broke a row rule",
    (
        Column("source", "string", "The kind of input, such as news"),
        SOURCE_FILE,
        Column("load_id", "int", "The version of the file, in ops.source_files"),
        Column("row_number", "bigint", "Position among the file's records, from 1"),
        Column("reason", "string", "The first rule it broke", required=True),
        Column("record", "string", "The record as JSON, or its raw text if it was malformed"),
    ),
    key=("source", "load_id", "row_number"),
    shared=True,
)


UNIVERSE = Table(
    "silver.universe",
    "The sectors and companies being tracked. Joins to silver.mentions on kind and entity",
    (
        Column("kind", "string", "company or sector"),
        Column("entity", "string", "A company's ticker or a sector's name"),
        Column("name", "string", "Its name in full", required=True),
        Column("sector", "string", "The sector it belongs to", required=True),
        Column("ticker", "string", "Its series in silver.prices"),
        Column("exchange", "string", "A company's, as an ISO 10383 code; null for market.calendar"),
        Column("first_day", "date", "A company's first session in the universe, if it has one"),
        Column("last_day", "date", "And its last"),
    ),
    key=("kind", "entity"),
)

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

STORIES = Table(
    "silver.stories",
    "Which articles report the same story",
    (
        _ARTICLE_ID,
        Column("story_id", "string", "The article_id of the story's first article", required=True),
        Column("novelty", "double", "1/n for the story's nth article", True, SHARE),
        _SESSION,
        Column("body_hash", "bigint", "Hash of the body's words, if it is long enough to tell"),
        Column("story_key", "bigint", "Shared by the articles that may be of one story"),
    ),
    key=("article_id",),
    cluster_by=("article_session",),
)

MENTIONS = Table(
    "silver.mentions",
    "What each article names",
    (
        _ARTICLE_ID,
        Column("kind", "string", "company, sector, commodity, country or issue"),
        Column("entity", "string", "A company's ticker, or else the name"),
        Column("relevance", "double", "1 in the headline, 0.5 in the body or tags", True, SHARE),
        Column("novelty", "double", "1/n the nth time its story names it. Gold counts only 1"),
        _SESSION,
        Column("sentiment", "double", "Toward a company: P(positive) - P(negative)", bounds=SIGNED),
        Column("sentiment_model", "string", "What made that"),
        Column("written_as", "string", "A company's name as the text has it; null if only tagged"),
        Column("news_kind", "string", "Of a company's news: earnings, deal, legal and so on"),
        Column("price_move", "boolean", "It only retells a move of a price"),
        Column("company_session", "date", "The first close after it, on the company's exchange"),
        Column("during_session", "boolean", "It came after that session had opened"),
    ),
    key=("article_id", "kind", "entity"),
    cluster_by=("article_session",),
)

ARTICLE_SIGNALS = Table(
    "silver.article_signals",
    "Emotion and sentiment of each article. A null is a score that was not asked for, or failed",
    (
        _ARTICLE_ID,
        Column("emotion", "string", "A Plutchik emotion, a mix of two, or none"),
        Column("vader_sentiment", "double", "VADER's compound score", bounds=SIGNED),
        Column("textblob_sentiment", "double", "TextBlob's polarity", bounds=SIGNED),
        Column("finance_sentiment", "double", "P(positive) - P(negative)", bounds=SIGNED),
        *(Column(name, "double", f"GoEmotions: P({name})", bounds=SHARE) for name in GO_EMOTIONS),
        Column("lexicons_model", "string", "What made the emotion, VADER and TextBlob columns"),
        Column("sentiment_model", "string", "What made finance_sentiment"),
        Column("emotions_model", "string", "What made the 28 scores"),
        Column("error", "string", "Why a model failed on this article"),
        _SESSION,
    ),
    key=("article_id",),
    cluster_by=("article_session",),
)

REVIEW_ASPECTS = Table(
    "silver.review_aspects",
    "What each review says of each aspect. An aspect that is not mentioned has no row",
    (
        Column("review_id", "string", "The review, in silver.reviews"),
        Column("aspect", "string", "A driver or the target, from aspects.concepts"),
        Column("score", "double", "From negative to positive", True, SIGNED),
        Column("model", "string", "What made the score, or correction for a label", required=True),
        Column("evidence", "string", "The review's words behind the score, if known"),
    ),
    key=("review_id", "aspect"),
)

REVIEW_READINGS = Table(
    "silver.review_readings",
    "Which model read each review, and how that went",
    (
        Column("review_id", "string", "The review, in silver.reviews"),
        Column("language", "string", "Its ISO 639 code, or und if it is too short to tell"),
        Column("status", "string", "scored, unreadable (in that language) or failed", True),
        Column("model", "string", "In a cascade, the one whose answer was used"),
        Column("confidence", "double", "The model's own estimate of its F1 here", bounds=SHARE),
        Column("error", "string", "Why it failed"),
        Column("concept_set", "string", "Its set of concepts, or null for the lake's main set"),
        Column(
            "model_scores", "map<string,double>", "Its own scores, if a sheet labels the review"
        ),
        Column("names_driver", "boolean", "Whether one was found; null if unread or very short"),
    ),
    key=("review_id",),
)
