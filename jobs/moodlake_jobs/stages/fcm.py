"""Trains and tests the fuzzy cognitive maps, and scores each subject."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.models import extractors
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import start_ray
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.map_inputs import (
    by_segment,
    review_matrix,
    segment_labels,
    with_evidence,
)
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.storage.store import Store
from moodlake_lakehouse.tables import gold, silver

MAX_SEGMENTS = 5000


def _check_settings(config: Config, store: Store) -> None:
    if store.lake.rows(REVIEWS):
        extractors.topology(config)
        segment_labels(store.read(REVIEWS), config.fcm.segments)


@stage(
    "train",
    reads=(silver.REVIEW_ASPECTS, REVIEWS),
    reads_if_present=(silver.REVIEW_READINGS,),
    writes=(
        gold.FCM_WEIGHTS,
        gold.FCM_EVALUATION,
        gold.FCM_CONCEPTS,
        gold.SUBJECT_SCORES,
        gold.SUBJECT_PRIORITIES,
    ),
    settings=("fcm",),
    watches=lambda config: (extractors.topology(config), extractors.nouns(config)),
    check=_check_settings,
    revision=3,
)
def fcm(context: StageContext) -> None:
    from moodlake_ml.fcm.evaluation import ALL_REVIEWS, Topology

    store, settings = context.store, context.config.fcm
    topology = Topology(*extractors.topology(context.config))
    reviews, aspects = context.read(REVIEWS), context.read(silver.REVIEW_ASPECTS)
    languages = context.read(silver.REVIEW_READINGS).select("review_id", "language")
    matrix = review_matrix(reviews.join(languages, "review_id", "left"), aspects, topology.names)
    labels = [F.lit(ALL_REVIEWS), *segment_labels(reviews, settings.segments)]
    rows = store.materialize(by_segment(matrix, labels))
    outputs = {table: store.frame(table, []) for table in context.stage.writes}
    if not (counts := _large_segments(context, rows, topology.names[-1])):
        context.publish(outputs)
        return

    large = rows.where(F.col("part").isin([part for _, part in counts]))
    staged, results = store.stage(large, partition_by="part"), store.scratch()
    start_ray(context.config, context.store.lake)
    from moodlake_ml.distributed.fcm import Segment, train_maps

    segments = [Segment(name, staged / f"part={part}", n) for (name, part), n in counts.items()]
    for done, total in train_maps(segments, topology, settings.parallel_above, results):
        context.progress(done, total, "maps and baselines")
    for table in outputs:
        if (path := results / f"{table.name.removeprefix('gold.')}.parquet").exists():
            outputs[table] = store.unstage(path)
    priorities = outputs[gold.SUBJECT_PRIORITIES].drop("evidence")
    outputs[gold.SUBJECT_PRIORITIES] = with_evidence(priorities, reviews, aspects)
    nouns = {column: F.lit(noun) for column, noun in extractors.nouns(context.config).items()}
    outputs[gold.FCM_CONCEPTS] = outputs[gold.FCM_CONCEPTS].withColumns(nouns)
    context.publish(outputs)


def _large_segments(
    context: StageContext, rows: DataFrame, target: str
) -> dict[tuple[str, str], int]:
    """Returns the review count of each segment that is large enough, by (segment, part)."""
    from moodlake_ml.fcm.evaluation import ALL_REVIEWS, MIN_REVIEWS

    sizes = rows.groupBy("segment", "part").count()
    large = sizes.where(F.col("count") >= MIN_REVIEWS).limit(MAX_SEGMENTS + 1).collect()
    if len(large) > MAX_SEGMENTS:
        raise InputError(
            f"fcm.segments would make over {MAX_SEGMENTS:,} maps. Choose columns with fewer values."
        )
    needs = f"needs {MIN_REVIEWS} reviews that score {target} and a driver"
    if not large:
        context.note(
            f"no map: it {needs}, not {rows.where(F.col('segment') == ALL_REVIEWS).count()}."
        )
    elif small := sizes.count() - len(large):
        context.note(f"no map for {small:,} of the segments: each {needs}.")
    return {(row.segment, row.part): row["count"] for row in large}
