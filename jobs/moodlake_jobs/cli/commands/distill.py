"""`moodlake distill`: trains a student on a labelled file, or on the LLM's scores for a sample."""

import os
import shlex
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from moodlake_jobs.cli.commands.evaluate.aspects import Report, agreement_table
from moodlake_jobs.cli.common import config_of, lake_of
from moodlake_jobs.cli.review_files import read_labelled
from moodlake_jobs.migrations import migrate
from moodlake_jobs.pipeline.engines import start_spark
from moodlake_jobs.present.output import as_table, print_result, sections
from moodlake_jobs.present.wording import figure
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.concepts import concepts_of
from moodlake_jobs.reviews.aspects.distillation import (
    TrainingSet,
    make_neural_student,
    teacher_sample,
)
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.memory import record_revisions
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.cascade import Extraction
from moodlake_ml.aspects.extractor import identify_quickly
from moodlake_ml.aspects.students.lessons import MIN_LANGUAGE_SHARE, MIN_REVIEWS, Lesson
from moodlake_ml.aspects.students.saved import NeuralCard, load_student, locate
from moodlake_ml.models.checkpoints import ModelError

MAX_REVIEWS = 50_000  # they are held in memory


def main(arguments: Namespace) -> None:
    config = config_of(arguments)
    source = arguments.file or lake_of(arguments, config)
    # These two can fail, so they come before anything is paid for.
    out = _checked_output(arguments.out)
    encoder = catalog.encoder(config.models.aspects, config.revisions)
    if isinstance(source, Lake):
        training_set = _from_lake(source, arguments.sample, config)
    else:
        training_set = _from_file(source, config)
    if not config.models.aspects and _has_other_languages(training_set.lessons):
        encoder = catalog.encoder(catalog.MULTILINGUAL, config.revisions)
    print_result(arguments, make_neural_student(config, encoder, training_set, out), _describe)


def _has_other_languages(lessons: Sequence[Lesson]) -> bool:
    """The English encoder makes the better student, unless it would leave out many reviews."""
    foreign = sum(not identify_quickly(lesson.text, ["en"]).readable for lesson in lessons)
    return foreign > MIN_LANGUAGE_SHARE * len(lessons)


def _checked_output(out: Path) -> Path:
    """Returns the student's path. Only another student may be overwritten."""
    out = locate(out.expanduser())
    if not os.access(out.parent, os.W_OK | os.X_OK):
        raise InputError(f"--out {out}: the folder {out.parent} is missing or cannot be written.")
    try:
        if out.exists():
            load_student(out, NeuralCard)
    except ModelError:
        raise InputError(f"--out {out} exists, and is not a student. Name another file.") from None
    return out


def _from_file(path: Path, config: Config) -> TrainingSet:
    concepts = concepts_of(config)
    labelled = read_labelled(path, concepts, config, need_labels=True)
    if labelled.names == [concepts.target]:
        raise InputError(f"{path} labels only {concepts.target}. A student needs a driver too.")
    if len(labelled.texts) > MAX_REVIEWS:
        raise InputError(f"{path}: it has over {MAX_REVIEWS:,} reviews. Give a sample of them.")
    lessons = [
        Lesson.from_labels(text, dict(zip(labelled.names, labels, strict=True)))
        for text, labels in zip(labelled.texts, labelled.labels.tolist(), strict=True)
    ]
    return TrainingSet(f"labels in {path.name}", labelled.names, lessons)


def _from_lake(lake: Lake, sample: int, config: Config) -> TrainingSet:
    if not MIN_REVIEWS <= sample <= MAX_REVIEWS:
        raise InputError(f"--sample must be from {MIN_REVIEWS} to {MAX_REVIEWS:,}.")
    if lake.rows(REVIEWS) < MIN_REVIEWS:
        raise InputError(
            f"{lake} has under {MIN_REVIEWS} reviews. Load some: "
            "moodlake run --lake DIR --reviews PATH --until silver"
        )
    teacher = Extraction(extractors.llm(config, served=bool(config.llm.url)))
    with lake.lock():
        store = Store(start_spark(config, lake), lake)
        migrate(lake, config, lambda: store)
        record_revisions(lake, config)
        return teacher_sample(store, config, sample, teacher)


def _describe(report: Report) -> str:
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
