"""The cognitive map's part of a run's summary."""

from collections.abc import Iterator

from moodlake_jobs.summaries.nouns import Nouns
from moodlake_jobs.summaries.output import as_table, capitalized, figure, printable, sections
from moodlake_jobs.summaries.stored_map import NO_FINDING
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, distinct
from moodlake_lakehouse.tables import gold

_ALL_REVIEWS = "SELECT * FROM t WHERE segment = 'all'"


def map_summary(lake: Lake) -> str:
    concepts = lake.query(gold.FCM_CONCEPTS, _ALL_REVIEWS)
    if not (targets := [row["concept"] for row in concepts if row["role"] == "target"]):
        return ""
    edges = lake.query(gold.FCM_WEIGHTS, f"{_ALL_REVIEWS} ORDER BY weight DESC NULLS LAST")
    edges = [edge for edge in edges if edge["target"] == targets[0]]
    tests = lake.query(gold.FCM_EVALUATION, f"{_ALL_REVIEWS} ORDER BY level, value DESC")
    nouns = Nouns.of(concepts[0])
    found = any(edge["finding"] for edge in edges)
    others = len(distinct(lake, gold.FCM_CONCEPTS, "segment")) - 1
    return sections(
        f"What goes with {targets[0]}\n{_weights(edges) if found else NO_FINDING}",
        "\n".join(_verdicts(tests, nouns)),
        _priorities(lake, nouns),
        f"Maps by segment, in gold.fcm_weights: {others:,}" if others else "",
    )


def _weights(edges: list[Row]) -> str:
    rows = [
        (
            edge["source"],
            figure(edge["weight"], "+.2f"),
            _interval(edge, "weight", "+.2f") if edge["finding"] else "not established",
            edge["mentions"],
        )
        for edge in edges
    ]
    table = as_table(["Driver", "Weight", "95% interval", "Reviews"], rows, counts=True)
    capped = any(edge["finding"] and abs(edge["weight"]) > 0.995 for edge in edges)
    return (
        table
        + "\nA weight of ±1 is at the map's limit: the true association may be stronger." * capped
    )


def _verdicts(tests: list[Row], nouns: Nouns) -> Iterator[str]:
    latest = {row["test"]: row for row in tests}  # at each test's highest level
    if folds := [f"{t['model']} {t['value']:.2f}" for t in tests if t["test"] == "kfold_r2"]:
        yield f"5-fold R²: {', '.join(folds)}."
        yield "One model scored both sides, which inflates R². No model saw the ratings."
    if row := latest.get("permutation_p"):
        yield f"Against shuffled targets, p = {row['value']:.3f}."
    if row := latest.get("holdout_stars_r"):
        yield f"Against each review's stars, r = {row['value']:.2f}."
    for name, rating in nouns.ratings.items():
        if row := latest.get(f"subject_{name}_pearson"):
            yield f"Against {rating}, over {nouns.sample(row)}, r = {row['value']:.2f}."


def _priorities(lake: Lake, nouns: Nouns) -> str:
    top_fixes = lake.query(
        gold.SUBJECT_PRIORITIES, "SELECT * FROM t WHERE rank = 1 ORDER BY gain_low DESC, 1 LIMIT 3"
    )
    rows = [
        (
            printable(r["subject"])[:40],
            r["driver"],
            f"{r['gain']:+.3f}",
            _interval(r, "gain", "+.3f"),
        )
        for r in top_fixes
    ]
    table = as_table([capitalized(nouns.subject), "Fix first", "Gain", "95% interval"], rows)
    return f"The most certain gains from fixing one kind of complaint\n{table}" if rows else ""


def _interval(row: Row, name: str, form: str) -> str:
    return f"{row[f'{name}_low']:{form}} to {row[f'{name}_high']:{form}}"
