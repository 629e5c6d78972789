"""Reads people's labels: the cells of a labelled file, and the sheets in aspects.corrections."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from moodlake_jobs.reviews.aspects.concepts import concept_sets, concepts_of
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.ingest.small_files import read_small_file
from moodlake_lakehouse.reviews.former_ids import current_ids
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects.agreement import LABEL_SCORES, NOT_MENTIONED, polarity
from moodlake_ml.models.checkpoints import digest

NO_LABEL = ("", "-", "n/a", "na", "nan", "none", "null")
MAX_CORRECTED = 50_000  # reviews; they are held in memory

# By review id and concept: -1, 0 or 1, or None for not mentioned.
Corrections = dict[str, dict[str, float | None]]


def parse_labels(path: Path, name: str, cells: Sequence[str]) -> list[str]:
    """Returns the labels in one column's cells, which may be in any case."""
    cells = [cell.lower() for cell in cells]
    for number, cell in enumerate(cells, 1):
        if cell not in LABEL_SCORES and cell not in NO_LABEL:
            raise InputError(
                f"{path}: record {number} has {cell[:40]!r} for {name}. A label is "
                f"{', '.join(LABEL_SCORES)}, or empty."
            )
    return [NOT_MENTIONED if cell in NO_LABEL else cell for cell in cells]


def read_corrections(config: Config, lake: Lake | None = None) -> Corrections:
    """Returns the labels of all the sheets. Where two label a review, the later one counts."""
    corrections: Corrections = {}
    for path in config.aspects.corrections:
        names = [name for each in concept_sets(config).values() for name in concepts_of(each).names]
        sheet = _read_sheet(Path(path).expanduser(), names)
        renamed = current_ids(lake, sheet) if lake else {}
        for listed_id, labels in sheet.items():
            for review_id in renamed.get(listed_id, [listed_id]):
                corrections.setdefault(review_id, {}).update(labels)
    if len(corrections) > MAX_CORRECTED:
        raise InputError(f"aspects.corrections has over {MAX_CORRECTED:,} reviews.")
    return corrections


def sheets_digest(config: Config) -> str:
    try:
        return digest(*(Path(path).expanduser() for path in config.aspects.corrections))
    except OSError as error:
        raise InputError(f"aspects.corrections: {error.filename}: {error.strerror}.") from None


def _read_sheet(path: Path, names: Sequence[str]) -> Corrections:
    aliases = {"review_id": ("review_id",), "text": ("text",), "labels": tuple(names)}
    file = read_small_file(path, ReadOptions("reviews", aliases))
    columns = {name: column for name in names if (column := file.find([name]))}
    id_column = file.find(["review_id"])
    if not (file.records and columns and id_column):
        raise InputError(
            f"{path} needs rows with a review_id, and a column for one of {', '.join(names)}. "
            "`moodlake export corrections` writes such a sheet."
        )
    ids = [cell.lower() for cell in file.cells(id_column)]
    if not all(ids):
        raise InputError(f"{path}: record {ids.index('') + 1} has no review_id.")
    sheet: Corrections = {review_id: {} for review_id in ids}
    for name, column in columns.items():
        for review_id, label in zip(ids, parse_labels(path, name, file.cells(column)), strict=True):
            sheet[review_id][name] = LABEL_SCORES.get(label)
    return sheet


def with_labels(
    scores: Mapping[str, float], labels: Mapping[str, float | None]
) -> dict[str, float]:
    """Returns a review's scores, with those that disagree with a label replaced by it."""
    wrong = {n: s for n, s in labels.items() if polarity(s) != polarity(scores.get(n))}
    return {name: score for name, score in {**scores, **wrong}.items() if score is not None}
