"""Trains and tests the fuzzy cognitive maps, finds what complaints cost, and assesses subjects."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import TYPE_CHECKING

from pyspark.sql import Column, DataFrame, Row
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import needs_ray, open_executor
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.reviews.aspects.concepts import concept_sets, concepts_of, names_and_edges, nouns
from moodlake_jobs.reviews.changes import INPUTS, changed_reviews, with_scores
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.aspects import (
    REVIEW_ASPECTS,
    REVIEW_READINGS,
    in_set,
    one_set_a_subject,
)
from moodlake_lakehouse.reviews.fcm.map_inputs import (
    by_segment,
    by_task,
    review_matrix,
    segment_counts,
    segment_labels,
    with_recency,
    with_stars_as_target,
)
from moodlake_lakehouse.reviews.fcm.quotes import best_quotes, with_evidence
from moodlake_lakehouse.reviews.fcm.tables import (
    DRIVER_IMPACTS,
    FCM_CONCEPTS,
    FCM_EVALUATION,
    FCM_WEIGHTS,
    HARSHEST_COMPLAINTS,
    MAP_INPUTS,
    SUBJECT_PRIORITIES,
    SUBJECT_SCORES,
)
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.issues import ISSUES, SUBJECT_RATINGS
from moodlake_lakehouse.reviews.topics.themes import REVIEW_ISSUES
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import conform, with_all_columns
from moodlake_lakehouse.storage.incremental import EVERYTHING, Partitions
from moodlake_lakehouse.storage.paths import list_names
from moodlake_lakehouse.storage.store import Store
from moodlake_ml.aspects.agreement import NEUTRAL_BAND
from moodlake_ml.aspects.concepts import Concepts

if TYPE_CHECKING:
    from moodlake_ml.fcm.evaluation import Topology

MAX_SEGMENTS = 5000
_RESULTS = (
    FCM_WEIGHTS,
    FCM_EVALUATION,
    FCM_CONCEPTS,
    DRIVER_IMPACTS,
    SUBJECT_SCORES,
    SUBJECT_PRIORITIES,
)


def _maps(config: Config) -> object:
    """Returns all that the concept sets decide about the maps."""
    sets = concept_sets(config).items()
    return [(name, names_and_edges(settings), nouns(settings)) for name, settings in sets]


def _check_settings(config: Config, store: Store) -> None:
    if store.lake.rows(REVIEWS):
        _maps(config)
        segment_labels(store.read(REVIEWS), config.fcm.segments)


@stage(
    "train",
    reads=(REVIEW_ASPECTS, REVIEWS),
    reads_if_present=(REVIEW_READINGS, REVIEW_ISSUES, ISSUES, SUBJECT_RATINGS),
    writes=(*_RESULTS, MAP_INPUTS, HARSHEST_COMPLAINTS),
    settings=("fcm",),
    watches=_maps,
    check=_check_settings,
    runs_models=True,
    revision=7,
)
def fcm(context: StageContext) -> None:
    sets = concept_sets(context.config)
    concepts = {name: concepts_of(config) for name, config in sets.items()}
    labels = segment_labels(context.read(REVIEWS), context.config.fcm.segments)
    new_rows, due = _changed_inputs(context, concepts, [F.lit(ALL), *labels])
    ratings, said = context.read(SUBJECT_RATINGS), context.read(REVIEW_ISSUES)
    # What has been fixed is no advice, even if it was recent.
    fixed, key = F.broadcast(context.read(ISSUES).where("status = 'fixed'")), ["subject", "issue"]
    outdated = context.store.materialize(said.join(fixed, key, "left_semi").select("review_id"))
    matrix = with_recency(context.spliced(MAP_INPUTS, new_rows, due), ratings, outdated)
    if len(sets) > 1:
        matrix = one_set_a_subject(matrix, ALL)
    of_sets = [_results(context, name, config, matrix) for name, config in sets.items()]
    outputs = {
        table: reduce(DataFrame.unionByName, (each[table] for each in of_sets))
        for table in _RESULTS
    }
    issues = with_recency(said.join(fixed, key, "left_anti"), ratings, outdated)
    quotes = best_quotes(issues, context.read(REVIEW_ASPECTS))
    quotes = context.store.prepare(HARSHEST_COMPLAINTS, quotes)
    outputs |= {
        SUBJECT_PRIORITIES: with_evidence(outputs[SUBJECT_PRIORITIES], quotes),
        MAP_INPUTS: new_rows,
        HARSHEST_COMPLAINTS: quotes,
    }
    context.publish(outputs, replacing={MAP_INPUTS: due})


def _changed_inputs(
    context: StageContext, concepts: Mapping[str | None, Concepts], labels: Sequence[Column]
) -> tuple[DataFrame, Partitions]:
    """Returns the new rows of ops.map_inputs, and the reviews whose rows they replace."""
    if (changes := context.changes(*INPUTS)) is None:
        due = EVERYTHING
        reviews, aspects = with_scores(context, context.read(REVIEWS))
    else:
        due = changed = changed_reviews(context, changes)
        reviews, aspects = with_scores(context, due.select(context.read(REVIEWS)), changed.values)
    of_sets = (
        review_matrix(reviews.where(in_set(name)), aspects, each.names, labels)
        for name, each in concepts.items()
    )
    return context.store.prepare(MAP_INPUTS, reduce(DataFrame.unionByName, of_sets)), due


def _results(
    context: StageContext, concept_set: str | None, config: Config, matrix: DataFrame
) -> dict[Table, DataFrame]:
    """Returns one concept set's rows of each table, with the set's name added to `segment`."""
    from moodlake_ml.fcm.evaluation import Topology

    own, suffix = matrix.where(in_set(concept_set)), in_concept_set("", concept_set)
    topology = Topology(*names_and_edges(config))
    added = {column: F.lit(noun) for column, noun in nouns(config).items()}
    if config.fcm.target == "stars":
        own, scale = with_stars_as_target(own)
        added |= {column: F.lit(value) for column, value in scale._asdict().items()}
    trained = _train(context, by_segment(own, len(topology.names)), topology, suffix)
    results = {table: context.store.frame(table, []) for table in _RESULTS}
    for table, found in trained.items():
        segment = F.col("segment") if "segment" in found.columns else F.lit(ALL)
        named = found.withColumns({**added, "segment": F.concat(segment, F.lit(suffix))})
        results[table] = conform(with_all_columns(named, table), table)
    return results


def _train(
    context: StageContext, rows: DataFrame, topology: "Topology", suffix: str
) -> dict[Table, DataFrame]:
    """Returns the tables that the maps of the large enough segments give."""
    from moodlake_ml.fcm.training import Segment, train_maps
    from moodlake_ml.impacts.fitting import Counts

    store, settings = context.store, context.config.fcm
    if not (large := _large_segments(context, rows, topology, suffix)):
        return {}
    counts = {name: row.in_map for name, row in large.items()}
    if counts[ALL] > (most := settings.max_reviews):
        context.note(
            f"the map{suffix} is fitted on a sample of about {most:,} of the "
            f"{counts[ALL]:,} reviews (fcm.max_reviews). Subjects' scores use them all."
        )
    staged = store.stage(by_task(rows, counts, most, ALL, large[ALL].all_reviews), "task")
    segments = [
        Segment(
            name,
            staged / f"task=map{number}",
            min(row.in_map, most),
            Counts(row.read_reviews, row.complaints, row.praises),
            row.in_map > most,
        )
        for number, (name, row) in enumerate(large.items())
    ]
    groups = [staged / n for n in sorted(list_names(staged)) if n.startswith("task=subjects")]
    sizes, results = [segment.count for segment in segments], store.scratch()
    on_ray = max(sizes) > settings.parallel_above or needs_ray(context.config, sum(sizes))
    with open_executor(context, on_ray) as executor:
        for done, total in train_maps(
            segments, groups, topology, settings.parallel_above, results, executor
        ):
            context.progress(done, total, "maps, baselines and groups of subjects")
    paths = {table: results / table.name.removeprefix("gold.") for table in _RESULTS}
    return {table: store.unstage(path) for table, path in paths.items() if path.exists()}


def _large_segments(
    context: StageContext, rows: DataFrame, topology: "Topology", suffix: str
) -> dict[str, Row]:
    """Returns the `segment_counts` of each segment that is large enough, the largest first."""
    from moodlake_ml.fcm.evaluation import MIN_REVIEWS

    sizes = segment_counts(rows, topology.target, NEUTRAL_BAND).where(F.col("in_map") > 0)
    largest = sizes.orderBy(F.desc("in_map"), "segment").limit(MAX_SEGMENTS + 1).collect()
    counts = {row.segment: row.in_map for row in largest}
    large = {row.segment: row for row in largest if row.in_map >= MIN_REVIEWS}
    if len(large) > MAX_SEGMENTS:
        raise InputError(
            f"fcm.segments would make over {MAX_SEGMENTS:,} maps. Choose columns with fewer values."
        )
    needs = f"needs {MIN_REVIEWS} reviews that score {topology.names[-1]} and a driver"
    if not large:
        context.note(f"no map{suffix}: it {needs}, not {max(counts.values(), default=0)}.")
    elif small := (sizes.count() if len(counts) > MAX_SEGMENTS else len(counts)) - len(large):
        context.note(f"no map for {small:,} of the segments{suffix}: each {needs}.")
    return large
