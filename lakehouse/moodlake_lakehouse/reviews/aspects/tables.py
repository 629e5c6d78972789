"""The aspects that were found in each review."""

from moodlake_lakehouse.storage.contract import SHARE, SIGNED, Column, Table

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
