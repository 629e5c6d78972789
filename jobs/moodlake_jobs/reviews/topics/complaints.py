"""The reviews with their complaints, and the sample of clauses that themes are found in."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.reviews.aspects.concepts import concept_set_of
from moodlake_jobs.reviews.changes import concept_names, target_of_segment, with_scores
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, REVIEW_READINGS
from moodlake_lakehouse.reviews.segments import whole_segment
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.themes import occasion, sentences
from moodlake_lakehouse.reviews.topics.trends import UNNAMED, opinions
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.lookups import Row, grouped
from moodlake_ml.aspects.agreement import NEUTRAL_BAND
from moodlake_ml.aspects.extractor import UNDETERMINED

if TYPE_CHECKING:
    from moodlake_ml.topics.themes import Clause

# The most clauses in a sample. Grouping them takes memory that grows with the square of the number.
MAX_LATEST, MAX_COMPLAINTS, MAX_OTHERS = 2000, 10_000, 2500
SMALLER_SAMPLES = 5  # the latest reviews, and those for other clauses, are themes.sample over this

_REVIEW = ("review_id", "segment", "subject", "reviewed_on", "stars", "occasion")


def named_reviews(context: StageContext) -> DataFrame:
    """Returns every review with its segment and its occasion, and with a subject if it has none."""
    reviews = context.read(REVIEWS)
    segment = whole_segment(concept_set_of(reviews, context.config))
    subject = F.coalesce("subject", F.lit(UNNAMED))
    return reviews.withColumns({"segment": segment, "subject": subject}).withColumn(
        "occasion", occasion()
    )


def with_complaints(context: StageContext, reviews: DataFrame) -> DataFrame:
    """Returns the `named_reviews` that were read, without their text, with their `complaints`.

    If the extractor does not judge each clause, they are the sentences that alerts count words in.
    """
    readings = context.read(REVIEW_READINGS).where(F.col("status") == "scored")
    read = reviews.join(readings, "review_id", "inner")
    listed = read.where(F.col("complaints").isNotNull()).select(*_REVIEW, "language", "complaints")
    if (unlisted := readings.where(F.col("complaints").isNull())).isEmpty():
        return listed
    others = reviews.join(unlisted, "review_id", "left_semi")
    judged = opinions(
        *with_scores(context, others), target_of_segment(context.config), NEUTRAL_BAND
    )
    complaints = F.coalesce(
        F.when(~F.col("is_unplaced").eqNullSafe(True), sentences("complaint")),
        F.array().cast("array<string>"),
    )
    return listed.union(judged.select(*_REVIEW, "language", complaints))


def sampled_reviews(context: StageContext, read: DataFrame, reviews: DataFrame) -> list[Row]:
    """Draws from `read` the latest reviews that complain, any that complain, and any at all.

    `part` says which. Each row has its review's text and scores, and they come in the order drawn.
    """
    size, draw = context.config.themes.sample, F.xxhash64("review_id")
    complaining = read.where(F.size("complaints") > 0)

    def drawn(part: str, rows: DataFrame, count: int, *order: Column) -> list[Row]:
        first = rows.orderBy(*order, draw, "review_id").limit(count)
        return [row | {"part": part} for row in first.toArrow().to_pylist()]

    rows = [
        *drawn("latest", complaining, size // SMALLER_SAMPLES, F.desc_nulls_last("reviewed_on")),
        *drawn("complaining", complaining, size),
        *drawn("any", read, size // SMALLER_SAMPLES),
    ]
    ids = local_frame(read.sparkSession, rows, "review_id string, part string")

    def of_drawn(table: DataFrame, wanted: DataFrame) -> dict[str, list[Row]]:
        found = table.join(F.broadcast(wanted), "review_id", "left_semi")
        return grouped(found.toArrow().to_pylist(), "review_id")

    texts = of_drawn(reviews.select("review_id", "text"), ids.where("part = 'any'"))
    is_driver = ~F.col("aspect").isin(
        [names[-1] for names in concept_names(context.config).values()]
    )
    scores = of_drawn(context.read(REVIEW_ASPECTS).where(is_driver).drop("model"), ids)
    for row in rows:
        row["scores"] = scores.get(row["review_id"], [])
        row["text"] = texts[row["review_id"]][0]["text"] if row["part"] == "any" else None
    return rows


def sampled_clauses(rows: Sequence[Row]) -> list["Clause"]:
    """Returns a bounded number of the clauses of `sampled_reviews`."""
    parts = grouped(rows, "part")
    latest = dict(islice(_clauses(parts.get("latest", ()), True), MAX_LATEST))
    complaints = latest | dict(_clauses(parts.get("complaining", ()), True))
    others = dict(islice(_clauses(parts.get("any", ()), False), MAX_OTHERS))
    return [*islice(complaints.values(), MAX_COMPLAINTS), *others.values()]


def _clauses(rows: Sequence[Row], is_complaint: bool) -> Iterator[tuple[tuple[str, str], "Clause"]]:
    """Yields the reviews' complaints or their other clauses, each after its own key."""
    from moodlake_ml.topics.assigning import other_clauses
    from moodlake_ml.topics.themes import Clause

    for row in rows:
        is_english = row["language"] in ("en", UNDETERMINED)
        scores = [each for each in row["scores"] if (each["score"] < 0) == is_complaint]
        texts = row["complaints"] if is_complaint else other_clauses(row["text"], row["complaints"])
        for text in texts:
            drivers = [each["aspect"] for each in scores if _rests_on(each["evidence"], text)]
            clause = Clause(text, is_complaint, is_english, row["occasion"], drivers)
            yield (row["review_id"], text), clause


def _rests_on(evidence: str | None, clause: str) -> bool:
    return evidence is None or evidence in clause or clause in evidence
