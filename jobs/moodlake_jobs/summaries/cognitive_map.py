"""The cognitive map's part of a run's summary."""

from collections.abc import Iterator

from moodlake_jobs.summaries.nouns import Nouns
from moodlake_jobs.summaries.output import as_table, capitalized, figure, printable, sections
from moodlake_jobs.summaries.stored_map import NO_FINDING, subjects_of, whole_maps
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, distinct, rows_with
from moodlake_lakehouse.tables import gold


def map_summary(lake: Lake) -> str:
    wholes = whole_maps(lake)
    others = len(distinct(lake, gold.FCM_CONCEPTS, "segment")) - len(wholes)
    return sections(
        *(_summary(lake, whole) for whole in wholes),
        f"Maps by segment, in gold.fcm_weights: {others:,}" if others else "",
    )


def _summary(lake: Lake, whole: str) -> str:
    *_, target = rows_with(lake, gold.FCM_CONCEPTS, "segment", whole, order="role")
    edges = rows_with(lake, gold.FCM_WEIGHTS, "segment", whole, order="weight DESC NULLS LAST")
    edges = [edge for edge in edges if edge["target"] == target["concept"]]
    tests = rows_with(lake, gold.FCM_EVALUATION, "segment", whole, order="level, value DESC")
    nouns, found = Nouns.of(target), any(edge["finding"] for edge in edges)
    title = printable(f"What goes with {target['concept']}{whole.removeprefix(ALL)}")
    return sections(
        f"{title}\n{_weights(edges) if found else NO_FINDING}",
        "\n".join(_verdicts(tests, nouns)),
        _priorities(lake, nouns, whole),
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


def _priorities(lake: Lake, nouns: Nouns, whole: str) -> str:
    firsts = f"SELECT * FROM t WHERE rank = 1 AND {subjects_of(lake, whole)}"
    top_fixes = lake.query(gold.SUBJECT_PRIORITIES, f"{firsts} ORDER BY gain_low DESC, 1 LIMIT 3")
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
