"""Reads reviews with a label column for each concept, for `evaluate` and `distill`."""

import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from moodlake_jobs.cli.review_files import read_options, read_table
from moodlake_jobs.reviews.aspects.labels import NO_LABEL, parse_labels
from moodlake_jobs.reviews.aspects.review_scores import as_in_silver
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import normalize
from moodlake_ml.aspects.agreement import LABEL_SCORES, Labels
from moodlake_ml.aspects.concepts import SHIPPED, Concepts

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Labelled:
    texts: list[str]
    names: list[str]  # the concepts that have a column
    labels: Labels


def read_labelled(path: Path, concepts: Concepts, config: Config, need_labels: bool) -> Labelled:
    table = read_table(path, config, concepts.names)
    records, all_columns = table.records, table.columns
    known = read_options(config, concepts.names).known_names
    columns = {normalize(column): column for column in reversed(all_columns)}
    texts = as_in_silver(table.texts, config)
    if not need_labels:
        texts = list(filter(None, texts))
        return Labelled(texts, [], np.empty((len(texts), 0), str))
    if not all(texts):
        raise InputError(f"{path}: record {texts.index('') + 1} has no text.")

    cells = {
        column: [record.get(column, "").lower() for record in records] for column in all_columns
    }
    names = [name for name in concepts.names if normalize(name) in columns]
    others = [c for c in all_columns if normalize(c) not in known and _holds_labels(cells[c])]
    _check_concepts(path, [name for name in names if name != concepts.target], others, concepts)
    labels = [parse_labels(path, name, cells[columns[normalize(name)]]) for name in names]
    return Labelled(texts, names, np.array(labels).T)


def _holds_labels(cells: list[str]) -> bool:
    filled = set(cells).difference(NO_LABEL)
    return bool(filled) and filled <= LABEL_SCORES.keys()


def _check_concepts(path: Path, drivers: list[str], others: list[str], concepts: Concepts) -> None:
    if len(drivers) <= len(others):
        raise InputError(
            f"{path} labels {', '.join(drivers + others) or 'nothing'}, but the concepts are "
            f"{', '.join(concepts.names)}. Choose others with --set aspects.concepts=FILE "
            f"(or {', '.join(SHIPPED)})."
        )
    if others:
        log.warning("%s: left out %s, which aspects.concepts lacks.", path.name, ", ".join(others))
