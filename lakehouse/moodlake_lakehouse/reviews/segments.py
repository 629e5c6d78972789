"""Divides the reviews into segments: by concept set, by a column, or by a hash.

Each concept set has one whole segment, of all its reviews, called `all` or `all (name)`.
"""

from collections.abc import Mapping, Sequence

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import normalize

ALL = "all"

_HASH_BUCKETS = 1 << 40


def in_concept_set(segment: str, concept_set: str | None) -> str:
    return f"{segment} ({concept_set})" if concept_set else segment


def whole_segment(concept_set: Column | str = "concept_set") -> Column:
    """Returns the name of each review's whole segment."""
    return F.coalesce(F.concat(F.lit(f"{ALL} ("), concept_set, F.lit(")")), F.lit(ALL))


def is_whole(segment: str) -> bool:
    """Whether the segment has all the reviews of a concept set."""
    return segment == ALL or segment.startswith(f"{ALL} (")


def whole_of(segment: str, wholes: Sequence[str]) -> str:
    """Returns the whole segment of the concept set that `segment` is in."""
    of_sets = (each for each in wholes if each != ALL and segment.endswith(each.removeprefix(ALL)))
    return next(of_sets, ALL)


def hash_fraction(column: str) -> Column:
    """Maps a column to [0, 1), for splits that do not depend on row order."""
    return F.pmod(F.xxhash64(column), F.lit(_HASH_BUCKETS)) / _HASH_BUCKETS


def named_columns(
    reviews: DataFrame, names: Sequence[str], setting: str, **more: Column
) -> dict[str, Column]:
    """Finds the columns that a setting names. A file's own overrides a built-in one or `more`."""
    if not names:
        return {}
    keys = reviews.select(F.explode(F.map_keys("attributes")).alias("key")).distinct()
    in_files = sorted(row.key for row in keys.collect())
    built_in: Mapping[str, Column] = {
        "subject": F.col("subject"),
        "year": F.year("reviewed_on").cast("string"),
        **more,
        "source_file": F.col("source_file"),
    }
    accepted = [*((name, F.col("attributes")[name]) for name in in_files), *built_in.items()]
    accepted.append(("hotel", F.col("subject")))
    found = {}
    for name in names:
        if not (values := [each for key, each in accepted if normalize(key) == normalize(name)]):
            known = ", ".join([*built_in, *in_files[:40]])
            raise InputError(f"{setting}: the reviews have no {name} column. Use one of {known}.")
        found[name] = F.coalesce(*values)
    return found
