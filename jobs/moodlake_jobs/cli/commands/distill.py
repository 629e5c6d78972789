"""`moodlake distill`: trains a student on a labelled file, or on the LLM's scores for a sample."""

import os
import shlex
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from moodlake_jobs.cli.commands.evaluate.aspects import Report, agreement_table
from moodlake_jobs.cli.common import config_of, lake_of, print_result
from moodlake_jobs.cli.review_files import read_labelled
from moodlake_jobs.migrations import migrate
from moodlake_jobs.pipeline.budgets import close_budgets
from moodlake_jobs.pipeline.engines import start_spark
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.present.wording import figure
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.agreement import LABEL_SCORES, polarity
from moodlake_ml.aspects.student.distillation import MIN_REVIEWS, Example, TrainingSet, distill
from moodlake_ml.aspects.student.saved import load_student, locate, save_student
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import ModelError

if TYPE_CHECKING:
    from pyspark.sql import Row

MAX_REVIEWS = 50_000  # they are held in memory
AGREEMENTS_SHOWN = (0.8, 0.85, 0.9, 0.95)

_SAMPLING = Stage(
    "distill",
    "annotate",
    lambda context: None,
    reads=(REVIEWS,),
    writes=(REVIEW_ASPECTS, ops.ANNOTATIONS),
)


def main(arguments: Namespace) -> None:
    config = config_of(arguments)
    source = arguments.file or lake_of(arguments, config)
    print_result(
        arguments, distill_student(source, arguments.sample, arguments.out, config), describe
    )


def distill_student(source: Path | Lake, sample: int, out: Path, config: Config) -> Report:
    out = _checked_output(out)
    encoder = catalog.encoder(config.models.aspects, config.revisions)
    training_set = (
        _from_lake(source, sample, config)
        if isinstance(source, Lake)
        else _from_file(source, config)
    )
    student, report = distill(training_set, encoder, extractors.languages(config, encoder))
    save_student(student, out)
    cascade = [
        {"asked": target, **student.calibration.threshold(target)._asdict()}
        for target in sorted({*AGREEMENTS_SHOWN, config.aspects.agreement})
    ]
    untaught = [
        name for name in training_set.concepts.names if name not in training_set.labelled_concepts
    ]
    saved = {"teacher": training_set.teacher, "student": str(out), "untaught": untaught}
    return {**report, **saved, "cascade": cascade}


def _checked_output(out: Path) -> Path:
    """Returns the output path, checked before any scoring. Only a student is overwritten."""
    out = locate(out.expanduser())
    if not os.access(out.parent, os.W_OK | os.X_OK):
        raise InputError(f"--out {out}: the folder {out.parent} is missing or cannot be written.")
    try:
        if out.exists():
            load_student(out)
    except ModelError:
        raise InputError(f"--out {out} exists, and is not a student. Name another file.") from None
    return out


def _from_file(path: Path, config: Config) -> TrainingSet:
    concepts = extractors.concepts(config)
    labelled = read_labelled(path, concepts, config, need_labels=True)
    if len(labelled.texts) > MAX_REVIEWS:
        raise InputError(f"{path}: it has over {MAX_REVIEWS:,} reviews. Give a sample of them.")
    examples = []
    for text, row in zip(labelled.texts, labelled.labels.tolist(), strict=True):
        labels = {name: label for name, label in zip(labelled.names, row, strict=True) if label}
        examples.append(
            Example(text, {n: LABEL_SCORES[each] for n, each in labels.items()}, labels)
        )
    return TrainingSet(f"labels in {path.name}", concepts, labelled.names, examples)


def _from_lake(lake: Lake, sample: int, config: Config) -> TrainingSet:
    if not MIN_REVIEWS <= sample <= MAX_REVIEWS:
        raise InputError(f"--sample must be from {MIN_REVIEWS} to {MAX_REVIEWS:,}.")
    if lake.rows(REVIEWS) < MIN_REVIEWS:
        raise InputError(
            f"{lake} has under {MIN_REVIEWS} reviews. Load some: "
            "moodlake run --lake DIR --reviews PATH --until silver"
        )
    teacher, concepts = extractors.llm(config, bool(config.llm.url)), extractors.concepts(config)
    examples = [
        Example(row.text, row.scores, {name: polarity(s) for name, s in row.scores.items()})
        for row in _scored_sample(lake, sample, config, teacher)
    ]
    return TrainingSet(teacher.model, concepts, concepts.names, examples)


def _scored_sample(lake: Lake, size: int, config: Config, teacher: AnnotatorSpec) -> list["Row"]:
    """Returns the teacher's scores for a sample. They are cached for later runs and cascades."""
    from moodlake_jobs.pipeline.context import StageContext
    from moodlake_jobs.pipeline.scoring import score_texts
    from moodlake_jobs.reviews.aspects.review_scoring import concept_set_of
    from moodlake_lakehouse.reviews.aspects import sample_texts
    from moodlake_lakehouse.storage.store import Store

    with lake.lock():
        store = Store(start_spark(config, lake), lake)
        migrate(lake, config, lambda: store)
        try:
            context = StageContext(_SAMPLING, config, store, {})
            reviews = context.read(REVIEWS)
            of_main_set = reviews.where(concept_set_of(reviews, config).isNull())
            texts = store.materialize(sample_texts(of_main_set, size))
            scored = score_texts(context, (texts, [teacher])).where("scores IS NOT NULL")
            close_budgets(lake, [_SAMPLING.name])
            rows = scored.join(texts, "sample_id", "inner").orderBy("sample_id")
            return rows.select("text", "scores").collect()
        finally:
            store.clear_staging()


def describe(report: Report) -> str:
    rows = [
        (
            figure(row["asked"]),
            f"{row['share']:.0%}",
            *map(figure, (row["own_agreement"], row["agreement"])),
        )
        for row in report["cascade"]
    ]
    header = ["aspects.agreement", "Student answers", "Its F1 there", "Cascade's F1"]
    unreadable, untaught = report["unreadable"], ", ".join(report["untaught"])
    return sections(
        f"Held-out agreement with {report['teacher']}, on {report['reviews']:,} reviews",
        agreement_table(report),
        f"As a cascade, with the teacher answering the rest\n{as_table(header, rows)}",
        f"Left out, as the encoder cannot read them: {unreadable:,} reviews." if unreadable else "",
        f"With no labels for {untaught}, the student does not score them." if untaught else "",
        f"Saved. Use it with: --set models.student={shlex.quote(report['student'])}",
    )
