"""Stages a run's files: on Spark's executors, unless they are small or Spark is remote."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pyspark import SparkContext
from pyspark.sql import SparkSession

from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.pieces import join_pieces, unpack_piece
from moodlake_lakehouse.ingest.bronze.staging import Staged, Task, stage_file
from moodlake_lakehouse.spark.connect import is_connect

# The driver unpacks this much in the time that Python's workers take to start.
DRIVER_BYTES = 32 << 20
PIECE_BYTES = 16 << 20


def stage_files(spark: SparkSession, tasks: Sequence[Task], options: ReadOptions) -> list[Staged]:
    whole = partial(stage_file, options=options)
    if is_connect(spark) or sum(task.size for task in tasks) <= DRIVER_BYTES:
        return list(map(whole, tasks))
    context = spark.sparkContext
    staged = context.parallelize(tasks).map(partial(whole, piece_bytes=PIECE_BYTES)).collect()
    staged = _with_pieces_unpacked(context, staged, options)
    if again := [n for n, each in enumerate(staged) if each.pieces and not each.copy]:
        results = context.parallelize([tasks[n] for n in again]).map(whole).collect()
        for n, each in zip(again, results, strict=True):
            staged[n] = each
    # A file on the driver's own disk is one that only the driver can copy.
    return [whole(t) if each.absent else each for t, each in zip(tasks, staged, strict=True)]


def _with_pieces_unpacked(
    context: SparkContext, staged: list[Staged], options: ReadOptions
) -> list[Staged]:
    if not (pieces := [(n, piece) for n, each in enumerate(staged) for piece in each.pieces]):
        return staged
    unpacked = context.parallelize(pieces, len(pieces)).mapValues(
        partial(unpack_piece, options=options)
    )
    copies = defaultdict(list)
    for n, copy in unpacked.collect():
        copies[n].append(copy)
    return [
        replace(each, copy=join_pieces(copies[n])) if each.pieces else each
        for n, each in enumerate(staged)
    ]
