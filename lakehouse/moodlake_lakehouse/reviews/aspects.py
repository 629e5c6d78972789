"""What each review says of each aspect: the tables, its set of concepts, and corrections."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.segments import named_columns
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
        Column(
            "complaints", "array<string>", "Its clauses that complain, if the model judges each"
        ),
    ),
    key=("review_id",),
)

# A correction's label is -1, 0, 1, or null if the aspect is not mentioned.
DDL = "review_id string, aspect string, corrected double"

_KEY = ["review_id", "aspect"]


class Rule(NamedTuple):
    concept_set: str | None  # None is the main set, which also takes what no rule matches
    files: Sequence[str]
    column: str | None
    values: Sequence[str]


def chosen_set(
    reviews: DataFrame, rules: Sequence[Rule], by_file: Mapping[str, str | None]
) -> SparkColumn:
    """Returns each review's set: that of the first rule it meets, or else that of its file."""
    columns = named_columns(reviews, [rule.column for rule in rules if rule.column], "aspects.sets")
    chosen = F.lit(None).cast("string")
    for name in sorted(set(filter(None, by_file.values()))):
        files = [path for path, of_file in by_file.items() if of_file == name]
        chosen = F.when(F.col("source_file").isin(files), F.lit(name)).otherwise(chosen)
    for rule in reversed(rules):
        meets = F.col("source_file").rlike(_pattern(rule.files)) if rule.files else F.lit(True)
        if rule.column:
            wanted = [value.strip().lower() for value in rule.values]
            meets &= F.lower(F.trim(columns[rule.column])).isin(wanted)
        chosen = F.when(meets, F.lit(rule.concept_set)).otherwise(chosen)
    return chosen


def _pattern(globs: Sequence[str]) -> str:
    """Returns a regular expression for the paths that end in one of `globs`."""
    each = (re.escape(glob).replace(r"\*", "[^/]*").replace(r"\?", "[^/]") for glob in globs)
    return f"(?i)(^|/)({'|'.join(each)})$"


def in_set(name: str | None) -> SparkColumn:
    return F.col("concept_set").eqNullSafe(F.lit(name))


def one_set_a_subject(matrix: DataFrame, whole: str) -> DataFrame:
    """Assigns each subject to the concept set that has most of its reviews.

    Its reviews in other sets lose the subject's name. So that its totals still count them, a copy
    of each is added to its own set's segment `whole`, marked as unread.
    """
    sizes = matrix.groupBy("subject", "concept_set").count()
    own = sizes.groupBy("subject").agg(F.max(F.struct("count", "concept_set")).alias("largest"))
    own_set = F.col("largest.concept_set")
    is_own = F.col("concept_set").eqNullSafe(own_set)
    joined = matrix.join(own, "subject", "left")
    unread = {"is_read": F.lit(False), "model_scores": F.lit(None).cast("array<double>")}
    others = joined.where(F.col("subject").isNotNull() & ~is_own).withColumns(
        {**unread, "concept_set": own_set, "segments": F.array(F.lit(whole))}
    )
    named = joined.withColumn("subject", F.when(is_own, F.col("subject")))
    return named.unionByName(others).drop("largest")


def corrected(aspects: DataFrame, corrections: DataFrame, neutral_band: float) -> DataFrame:
    """Overrides the model's scores with people's labels, except where the two agree."""
    labelled = F.broadcast(corrections.withColumn("labelled", F.lit(True)))
    joined = aspects.join(labelled, _KEY, "left")
    models_label = F.when(F.abs("score") <= neutral_band, 0).otherwise(F.sign("score"))
    agrees = F.col("corrected") == models_label
    added = corrections.dropna().join(joined.where(agrees), _KEY, "left_anti")
    columns = [*_KEY, "score", "model", "evidence"]
    return (
        joined.where(F.col("labelled").isNull() | agrees)
        .select(*columns)
        .unionByName(
            added.select(
                *_KEY, F.col("corrected").alias("score"), F.lit("correction").alias("model")
            ),
            allowMissingColumns=True,
        )
    )


def sample_texts(reviews: DataFrame, size: int) -> DataFrame:
    """Returns distinct texts in hash order, so a larger sample contains a smaller one."""
    hashed = reviews.select(F.sha2("text", 256).alias("sample_id"), "text")
    return hashed.distinct().orderBy("sample_id").limit(size)


def review_aspects(results: DataFrame) -> DataFrame:
    """Returns a row for each aspect that a review mentions, with its score and evidence."""
    scores = results.select("*", F.explode("scores").alias("aspect", "score"))
    return scores.withColumn("evidence", F.col("evidence")[F.col("aspect")])


def review_readings(results: DataFrame, target: str) -> DataFrame:
    """Adds each review's language and status, and whether it names a driver if it `is_long`."""
    status = (
        F.when(F.col("error").isNotNull(), "failed")
        .when(F.col("scores").isNull(), "unreadable")
        .otherwise("scored")
    )
    drivers = F.size(F.array_remove(F.map_keys("scores"), target))
    names_driver = F.when(F.col("is_long") & (status == "scored"), drivers > 0)
    return results.withColumns(
        {"language": F.col("label"), "status": status, "names_driver": names_driver}
    )
