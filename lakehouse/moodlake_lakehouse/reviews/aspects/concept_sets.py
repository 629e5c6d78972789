"""Chooses each review's set of concepts, by its file or by a column."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.columns import named_columns


class Rule(NamedTuple):
    concept_set: str | None  # None is the main set, which also takes what no rule matches
    files: Sequence[str]
    column: str | None
    values: Sequence[str]


def chosen_set(
    reviews: DataFrame, rules: Sequence[Rule], by_file: Mapping[str, str | None]
) -> Column:
    """Returns the set of the first rule that a review meets in full, or else that of its file."""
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


def in_set(name: str | None) -> Column:
    return F.col("concept_set").eqNullSafe(F.lit(name))


def one_set_a_subject(matrix: DataFrame, whole: str) -> DataFrame:
    """Leaves a subject's name only on its reviews in the set that has the most of them.

    Its other reviews are repeated in that set's segment `whole` as unread, to be counted.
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
