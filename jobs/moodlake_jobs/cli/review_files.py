"""Reads a small file of reviews, and its labels, for `score`, `evaluate` and `distill`.

The columns are chosen as a run chooses them, and each text is the one that silver would hold.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from moodlake_jobs.reviews.aspects.labels import NO_LABEL, parse_labels
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import matching
from moodlake_lakehouse.ingest.decide import require_named_columns
from moodlake_lakehouse.ingest.reading.columns import choose_columns
from moodlake_lakehouse.ingest.reading.fields import base_field
from moodlake_lakehouse.ingest.reading.sample import Sample, is_sampled
from moodlake_lakehouse.ingest.small_files import SmallFile, read_lines, read_small_file
from moodlake_lakehouse.reviews.source import SOURCE
from moodlake_lakehouse.reviews.source.text import PROSE, silver_text
from moodlake_ml.aspects.agreement import LABEL_SCORES, Labels
from moodlake_ml.aspects.concepts import SHIPPED, Concepts

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Labelled:
    texts: list[str]
    names: list[str]  # the concepts that have a column
    labels: Labels


def read_texts(path: Path, config: Config) -> list[str]:
    """Returns a text for each record, or for each line of a .txt file. Some may be empty."""
    if path.suffix.lower() == ".txt":
        lines = read_lines(path, SOURCE.read_options(config.sources.reviews))
        return _texts([{"text": line} for line in lines], config)
    _, reviews = _read_reviews(path, config)
    return _texts(reviews, config)


def read_labelled(path: Path, concepts: Concepts, config: Config, need_labels: bool) -> Labelled:
    """Returns the reviews that have something to score, with a label column for each concept."""
    file, reviews = _read_reviews(path, config, concepts.names)
    texts = _texts(reviews, config)
    kept = [position for position, text in enumerate(texts) if text]
    if not need_labels:
        return Labelled([texts[n] for n in kept], [], np.empty((len(kept), 0), str))
    for number, cells in enumerate(reviews, 1):
        if not any(cells.values()):
            raise InputError(f"{path}: record {number} has no text.")

    columns = {name: column for name in concepts.names if (column := file.find([name]))}
    of_concepts = matching(file.columns, concepts.names)
    others = [c for c in file.columns if c not in of_concepts and _holds_labels(file.cells(c))]
    _check_concepts(path, list(columns), others, concepts)
    labels = [parse_labels(path, name, file.cells(column)) for name, column in columns.items()]
    if left_out := len(texts) - len(kept):
        log.warning(
            "%s: left out %d reviews that are a placeholder or a stub.", path.name, left_out
        )
    return Labelled([texts[n] for n in kept], list(columns), np.array(labels).T[kept])


def _read_reviews(
    path: Path, config: Config, label_names: Sequence[str] = ()
) -> tuple[SmallFile, list[dict[str, str]]]:
    """Returns the file, and the cells that make up each record's text, by field."""
    settings = config.sources.reviews
    options = SOURCE.read_options(settings)
    if label_names:  # they help to find the header
        options = replace(options, aliases={**options.aliases, "labels": tuple(label_names)})
    file = read_small_file(path, options)
    header = [column for column in file.columns if not matching([column], label_names)]
    share = SOURCE.schema.sample_records / max(len(file.records), 1)
    records = (record for n, record in enumerate(file.records, 1) if is_sampled(n, share))
    sample = Sample.of_file(str(path), header, records)
    # These do not change the text, so a doubt about them is no reason to stop.
    given = {"stars": None, "reviewed_on": None, **settings.columns}
    try:
        require_named_columns(SOURCE, header, {name: settings.columns.get(name) for name in PROSE})
        chosen, _ = choose_columns(SOURCE.name, SOURCE.schema, sample, given, {})
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    columns = {name: column for name, column in chosen.items() if base_field(name) in PROSE}
    if columns != {"text": "text"}:
        taken = ", ".join(f"{column} for {name}" for name, column in columns.items())
        log.info("%s: took %s.", path.name, taken)
    return file, [
        {name: record.get(column, "") for name, column in columns.items()}
        for record in file.records
    ]


def _texts(reviews: Sequence[dict[str, str]], config: Config) -> list[str]:
    return [silver_text(cells, config.sources.reviews.redact) for cells in reviews]


def _holds_labels(cells: list[str]) -> bool:
    filled = {cell.lower() for cell in cells}.difference(NO_LABEL)
    return bool(filled) and filled <= LABEL_SCORES.keys()


def _check_concepts(path: Path, labelled: list[str], others: list[str], concepts: Concepts) -> None:
    drivers = [name for name in labelled if name != concepts.target]
    has_only_the_target = concepts.target in labelled and not (drivers or others)
    if len(drivers) <= len(others) and not has_only_the_target:
        raise InputError(
            f"{path} labels {', '.join(drivers + others) or 'nothing'}, but the concepts are "
            f"{', '.join(concepts.names)}. Choose others with --set aspects.concepts=FILE "
            f"(or {', '.join(SHIPPED)})."
        )
    if others:
        log.warning("%s: left out %s, which aspects.concepts lacks.", path.name, ", ".join(others))
