"""Writes every review as one row of a flat table, for a spreadsheet or a BI tool."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from moodlake_jobs.present.output import write_rows, write_workbook
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, REVIEW_READINGS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.themes import CLAUSE_GROUPS, REVIEW_ISSUES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct, in_values

FORMATS = ("csv", "xlsx", "parquet")
MAX_WORKBOOK_ROWS = 1_048_575  # Excel's limit, less the header
BETWEEN_ISSUES = " | "

_FIRST = {
    "review_id": pa.string(),
    "subject": pa.string(),
    "date": pa.date32(),
    "stars": pa.float64(),
    "text": pa.string(),
    "language": pa.string(),
}


def write_reviews(lake: Lake, file: Path, form: str) -> int:
    """Returns the number of reviews. The file appears whole or not at all."""
    if not (lake.rows(REVIEWS) and lake.exists(REVIEW_READINGS)):
        raise InputError(f"{lake} has no scored reviews yet. Run it with --reviews.")
    if form == "xlsx" and lake.rows(REVIEWS) > MAX_WORKBOOK_ROWS:
        raise InputError(f"A workbook holds {MAX_WORKBOOK_ROWS:,} reviews. Write CSV or Parquet.")
    table, unfinished = flat_reviews(lake), file.with_name(f".{file.name}.part")
    try:
        if form == "parquet":
            pq.write_table(table, unfinished)
        elif form == "xlsx":
            write_workbook(table.column_names, _rows(table), unfinished)
        else:  # the byte order mark tells Excel that it is UTF-8
            with unfinished.open("w", encoding="utf-8-sig", newline="") as out:
                write_rows(table.column_names, _rows(table), "csv", out)
        unfinished.replace(file)
    except OSError as error:
        raise InputError(f"{file} was not written: {error.strerror or error}.") from None
    finally:
        unfinished.unlink(missing_ok=True)
    return len(table)


def flat_reviews(lake: Lake) -> pa.Table:
    """A concept has a column of scores, which is empty where it is not mentioned."""
    concepts = distinct(lake, REVIEW_ASPECTS, "aspect")
    scores = "".join(
        f", round(max(CASE WHEN {in_values('aspect', [name])} THEN score END), 3) AS score_{n}"
        for n, name in enumerate(concepts)
    )
    rows = lake.arrow(
        REVIEWS,
        "SELECT t.review_id, subject, reviewed_on, stars, text, language"
        + "".join(f", score_{n}" for n in range(len(concepts)))
        + " FROM t LEFT JOIN r ON t.review_id = r.review_id "
        f"LEFT JOIN (SELECT review_id{scores} FROM a GROUP BY 1) s ON t.review_id = s.review_id "
        "ORDER BY subject, reviewed_on, 1",
        r=REVIEW_READINGS,
        a=REVIEW_ASPECTS,
    )
    names = [f"{name}_score" if name in (*_FIRST, "issues") else name for name in concepts]
    schema = pa.schema(_FIRST | dict.fromkeys(names, pa.float64()))
    table = rows.rename_columns(schema.names).cast(schema)
    return table.append_column("issues", _issues(lake, table["review_id"].to_pylist()))


def _issues(lake: Lake, review_ids: Sequence[str]) -> pa.Array:
    """Returns the labels of each review's issues."""
    groups = lake.query(CLAUSE_GROUPS, "SELECT theme, label FROM t")
    labels = {row["theme"]: row["label"] for row in groups}
    listed: dict[str, list[str]] = {}
    for row in lake.query(REVIEW_ISSUES, "SELECT review_id, issue FROM t ORDER BY issue"):
        listed.setdefault(row["review_id"], []).append(labels.get(row["issue"], row["issue"]))
    joined = [BETWEEN_ISSUES.join(listed.get(each, ())) or None for each in review_ids]
    return pa.array(joined, pa.string())


def _rows(table: pa.Table) -> Iterator[Sequence[Any]]:
    for batch in table.to_batches(10_000):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
