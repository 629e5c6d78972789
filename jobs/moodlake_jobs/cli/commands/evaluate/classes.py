"""Runs a news model on labelled texts, and computes F1 by class."""

import logging
import time
from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Any

from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.present.wording import figure
from moodlake_lakehouse.errors import MoodlakeError
from moodlake_ml.models.annotator import Annotation, AnnotatorSpec, annotate

log = logging.getLogger(__name__)

Report = dict[str, Any]
Labels = Sequence[Collection[Any]]  # for each text

BATCH_SIZE = 2000


def score(spec: AnnotatorSpec, texts: Sequence[str]) -> tuple[list[Annotation], Report]:
    """Returns each text's annotation, and the run's model name, counts and time."""
    log.info("scoring %s texts with %s", f"{len(texts):,}", spec.model)
    began, model = time.monotonic(), spec.load()
    batches = (texts[start : start + BATCH_SIZE] for start in range(0, len(texts), BATCH_SIZE))
    results = [result for batch in batches for result in annotate(model, batch)]
    errors = [result.error for result in results if result.error]
    if len(errors) == len(texts):
        raise MoodlakeError(f"{spec.model} failed on every text: {errors[0]}")
    seconds = round(time.monotonic() - began, 1)
    details = {"model": spec.model, "texts": len(texts), "failed": len(errors), "seconds": seconds}
    return results, details


def measures(matched: int, predicted: int, true: int) -> Report:
    """Returns F1, precision and recall from the counts. An undefined one is None."""
    return {
        "labels": true,
        "f1": 2 * matched / (predicted + true) if predicted + true else None,
        "precision": matched / predicted if predicted else None,
        "recall": matched / true if true else None,
    }


def by_class(predicted: Labels, true: Labels) -> Report:
    """Returns each class's measures, and macro-F1 over the classes labelled or predicted."""
    classes = {}
    for name in sorted({name for names in (*predicted, *true) for name in names}):
        pairs = [
            (name in guess, name in truth) for guess, truth in zip(predicted, true, strict=True)
        ]
        guess, truth = map(sum, zip(*pairs, strict=True))
        classes[name] = measures(pairs.count((True, True)), guess, truth)
    return {"macro_f1": fmean(each["f1"] for each in classes.values()), "classes": classes}


def describe(report: Report) -> str:
    rows = [
        (name, each["labels"], *(figure(each[m]) for m in ("f1", "precision", "recall")))
        for name, each in report["classes"].items()
    ]
    return sections(
        report["model"],
        as_table(["Class", "Labels", "F1", "Precision", "Recall"], rows, counts=True),
        f"Macro-F1 {report['macro_f1']:.3f} on {report['texts']:,} texts, of which "
        f"{report['failed']:,} failed. It took {report['seconds']:.0f} s, loading included.",
    )
