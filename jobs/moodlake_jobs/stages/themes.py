"""Finds the themes in a sample of the reviews, and gives every review its themes."""

from collections.abc import Iterable, Iterator
from functools import partial, reduce

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.models import extractors
from moodlake_jobs.models.concept_sets import concept_sets
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.stages.changed_reviews import INPUTS, changed_ids, with_readings
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set, whole_segment
from moodlake_lakehouse.reviews.themes import review_themes, stable_sample, with_counts
from moodlake_lakehouse.storage.lookups import Row, grouped
from moodlake_lakehouse.tables import silver
from moodlake_lakehouse.tables.topics import REVIEW_THEMES, THEMES
from moodlake_ml.aspects import catalog
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.topics.words import MAX_CHARACTERS


@stage(
    "gold",
    reads=INPUTS,
    writes=(THEMES, REVIEW_THEMES),
    settings=("themes", "models.aspects"),
)
def themes(context: StageContext) -> None:
    store = context.store
    read = with_readings(context).where(F.col("status") == "scored")
    read = read.withColumn("segment", whole_segment())
    try:
        found = list(_find(context, read)) if context.config.themes.count else []
    except ModelError as error:  # a lake that an LLM scores may have no way to the hub
        context.note(f"no themes. {error} To stop looking for them, set themes.count=0.")
        found, context.unfinished = [], True
    keywords, scopes = _by_keyword(found), {}
    is_same = keywords == _by_keyword(store.lake.query(THEMES))
    if is_same and (changes := context.changes(*INPUTS)):
        scopes[REVIEW_THEMES] = changed = store.materialize(changed_ids(changes))
        read = read.join(changed, "review_id", "left_semi")
    new_rows = review_themes(read, keywords, MAX_CHARACTERS)
    assigned = new_rows = store.prepare(REVIEW_THEMES, new_rows)
    if scopes:
        kept = context.read(REVIEW_THEMES).join(scopes[REVIEW_THEMES], "review_id", "left_anti")
        assigned = kept.unionByName(new_rows)
    counted = with_counts(store.frame(THEMES, found), assigned)
    context.publish({REVIEW_THEMES: new_rows, THEMES: counted}, scopes=scopes)


def _by_keyword(rows: Iterable[Row]) -> dict[tuple[str, str], str]:
    return {(row["segment"], word): row["theme"] for row in rows for word in row["keywords"]}


def _find(context: StageContext, read: DataFrame) -> Iterator[Row]:
    from moodlake_ml.topics.themes import Review, find_themes
    from moodlake_ml.topics.word_vectors import word_vectors

    config = context.config
    vectors_of = partial(word_vectors, catalog.encoder(config.models.aspects))
    samples = grouped(_sample(context, read), "segment")
    for name, settings in concept_sets(config).items():
        segment, target = in_concept_set(ALL, name), extractors.concepts(settings).target
        reviews = [
            Review(row["text"], row["subject"], [a for a in row["aspects"] or () if a != target])
            for row in samples.get(segment, ())
        ]
        for theme in find_themes(reviews, vectors_of, config.themes.count):
            yield theme._asdict() | {"theme": in_concept_set(theme.theme, name), "segment": segment}


def _sample(context: StageContext, read: DataFrame) -> list[Row]:
    """Returns each concept set's sample, in the order of the reviews' ids."""
    counts = read.groupBy("segment", "reviewed_on").count().toArrow().to_pylist()
    if not (segments := grouped(counts, "segment")):
        return []
    conditions = (
        (F.col("segment") == segment)
        & stable_sample({r["reviewed_on"]: r["count"] for r in rows}, context.config.themes.sample)
        for segment, rows in segments.items()
    )
    text = F.substring("text", 1, MAX_CHARACTERS).alias("text")
    sample = read.where(reduce(lambda a, b: a | b, conditions))
    aspects = context.read(silver.REVIEW_ASPECTS).select("review_id", "aspect")
    rows = sample.select("review_id", "segment", "subject", text).join(aspects, "review_id", "left")
    gathered = rows.groupBy("review_id", "segment", "subject", "text").agg(
        F.collect_list("aspect").alias("aspects")
    )
    listed: list[Row] = gathered.toArrow().sort_by("review_id").to_pylist()
    return listed
