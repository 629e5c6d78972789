"""What loading files and loading tables share."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.storage.frames import local_frame


@dataclass
class Ingested:
    loads: list[Load] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def count_records(loads: Sequence[Load], records: DataFrame) -> None:
    """Fills in each load's record count, and the columns that only its records reveal."""
    shapes = records.groupBy("load_id", F.map_keys("record").alias("columns")).count()
    names = F.array_distinct(F.flatten(F.sort_array(F.collect_list("columns"))))
    totals = shapes.groupBy("load_id").agg(F.sum("count"), names)
    by_id = {load.load_id: load for load in loads}
    for load_id, count, columns in totals.collect():
        by_id[load_id].records, by_id[load_id].columns = count, columns


def with_origin(records: DataFrame, loads: Sequence[Load]) -> DataFrame:
    """Adds bronze's other columns to newly read records."""
    paths = local_frame(records.sparkSession, map(vars, loads), "load_id int, source_file string")
    return stamped(records.join(F.broadcast(paths), "load_id", "inner"))


def stamped(records: DataFrame) -> DataFrame:
    return records.withColumns({"ingested_at": F.current_timestamp(), "removed_by": F.lit(None)})
