"""Reads reviews with a label column for each concept, for `evaluate` and `distill`."""

import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from moodlake_jobs.cli.review_files import read_options, read_table
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.options import normalize
from moodlake_lakehouse.sources.reading.text import clean_text
from moodlake_ml.aspects.agreement import LABEL_SCORES, NOT_MENTIONED, Labels
from moodlake_ml.aspects.concepts import SHIPPED, Concepts

log = logging.getLogger(__name__)

_NO_LABEL = ("", "-", "n/a", "na", "nan", "none", "null")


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
    personal = bool(config.sources.reviews.redact)
    texts = [clean_text(text, markup=True, personal=personal) or "" for text in table.texts]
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
    labels = [_labels(path, name, cells[columns[normalize(name)]]) for name in names]
    return Labelled(texts, names, np.array(labels).T)


def _holds_labels(cells: list[str]) -> bool:
    filled = set(cells).difference(_NO_LABEL)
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


def _labels(path: Path, name: str, cells: list[str]) -> list[str]:
    for number, cell in enumerate(cells, 1):
        if cell not in LABEL_SCORES and cell not in _NO_LABEL:
            raise InputError(
                f"{path}: record {number} has {cell[:40]!r} for {name}. A label is "
                f"{', '.join(LABEL_SCORES)}, or empty."
            )
    return [NOT_MENTIONED if cell in _NO_LABEL else cell for cell in cells]
