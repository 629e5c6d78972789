"""The names of the cognitive maps, where a lake has several sets of concepts."""

from collections.abc import Sequence

from pyspark.sql import Column
from pyspark.sql import functions as F

ALL = "all"


def in_concept_set(segment: str, concept_set: str | None) -> str:
    return f"{segment} ({concept_set})" if concept_set else segment


def whole_segment(concept_set: Column | str = "concept_set") -> Column:
    """Returns `in_concept_set` of all the reviews, as a column."""
    return F.coalesce(F.concat(F.lit(f"{ALL} ("), concept_set, F.lit(")")), F.lit(ALL))


def is_whole(segment: str) -> bool:
    """Whether this is the map of all the reviews of a set."""
    return segment == ALL or segment.startswith(f"{ALL} (")


def whole_of(segment: str, wholes: Sequence[str]) -> str:
    """Returns the map of all the reviews in the segment's set."""
    of_sets = (each for each in wholes if each != ALL and segment.endswith(each.removeprefix(ALL)))
    return next(of_sets, ALL)
