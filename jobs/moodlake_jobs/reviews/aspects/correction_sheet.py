"""The reviews that the model is least sure of, or random ones, as a sheet to correct."""

import io

from moodlake_jobs.present.output import write_rows
from moodlake_jobs.reviews.aspects.concepts import concept_sets, concepts_of
from moodlake_jobs.reviews.aspects.labels import read_corrections
from moodlake_jobs.settings import Config
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, REVIEW_READINGS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import grouped, in_values, rows_with
from moodlake_ml.aspects.agreement import polarity

_MAX_CANDIDATES = 100_000
_CANDIDATES_PER_ROW = 5  # since many short reviews repeat one another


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
