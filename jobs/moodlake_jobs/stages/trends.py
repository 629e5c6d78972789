"""Counts complaints by period, and raises alerts where they have risen."""

from datetime import UTC, date, datetime
from functools import partial

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.models import extractors
from moodlake_jobs.models.concept_sets import concept_sets
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.settings import Config
from moodlake_jobs.stages.changed_reviews import INPUTS, changed_ids, with_readings
from moodlake_lakehouse.reviews import alerts
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set, whole_segment
from moodlake_lakehouse.reviews.trends import Calendar, aspect_trends, dated_opinions
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.storage.changes import Changes
from moodlake_lakehouse.storage.frames import conform
from moodlake_lakehouse.tables import silver
from moodlake_lakehouse.tables.topics import ALERTS, ASPECT_TRENDS


def _concepts(config: Config) -> dict[str, list[str]]:
    sets = concept_sets(config).items()
    return {in_concept_set(ALL, name): extractors.concepts(each).names for name, each in sets}


@stage(
    "gold",
    reads=INPUTS,
    writes=(ASPECT_TRENDS, ALERTS),
    settings=("trends",),
    watches=_concepts,
)
def trends(context: StageContext) -> None:
    """A period's rows depend on it and on earlier ones, so those from the first change are made."""
    from moodlake_ml.topics.alerts import BASELINE_PERIODS

    calendar, concepts = Calendar(context.config.trends.period), _concepts(context.config)
    reviews, first = with_readings(context), None
    if changes := context.changes(*INPUTS):
        if not (earliest := _earliest_change(context, changes)):
            return
        first = calendar.start(calendar.number(earliest))
        baseline = calendar.start(calendar.number(earliest) - BASELINE_PERIODS)
        reviews = reviews.where(F.col("reviewed_on") >= baseline)
    is_due = F.col("period") >= first if first else F.lit(True)
    targets = F.create_map(*(F.lit(each) for s in concepts for each in (s, concepts[s][-1])))
    aspects = context.read(silver.REVIEW_ASPECTS)
    opinions = context.store.materialize(
        dated_opinions(reviews, aspects, targets[whole_segment()], calendar)
    )
    if not (first or context.store.count(opinions)):
        context.note("no review has a date, so there are no trends or alerts.")
    stored = context.read(ALERTS)
    raised = _alerts(context.config, opinions, calendar, first)
    dated = raised.join(stored.select(*ALERTS.key, "made_at"), list(ALERTS.key), "left")
    dated = dated.withColumn("made_at", F.coalesce("made_at", F.lit(datetime.now(UTC))))
    scope = context.read(ASPECT_TRENDS).where(is_due).select("period").distinct()
    context.publish(
        {
            ASPECT_TRENDS: aspect_trends(opinions.where(is_due), concepts),
            ALERTS: conform(dated, ALERTS).unionByName(stored.where(~is_due)),
        },
        scopes={ASPECT_TRENDS: scope} if first else {},
    )


def _earliest_change(context: StageContext, changes: list[Changes]) -> date | None:
    of_reviews, *of_scores = changes
    rescored = context.read(REVIEWS).join(changed_ids(of_scores), "review_id", "left_semi")
    days = of_reviews.touched("reviewed_on").union(rescored.select("reviewed_on"))
    earliest: date | None = days.select(F.min("reviewed_on")).collect()[0][0]
    return earliest


def _alerts(
    config: Config, opinions: DataFrame, calendar: Calendar, first: date | None
) -> DataFrame:
    from moodlake_ml.topics.histories import rises_in

    false_alarms, a_year = config.trends.false_alarms, calendar.periods_a_year
    find = partial(
        rises_in,
        number_of=calendar.number,
        first=first or date.min,
        max_p=false_alarms / a_year,
    )
    tested = alerts.histories(opinions).mapInArrow(find, alerts.TESTED_DDL)
    return alerts.significant(tested, a_year, false_alarms)
