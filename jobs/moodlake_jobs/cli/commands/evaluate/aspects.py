"""`moodlake evaluate aspects`: an extractor against labels, or against another extractor."""

import logging
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from moodlake_jobs.cli.review_files import read_labelled
from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.present.wording import figure
from moodlake_jobs.reviews.aspects.concepts import concepts_of
from moodlake_jobs.reviews.aspects.extractors import extraction_in
from moodlake_jobs.reviews.aspects.in_process import check_results
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects import agreement
from moodlake_ml.aspects.cascade import Extraction
from moodlake_ml.models.annotator import raise_if_stopped

log = logging.getLogger(__name__)

Report = dict[str, Any]

_MEASURES = {
    "f1": "F1",
    "negative_f1": "Negative F1",
    "precision": "Precision",
    "recall": "Recall",
    "mention_agreement": "Same mention",
    "sign_agreement": "Same sign",
}


def evaluate(
    path: Path, config: Config, other: Config | None = None, lake: Lake | None = None
) -> Report:
    concepts, extraction = concepts_of(config), extraction_in(config, lake)
    labelled = read_labelled(path, concepts, config, need_labels=other is None)
    if not labelled.texts:
        raise InputError(f"{path}: the file has no reviews.")
    if other is None:
        scores, details = _extract(extraction, labelled.texts)
        names, true, against = labelled.names, labelled.labels, {"model": f"labels in {path.name}"}
    else:
        reference, shared = extraction_in(other, lake), concepts_of(other).names
        if reference == extraction:
            raise InputError("--against names the extractor being evaluated. Name another.")
        if not (names := [name for name in concepts.names if name in shared]):
            raise InputError("--against shares no concept with aspects.concepts.")
        scores, details = _extract(extraction, labelled.texts)
        reference_scores, against = _extract(reference, labelled.texts)
        true = agreement.as_labels(reference_scores, names)
    measured = agreement.report(agreement.as_labels(scores, names), true, names, concepts.target)
    return {**measured, "reviews": len(labelled.texts), **details, "against": against}


def _extract(extraction: Extraction, texts: Sequence[str]) -> tuple[list[Any], Report]:
    model = extraction.name
    log.info("scoring %s reviews with %s", f"{len(texts):,}", model)
    began = time.monotonic()
    models, results = zip(*extraction.run(texts), strict=True)
    raise_if_stopped(results)  # or the reviews not asked about would count as misses
    failed, unreadable = check_results(model, results)
    return [result.scores for result in results], {
        "model": model,
        "answered_by": dict(Counter(models)),
        "failed": failed,
        "unreadable": unreadable,
        "seconds": round(time.monotonic() - began, 1),
    }


def agreement_table(report: Report) -> str:
    has_drivers = report["mention_agreement"] is not None
    lines = report["aspects"] | ({"All drivers": report} if has_drivers else {})
    rows = [(n, row["labels"], *(figure(row[m]) for m in _MEASURES)) for n, row in lines.items()]
    return as_table(["Aspect", "Labels", *_MEASURES.values()], rows, counts=True)


def describe(report: Report) -> str:
    shares = [f"{model} scored {count:,}." for model, count in report["answered_by"].items()]
    return sections(
        f"{report['model']}\nagainst {report['against']['model']}",
        agreement_table(report),
        "\n".join(shares) if len(shares) > 1 else "",
        f"{report['reviews']:,} reviews, of which {report['unreadable']:,} could not be read and "
        f"{report['failed']:,} failed. It took {report['seconds']:.0f} s, loading included.",
    )
