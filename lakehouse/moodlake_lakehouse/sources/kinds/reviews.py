"""reviews"""

from moodlake_lakehouse.tables.contract import Column, Table
from moodlake_lakehouse.tables.silver import SOURCE_FILE

REVIEWS = Table(
    "silver.reviews",
    "Customer reviews that have something to score",
    (
        Column("review_id", "string", "Hash of the subject, date and the review's id or content"),
        Column("source_id", "string", "The review's id in its file, if it has one"),
        Column("subject", "string", "What is reviewed"),
        Column("reviewed_on", "date", "The 1st, where only the month is known"),
        Column("text", "string", "Two-part reviews have a Liked: and a Disliked: line", True),
        Column("stars", "double", "The reviewer's rating, on a scale of 1 to 5", bounds=(1, 5)),
        SOURCE_FILE,
        Column("official_rating", "double", "The subject's published rating, from 1 to 5"),
        Column("attributes", "map<string,string>", "The record's cells, but for the review's text"),
    ),
    key=("review_id",),
)
