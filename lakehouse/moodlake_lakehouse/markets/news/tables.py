"""The universe, and what was found in each article."""

from moodlake_lakehouse.storage.contract import SHARE, SIGNED, Column, Table

GO_EMOTIONS = tuple(
    """admiration amusement anger annoyance approval caring confusion curiosity desire
    disappointment disapproval disgust embarrassment excitement fear gratitude grief joy love
    nervousness optimism pride realization relief remorse sadness surprise neutral""".split()
)

_ARTICLE_ID = Column("article_id", "string", "The article, in silver.articles")
_SESSION = Column("article_session", "date", "The article's session_date, to filter by")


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
        Column("industry", "string", "A company's, if the universe gives one"),
    ),
    key=("kind", "entity"),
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
        Column("written_as", "string", "Its name as the text has it; null if it is only tagged"),
        Column("news_kind", "string", "Of a company's news: earnings, deal, legal and so on"),
        Column("price_move", "boolean", "It only retells a move of a price"),
        Column("company_session", "date", "The first close after it, on the company's exchange"),
        Column("during_session", "boolean", "It came after that session had opened"),
        Column(
            "disruption",
            "double",
            "Of a country or commodity in the headline or lead: P(its supply is hit or threatened)",
            bounds=SHARE,
        ),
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
