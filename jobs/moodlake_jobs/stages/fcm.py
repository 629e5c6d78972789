"""Trains and tests the fuzzy cognitive maps, and scores each subject."""

from typing import TYPE_CHECKING

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.models import extractors
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.pipeline.workers import needs_ray, task_runner
from moodlake_jobs.settings import Config
from moodlake_jobs.stages.map_inputs import map_inputs
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.map_inputs import (
    by_segment,
    segment_labels,
    with_evidence,
)
from moodlake_lakehouse.reviews.map_tasks import by_task
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.storage.paths import list_names
from moodlake_lakehouse.storage.store import Store
from moodlake_lakehouse.tables import gold, silver
from moodlake_lakehouse.tables.contract import Table
from moodlake_lakehouse.tables.partial_results import HARSHEST_COMPLAINTS, MAP_INPUTS

if TYPE_CHECKING:
    from moodlake_ml.fcm.evaluation import Topology

MAX_SEGMENTS = 5000
_RESULTS = (
    gold.FCM_WEIGHTS,
    gold.FCM_EVALUATION,
    gold.FCM_CONCEPTS,
    gold.SUBJECT_SCORES,
    gold.SUBJECT_PRIORITIES,
)


def _check_settings(config: Config, store: Store) -> None:
    if store.lake.rows(REVIEWS):
        extractors.topology(config)
        segment_labels(store.read(REVIEWS), config.fcm.segments)


@stage(
    "train",
    reads=(silver.REVIEW_ASPECTS, REVIEWS),
    reads_if_present=(silver.REVIEW_READINGS,),
    writes=(*_RESULTS, MAP_INPUTS, HARSHEST_COMPLAINTS),
    settings=("fcm",),
    watches=lambda config: (extractors.topology(config), extractors.nouns(config)),
    check=_check_settings,
    revision=3,
)
def fcm(context: StageContext) -> None:
    from moodlake_ml.fcm.evaluation import ALL_REVIEWS, Topology

    topology = Topology(*extractors.topology(context.config))
    labels = segment_labels(context.read(REVIEWS), context.config.fcm.segments)
    inputs = map_inputs(context, topology.names, [F.lit(ALL_REVIEWS), *labels])
    outputs = {table: context.store.frame(table, []) for table in _RESULTS}
    outputs |= _train(context, by_segment(inputs.matrix), topology)
    priorities = with_evidence(outputs[gold.SUBJECT_PRIORITIES], inputs.complaints)
    nouns = {column: F.lit(noun) for column, noun in extractors.nouns(context.config).items()}
    outputs |= {
        gold.SUBJECT_PRIORITIES: priorities,
        gold.FCM_CONCEPTS: outputs[gold.FCM_CONCEPTS].withColumns(nouns),
        MAP_INPUTS: inputs.new_rows,
        HARSHEST_COMPLAINTS: inputs.complaints,
    }
    context.publish(outputs, scopes={} if inputs.changed is None else {MAP_INPUTS: inputs.changed})


def _train(context: StageContext, rows: DataFrame, topology: "Topology") -> dict[Table, DataFrame]:
    """Returns the tables that the maps of the large enough segments give."""
    from moodlake_ml.distributed.fcm import train_maps
    from moodlake_ml.fcm.evaluation import ALL_REVIEWS
    from moodlake_ml.fcm.staged import Segment

    store, settings = context.store, context.config.fcm
    if not (counts := _large_segments(context, rows, topology.names[-1])):
        return {}
    if counts[ALL_REVIEWS] > (most := settings.max_reviews):
        context.note(
            f"the map is fitted on a sample of about {most:,} of the "
            f"{counts[ALL_REVIEWS]:,} reviews (fcm.max_reviews). Subjects' scores use them all."
        )
    staged = store.stage(by_task(rows, counts, most, ALL_REVIEWS), "task")
    segments = [
        Segment(name, staged / f"task=map{number}", min(count, most), count > most)
        for number, (name, count) in enumerate(counts.items())
    ]
    groups = [staged / n for n in sorted(list_names(staged)) if n.startswith("task=subjects")]
    sizes, results = [segment.count for segment in segments], store.scratch()
    on_ray = max(sizes) > settings.parallel_above or needs_ray(context.config, sum(sizes))
    with task_runner(context, on_ray) as submit:
        for done, total in train_maps(
            segments, groups, topology, settings.parallel_above, results, submit
        ):
            context.progress(done, total, "maps, baselines and groups of subjects")
    paths = {table: results / table.name.removeprefix("gold.") for table in _RESULTS}
    return {table: store.unstage(path) for table, path in paths.items() if path.exists()}


def _large_segments(context: StageContext, rows: DataFrame, target: str) -> dict[str, int]:
    """Returns the review count of each segment that is large enough, the largest first."""
    from moodlake_ml.fcm.evaluation import MIN_REVIEWS

    sizes = rows.groupBy("segment").count()
    largest = sizes.orderBy(F.desc("count"), "segment").limit(MAX_SEGMENTS + 1).collect()
    counts: dict[str, int] = dict(map(tuple, largest))
    large = {name: count for name, count in counts.items() if count >= MIN_REVIEWS}
    if len(large) > MAX_SEGMENTS:
        raise InputError(
            f"fcm.segments would make over {MAX_SEGMENTS:,} maps. Choose columns with fewer values."
        )
    needs = f"needs {MIN_REVIEWS} reviews that score {target} and a driver"
    if not large:
        context.note(f"no map: it {needs}, not {max(counts.values(), default=0)}.")
    elif small := (sizes.count() if len(counts) > MAX_SEGMENTS else len(counts)) - len(large):
        context.note(f"no map for {small:,} of the segments: each {needs}.")
    return large
