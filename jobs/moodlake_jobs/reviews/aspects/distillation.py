"""Distils students from a teacher's scores for a sample of a lake, which are cached like any other.

A run makes a fast student and keeps it in the lake. `moodlake distill` makes a neural one.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.pipeline.budgets import close_budgets
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.cascade import score_in_lake
from moodlake_jobs.reviews.aspects.concepts import concept_set_of, concepts_of
from moodlake_jobs.reviews.aspects.labels import Corrections, with_labels
from moodlake_jobs.settings import Config
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, sample_texts
from moodlake_lakehouse.reviews.segments import in_concept_set
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.cascade import Extraction
from moodlake_ml.aspects.concepts import TONE_EXAMPLES
from moodlake_ml.aspects.students.lessons import MIN_REVIEWS, Lesson
from moodlake_ml.aspects.students.saved import FastCard, NeuralCard, load_student, save_student
from moodlake_ml.models.checkpoints import Checkpoint

CORRECTION_WEIGHT = 5  # a corrected review counts as this many of the teacher's
LOW_AGREEMENT = 0.75
AGREEMENTS_SHOWN = (0.8, 0.85, 0.9, 0.95)

# Scoring needs a stage, to name its budget and its gate. This one is never run.
_SAMPLING = Stage(
    "distill",
    "annotate",
    lambda context: None,
    reads=(REVIEWS,),
    writes=(REVIEW_ASPECTS, ops.ANNOTATIONS),
)


class TrainingSet(NamedTuple):
    teacher: str
    names: list[str]  # the concepts that the teacher scores
    lessons: Sequence[Lesson]


def ready_extraction(
    context: StageContext,
    concept_set: str | None,
    config: Config,
    reviews: DataFrame,
    corrections: Corrections,
) -> Extraction:
    """Returns one concept set's extractor, after distilling its fast student if that is due."""
    teacher, lake = extractors.extraction(config), context.store.lake
    if extractors.uses_fast(config) and needs_fast_student(config, lake, reviews):
        sparing = replace(teacher, first=teacher.first.sparing_memory())
        sample = _sample_lessons(context, reviews, config.aspects.sample, sparing)
        if len(sample) < MIN_REVIEWS:
            context.note(
                f"a fast student needs {MIN_REVIEWS} different reviews that its teacher can read, "
                f"not {len(sample)}. Until then {teacher.first.model} scores them."
            )
            return teacher
        from moodlake_ml.aspects.students.fast_training import distill_fast
        from moodlake_ml.distributed.processes import stop_idle_workers

        corrected = _corrected_lessons(context, reviews, teacher, corrections)
        stop_idle_workers()  # they hold the teacher, and a large lake needs the memory
        names = concepts_of(config).names
        student = distill_fast(teacher.name, names, sample, corrected, reviews.count())
        save_student(student, extractors.student_file(config, lake))
        context.note(_agreement_note(student.card, concept_set))
    return extractors.extraction_in(config, lake)


def needs_fast_student(config: Config, lake: Lake, reviews: DataFrame) -> bool:
    """Whether the lake has none, or was then too small for a full sample and has doubled since."""
    if not (file := extractors.student_file(config, lake)).exists():
        return True
    earlier_size = load_student(file, FastCard).card.lake_reviews
    return earlier_size < config.aspects.sample and reviews.count() >= 2 * earlier_size


def teacher_sample(store: Store, config: Config, size: int, teacher: Extraction) -> TrainingSet:
    """Scores a sample of the main set's reviews outside a run. The caller holds the lock."""
    try:
        context = StageContext(_SAMPLING, config, store, {})
        reviews = context.read(REVIEWS)
        of_main_set = reviews.where(concept_set_of(reviews, config).isNull())
        lessons = _sample_lessons(context, of_main_set, size, teacher)
        close_budgets(store.lake, [_SAMPLING.name])
        return TrainingSet(teacher.name, concepts_of(config).names, lessons)
    finally:
        store.clear_staging()


def make_neural_student(
    config: Config, encoder: Checkpoint, training_set: TrainingSet, out: Path
) -> dict[str, Any]:
    """Trains and saves a student. Returns its held-out agreement, alone and in a cascade."""
    from moodlake_ml.aspects.students.neural_training import distill_neural

    card = NeuralCard(
        teacher=training_set.teacher,
        encoder=encoder,
        pooling=catalog.encoder_pooling(encoder),
        concepts=concepts_of(config),
        taught=training_set.names,
        tone_examples=TONE_EXAMPLES.read_text(encoding="utf-8"),
    )
    languages = extractors.languages(config, catalog.encoder_languages(encoder))
    student, report = distill_neural(card, training_set.lessons, languages)
    save_student(student, out)
    return report | {
        "teacher": card.teacher,
        "student": str(out),
        "untaught": [name for name in card.concepts.names if name not in card.taught],
        "cascade": [
            {"asked": asked, **student.calibration.threshold(asked)._asdict()}
            for asked in sorted({*AGREEMENTS_SHOWN, config.aspects.agreement})
        ],
    }


def _sample_lessons(
    context: StageContext, reviews: DataFrame, size: int, teacher: Extraction
) -> list[Lesson]:
    return list(_lessons_by_id(context, sample_texts(reviews, size), teacher).values())


def _corrected_lessons(
    context: StageContext, reviews: DataFrame, teacher: Extraction, corrections: Corrections
) -> list[Lesson]:
    if not corrections:
        return []
    rows = ({"review_id": review_id} for review_id in corrections)
    ids = local_frame(reviews.sparkSession, rows, "review_id string")
    texts = reviews.join(F.broadcast(ids), "review_id", "left_semi").select("review_id", "text")
    corrected = []
    for review_id, lesson in _lessons_by_id(context, texts, teacher).items():
        scores = with_labels(lesson.scores, corrections[review_id])
        evidence = {
            name: quote
            for name, quote in lesson.evidence.items()
            if scores.get(name) == lesson.scores[name]
        }
        corrected.append(Lesson(lesson.text, scores, evidence, weight=CORRECTION_WEIGHT))
    return corrected


def _lessons_by_id(
    context: StageContext, texts: DataFrame, teacher: Extraction
) -> dict[str, Lesson]:
    """Returns a lesson for each text that the teacher can read, in the order of their ids."""
    texts, key = context.store.materialize(texts), texts.columns[0]
    results = score_in_lake(context, texts, teacher).where("scores IS NOT NULL")
    rows = results.join(texts, key, "inner").select(key, "text", "scores", "evidence", "label")
    return {
        row[key]: Lesson(row.text, row.scores, row.evidence or {}, language=row.label)
        for row in rows.orderBy(key).collect()
    }


def _agreement_note(card: FastCard, concept_set: str | None) -> str:
    f1, negative = card.agreement["f1"] or 0, card.agreement["negative_f1"] or 0
    student = in_concept_set("a fast student", concept_set)
    note = (
        f"{student} was distilled from {card.teacher} on {card.taught_on:,} reviews. Its "
        f"agreement on {card.tested_on:,} held-out ones: F1 {f1:.2f}, negative F1 {negative:.2f}."
    )
    if f1 < LOW_AGREEMENT:
        note += " That is low: raise aspects.sample, or use a cascade or the teacher alone."
    return note
