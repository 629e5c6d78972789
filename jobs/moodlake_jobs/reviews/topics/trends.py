"""Counts complaints by period, and raises alerts where they have risen."""

from datetime import UTC, date, datetime
from functools import partial

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.reviews.changes import (
    INPUTS,
    concept_names,
    earliest_change,
    target_of_segment,
    with_scores,
)
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.trends import (
    ALERTS,
    ASPECT_TRENDS,
    COMPLAINT_COUNTS,
    TESTED_DDL,
    Calendar,
    aspect_trends,
    by_period,
    histories,
    opinions,
    significant,
    with_made_at,
)
from moodlake_lakehouse.storage.frames import arrow_table
from moodlake_lakehouse.storage.incremental import EVERYTHING, Where
from moodlake_ml.aspects.agreement import NEUTRAL_BAND
from moodlake_ml.topics.words import MAX_CHARACTERS


@stage(
    "gold",
    reads=INPUTS,
    writes=(ASPECT_TRENDS, ALERTS, COMPLAINT_COUNTS),
    settings=("trends",),
    watches=concept_names,
    revision=3,
)
def trends(context: StageContext) -> None:
    """Computes every period from the first changed one on, as alerts look at earlier periods."""
    store, settings = context.store, context.config.trends
    calendar, first, due = Calendar(settings.period), None, EVERYTHING
    if changes := context.changes(*INPUTS):
        if not (earliest := earliest_change(context, changes)[0]):
            return
        first = calendar.start(calendar.number(earliest))
        due = Where(f"period >= DATE '{first}'")
    concepts = concept_names(context.config)
    periods = store.materialize(_periods(context, concepts, calendar, first))
    if not (first or store.count(periods)):
        context.note("no review has a date, so there are no trends or alerts.")
    tested = store.materialize(_tested(context, periods, calendar, first))
    raised = significant(tested, calendar.periods_a_year, settings.false_alarms)
    now = datetime.now(UTC)
    context.publish(
        {
            ASPECT_TRENDS: aspect_trends(periods, concepts),
            ALERTS: with_made_at(raised, context.read(ALERTS), now),
            COMPLAINT_COUNTS: tested,
        },
        replacing=dict.fromkeys(context.stage.writes, due),
    )
    # Said now too, since a run in which a later stage fails prints no summary.
    made = store.lake.query(ALERTS, "SELECT made_at FROM t")
    if new := sum(row["made_at"] >= now for row in made):
        context.note(f"new alerts: {new:,}. `moodlake alerts` lists them.")


def _periods(
    context: StageContext, concepts: dict[str, list[str]], calendar: Calendar, first: date | None
) -> DataFrame:
    reviews, staged = context.read(REVIEWS), None
    if first:
        reviews = reviews.where(F.col("reviewed_on") >= first).drop("attributes")
        reviews = staged = context.store.materialize(reviews)
    target = target_of_segment(context.config)
    read = opinions(*with_scores(context, reviews, staged), target, NEUTRAL_BAND)
    names = sorted({name for listed in concepts.values() for name in listed})
    return by_period(read, names, calendar, MAX_CHARACTERS)


def _tested(
    context: StageContext, periods: DataFrame, calendar: Calendar, first: date | None
) -> DataFrame:
    from moodlake_ml.topics.alerts import BASELINE_PERIODS, tested_periods

    baseline = context.store.frame(COMPLAINT_COUNTS, [])
    if first:
        start = calendar.start(calendar.number(first) - BASELINE_PERIODS)
        baseline = context.read(COMPLAINT_COUNTS).where(
            (F.col("period") >= start) & (F.col("period") < first)
        )
    test = partial(
        tested_periods,
        number_of=calendar.number,
        start_of=calendar.start,
        max_p=context.config.trends.false_alarms / calendar.periods_a_year,
        schema=arrow_table([], TESTED_DDL).schema,
    )
    return histories(periods, baseline).mapInArrow(test, TESTED_DDL)
