"""What the sentiment and emotion evaluations share: running a model, and F1 by class."""

import logging
import time
from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Any

from moodlake_jobs.summaries.output import as_table, figure, sections
from moodlake_lakehouse.errors import MoodlakeError
from moodlake_ml.models.annotator import Annotation, AnnotatorSpec, annotate

log = logging.getLogger(__name__)

Report = dict[str, Any]
Labels = Sequence[Collection[Any]]  # for each text

AT_ONCE = 2000


def score(spec: AnnotatorSpec, texts: Sequence[str]) -> tuple[list[Annotation], Report]:
    log.info("scoring %s texts with %s", f"{len(texts):,}", spec.model)
    began, model = time.monotonic(), spec.load()
    batches = (texts[start : start + AT_ONCE] for start in range(0, len(texts), AT_ONCE))
    results = [result for batch in batches for result in annotate(model, batch)]
    errors = [result.error for result in results if result.error]
    if len(errors) == len(texts):
        raise MoodlakeError(f"{spec.model} failed on every text: {errors[0]}")
    seconds = round(time.monotonic() - began, 1)
    how = {"model": spec.model, "texts": len(texts), "failed": len(errors), "seconds": seconds}
    return results, how


def measures(matched: int, said: int, true: int) -> Report:
    return {
        "labels": true,
        "f1": 2 * matched / (said + true) if said + true else None,
        "precision": matched / said if said else None,
        "recall": matched / true if true else None,
    }


def by_class(said: Labels, true: Labels) -> Report:
    """Macro-F1 is over the classes that the labels or the model use."""
    classes = {}
    for name in sorted({name for names in (*said, *true) for name in names}):
        answers = [(name in ours, name in theirs) for ours, theirs in zip(said, true, strict=True)]
        ours, theirs = map(sum, zip(*answers, strict=True))
        classes[name] = measures(answers.count((True, True)), ours, theirs)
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
