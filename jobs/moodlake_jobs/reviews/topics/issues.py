"""Judges each subject's issues and its rating, as of its latest reviews."""

from functools import partial

from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.reviews.changes import concept_names
from moodlake_jobs.reviews.topics.complaints import named_reviews
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.issues import (
    ASSESSED_DDL,
    ISSUES,
    REVIEW_BURSTS,
    SUBJECT_RATINGS,
    histories,
    ranked_issues,
    subject_ratings,
)
from moodlake_lakehouse.reviews.topics.themes import CLAUSE_GROUPS, REVIEW_ISSUES
from moodlake_lakehouse.storage.frames import arrow_table


@stage(
    "gold",
    reads=(REVIEWS,),
    reads_if_present=(REVIEW_ISSUES, CLAUSE_GROUPS),
    writes=(ISSUES, SUBJECT_RATINGS, REVIEW_BURSTS),
    settings=("aspects.sets",),
    watches=concept_names,
    implied=True,
)
def issues(context: StageContext) -> None:
    from moodlake_ml.topics.status import assessed_subjects

    reviews, complaints = named_reviews(context), context.read(REVIEW_ISSUES)
    assess = partial(assessed_subjects, schema=arrow_table([], ASSESSED_DDL).schema)
    by_day = histories(reviews, complaints)
    assessed = context.store.materialize(by_day.mapInArrow(assess, ASSESSED_DDL))
    context.publish(
        {
            ISSUES: ranked_issues(assessed, reviews, complaints, context.read(CLAUSE_GROUPS)),
            SUBJECT_RATINGS: subject_ratings(assessed),
            REVIEW_BURSTS: assessed.select("subject", F.inline("bursts")),
        }
    )
