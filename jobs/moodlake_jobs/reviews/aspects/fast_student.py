"""Distils a lake's fast student, when it has none or has outgrown the one it has."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyspark.sql import DataFrame, Row
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.fast_students import extraction_in, student_file
from moodlake_jobs.reviews.aspects.labels import Corrections, with_labels
from moodlake_jobs.reviews.aspects.review_scoring import score_reviews
from moodlake_jobs.settings import Config
from moodlake_lakehouse.reviews.aspects import sample_texts
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_ml.aspects.catalog import Extraction
from moodlake_ml.aspects.extractor import UNDETERMINED
from moodlake_ml.aspects.fast.saved import Card, FastStudent, is_outgrown, load_fast, save_fast

if TYPE_CHECKING:
    from moodlake_ml.aspects.fast.training import Lesson

MIN_REVIEWS = 50
MIN_LANGUAGE_SHARE = 0.05  # of the sample; the student cannot learn a language from less
CORRECTION_WEIGHT = 5  # a corrected review counts as this many of the teacher's
LOW_AGREEMENT = 0.75


def ready_extraction(
    context: StageContext, config: Config, reviews: DataFrame, corrections: Corrections
) -> Extraction:
    """Returns the extractor of one concept set, whose settings and reviews these are."""
    teacher = extractors.extraction(config)
    if not extractors.uses_fast(config):
        return teacher
    file = student_file(config, context.store.lake)
    if not file.exists() or is_outgrown(load_fast(file).card, config.aspects.sample, reviews.count):
        sample = _taught(context, sample_texts(reviews, config.aspects.sample), teacher)
        if len(sample) < MIN_REVIEWS:
            context.note(
                f"a fast student needs {MIN_REVIEWS} different reviews that its teacher can read, "
                f"not {len(sample)}. Until then {teacher.first.model} scores them."
            )
            return teacher
        corrected = _corrected_lessons(context, reviews, teacher, corrections)
        student = _distill(config, teacher.name, sample, corrected, reviews.count())
        save_fast(student, file)
        context.note(_agreement(student.card))
    return extraction_in(config, context.store.lake)


def _taught(context: StageContext, texts: DataFrame, teacher: Extraction) -> list[Row]:
    """Returns the texts that the teacher can read, with its results, in the order of their ids."""
    texts, key = context.store.materialize(texts), texts.columns[0]
    results = score_reviews(context, texts, teacher).where("scores IS NOT NULL")
    return results.join(texts, key, "inner").orderBy(key).collect()


def _corrected_lessons(
    context: StageContext, reviews: DataFrame, teacher: Extraction, corrections: Corrections
) -> list["Lesson"]:
    from moodlake_ml.aspects.fast.training import Lesson

    if not corrections:
        return []
    ids = local_frame(
        reviews.sparkSession, ({"review_id": i} for i in corrections), "review_id string"
    )
    texts = reviews.join(F.broadcast(ids), "review_id", "left_semi").select("review_id", "text")
    lessons = []
    for row in _taught(context, texts, teacher):
        scores = with_labels(row.scores, corrections[row.review_id])
        kept = {n: q for n, q in (row.evidence or {}).items() if scores.get(n) == row.scores[n]}
        lessons.append(Lesson(row.text, scores, kept, CORRECTION_WEIGHT))
    return lessons


def _distill(
    config: Config,
    teacher: str,
    sample: Sequence[Row],
    corrected: Sequence["Lesson"],
    lake_reviews: int,
) -> FastStudent:
    from moodlake_ml.aspects.fast.training import Lesson, fit, held_out_agreement

    names = extractors.concepts(config).names
    lessons = [Lesson(row.text, row.scores, row.evidence or {}) for row in sample]
    agreement, calibration = held_out_agreement(lessons, names)
    replaced = {lesson.text for lesson in corrected}
    lessons = [*(lesson for lesson in lessons if lesson.text not in replaced), *corrected]
    counts = Counter("en" if row.label == UNDETERMINED else row.label for row in sample)
    card = Card(
        teacher=teacher,
        names=names,
        languages=sorted(k for k, n in counts.items() if n >= MIN_LANGUAGE_SHARE * len(sample)),
        lake_reviews=lake_reviews,
        taught_on=len(lessons),
        tested_on=len(calibration.confidence),
        agreement=agreement,
    )
    return FastStudent(card, fit(lessons, names), calibration)


def _agreement(card: Card) -> str:
    f1, negative = (card.agreement[measure] or 0 for measure in ("f1", "negative_f1"))
    advice = " That is low: raise aspects.sample, or use a cascade or the teacher alone."
    return (
        f"a fast student was distilled from {card.teacher} on {card.taught_on:,} reviews. Its "
        f"agreement on {card.tested_on:,} held-out ones: F1 {f1:.2f}, negative F1 {negative:.2f}."
    ) + advice * (f1 < LOW_AGREEMENT)
