"""Finds the reviews' columns by the names that settings give them."""

from collections.abc import Mapping, Sequence

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import normalize


def named_columns(
    reviews: DataFrame, names: Sequence[str], setting: str, **more: Column
) -> dict[str, Column]:
    """Returns each name's column. A file's column overrides a built-in one, or one in `more`."""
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
