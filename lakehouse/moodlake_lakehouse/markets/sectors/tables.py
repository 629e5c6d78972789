"""Each sector's daily features."""

from moodlake_lakehouse.markets.news.tables import GO_EMOTIONS
from moodlake_lakehouse.storage.contract import (
    NOT_NEGATIVE,
    SHARE,
    SIGNED,
    Column,
    Table,
    count,
)

MEAN_SCORES = ("vader_sentiment", "textblob_sentiment", "finance_sentiment", *GO_EMOTIONS)
SMOOTHED_SCORES = ("finance_sentiment", *GO_EMOTIONS)
COUNTS = ("article_count", "company_count", "emotion", "emotion_magnitude")

FEATURES = (
    *COUNTS,
    "emotion_interaction",
    *MEAN_SCORES,
    *(f"{name}_smooth" for name in SMOOTHED_SCORES),
)

PAPER_FEATURES = tuple(
    name for name in FEATURES if name not in ("article_count", "emotion_magnitude")
)


def _score(name: str, suffix: str, comment: str) -> Column:
    return Column(name + suffix, "double", comment, bounds=SHARE if name in GO_EMOTIONS else SIGNED)


_SECTOR = Column("sector", "string", "The sector, in silver.universe")

SECTOR_FEATURES = Table(
    "gold.sector_features",
    "Each sector's news features, as known at each session's close",
    (
        _SECTOR,
        Column(
            "session_date", "date", "Every session with news, or between two at most 90 days apart"
        ),
        Column("close", "double", "The sector's closing price", bounds=NOT_NEGATIVE),
        count("article_count", "Articles that name the sector or one of its companies"),
        count("company_count", "Company mentions, counted once for each company and article"),
        Column(
            "emotion",
            "bigint",
            "Articles labelled fear; null if any has no label",
            bounds=NOT_NEGATIVE,
        ),
        Column(
            "emotion_magnitude",
            "bigint",
            "As emotion, over the articles that name a supply-chain issue",
            bounds=NOT_NEGATIVE,
        ),
        Column(
            "emotion_interaction",
            "double",
            "Equation 1, scaled by the sessions so far; null if emotion is",
            bounds=SHARE,
        ),
        *(_score(name, "", "Mean of the session's articles; null if none") for name in MEAN_SCORES),
        *(_score(name, "_smooth", "Mean of the last 7 sessions") for name in SMOOTHED_SCORES),
    ),
    key=("sector", "session_date"),
)
