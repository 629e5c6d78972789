"""People's labels: reads labelled files and correction sheets, and writes a sheet to correct."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path

from moodlake_jobs.present.output import write_rows
from moodlake_jobs.reviews.aspects.concepts import concept_sets, concepts_of
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.ingest.small_files import read_small_file
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, REVIEW_READINGS
from moodlake_lakehouse.reviews.former_ids import current_ids
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import grouped, in_values, rows_with
from moodlake_ml.aspects.agreement import LABEL_SCORES, NOT_MENTIONED, polarity
from moodlake_ml.models.checkpoints import digest

NO_LABEL = ("", "-", "n/a", "na", "nan", "none", "null")
MAX_CORRECTED = 50_000  # reviews; they are held in memory
_MAX_CANDIDATES = 100_000
_CANDIDATES_PER_ROW = 5  # since many short reviews repeat one another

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


def correction_sheet(
    lake: Lake, config: Config, concept_set: str | None, size: int, at_random: bool
) -> str:
    """Returns CSV with the model's labels filled in. Reviews corrected before are left out."""
    sets, done = concept_sets(config), read_corrections(config, lake)
    of_set = in_values("concept_set", [concept_set]) if concept_set else "concept_set IS NULL"
    choose = _random if at_random else _least_sure
    candidates = choose(lake, of_set if len(sets) > 1 else "true", size + len(done))
    rows_by_id = {r["review_id"]: r for r in rows_with(lake, REVIEWS, "review_id", *candidates)}
    reviews = [rows_by_id[each] for each in candidates if each in rows_by_id]
    checked = {review["text"] for review in reviews if review["review_id"] in done}
    left = (review for review in reviews if review["text"] not in checked)
    chosen = [first for first, *_ in grouped(left, "text").values()][:size]
    found = rows_with(lake, REVIEW_ASPECTS, "review_id", *(r["review_id"] for r in chosen))
    scores = {(row["review_id"], row["aspect"]): row["score"] for row in found}
    concepts, text = concepts_of(sets[concept_set]).names, io.StringIO()
    rows = [
        [r["review_id"], r["text"], *(polarity(scores.get((r["review_id"], c))) for c in concepts)]
        for r in chosen
    ]
    write_rows(["review_id", "text", *concepts], rows, "csv", text)
    return text.getvalue()


def _random(lake: Lake, of_set: str, rows: int) -> list[str]:
    read = f"SELECT review_id FROM t WHERE status = 'scored' AND {of_set}"
    shuffled = f"{read} ORDER BY md5(review_id) LIMIT {_CANDIDATES_PER_ROW * rows}"
    return [row["review_id"] for row in lake.query(REVIEW_READINGS, shuffled)]


def _least_sure(lake: Lake, of_set: str, rows: int) -> list[str]:
    """Returns ids, the least confident first. Without confidences, a score near 0 is unsure."""
    limit = f"LIMIT {_CANDIDATES_PER_ROW * rows}"
    read = f"SELECT review_id FROM t WHERE status = 'scored' AND {of_set}"
    found = lake.query(REVIEW_READINGS, f"{read} AND confidence > 0 ORDER BY confidence, 1 {limit}")
    if found:
        return [row["review_id"] for row in found]
    (own,) = lake.query(REVIEW_READINGS, f"SELECT count(*) AS n FROM ({read})")
    # A score's row does not name its set of concepts, so look at more rows for a small set.
    in_proportion = _CANDIDATES_PER_ROW * rows * lake.rows(REVIEW_READINGS) // max(1, own["n"])
    wider = min(in_proportion, _MAX_CANDIDATES)
    nearest = f"SELECT review_id FROM t GROUP BY 1 ORDER BY min(abs(score)), 1 LIMIT {wider}"
    ids = [row["review_id"] for row in lake.query(REVIEW_ASPECTS, nearest)]
    kept = grouped(
        lake.query(REVIEW_READINGS, f"{read} AND {in_values('review_id', ids)}"), "review_id"
    )
    return [review_id for review_id in ids if review_id in kept]
