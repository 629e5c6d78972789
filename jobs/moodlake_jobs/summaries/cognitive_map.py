"""The cognitive map's part of a run's summary."""

import textwrap
from collections.abc import Iterator

from moodlake_jobs.present.output import as_table, figure, interval, printable, sections
from moodlake_jobs.reviews.aspects.concept_fit import reasons_for_no_advice
from moodlake_jobs.summaries.impacts import impacts_summary
from moodlake_jobs.summaries.nouns import Nouns
from moodlake_jobs.summaries.stored_map import (
    NO_FINDING,
    SAW_STARS,
    chance_caveat,
    star_scale,
    whole_maps,
)
from moodlake_lakehouse.reviews.fcm.tables import FCM_CONCEPTS, FCM_EVALUATION, FCM_WEIGHTS
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, distinct, rows_with


def map_summary(lake: Lake) -> str:
    wholes, unfit = whole_maps(lake), reasons_for_no_advice(lake)
    others = len(distinct(lake, FCM_CONCEPTS, "segment")) - len(wholes)
    return sections(
        *(textwrap.fill(printable(reason), 100) for reason in unfit.values()),
        *(_summary(lake, whole) for whole in wholes if whole not in unfit),
        f"Maps by segment, in gold.fcm_weights: {others:,}" if others else "",
    )


def _summary(lake: Lake, whole: str) -> str:
    *_, target = rows_with(lake, FCM_CONCEPTS, "segment", whole, order="role")
    edges = rows_with(lake, FCM_WEIGHTS, "segment", whole, order="weight DESC NULLS LAST")
    edges = [edge for edge in edges if edge["target"] == target["concept"]]
    tests = rows_with(lake, FCM_EVALUATION, "segment", whole, order="level, value DESC")
    nouns, found = Nouns.of(target), any(edge["finding"] for edge in edges)
    title = printable(f"What goes with {target['concept']}{whole.removeprefix(ALL)}")
    return sections(
        f"{title}\n{_weights(edges) if found else NO_FINDING}",
        "\n".join(_verdicts(tests, nouns, star_scale(target) is not None)),
        impacts_summary(lake, whole, tests, nouns),
    )


def _weights(edges: list[Row]) -> str:
    rows = [
        (
            edge["source"],
            figure(edge["weight"], "+.2f"),
            interval(edge, "weight", "+.2f") if edge["finding"] else "not established",
            edge["mentions"],
        )
        for edge in edges
    ]
    table = as_table(["Driver", "Weight", "95% interval", "Reviews"], rows, counts=True)
    capped = any(edge["finding"] and abs(edge["weight"]) > 0.995 for edge in edges)
    return (
        f"{table}\nEach driver is scored from complaint (-1) to praise (1), whatever its name."
        + "\nA weight of ±1 is at the map's limit: the true association may be stronger." * capped
    )


def _verdicts(tests: list[Row], nouns: Nouns, on_stars: bool) -> Iterator[str]:
    latest = {row["test"]: row for row in tests}  # at each test's highest level
    if folds := [f"{t['model']} {t['value']:.2f}" for t in tests if t["test"] == "kfold_r2"]:
        yield f"5-fold R²: {', '.join(folds)}."
        inflated = "One model scored both sides, which inflates R². No model saw the ratings."
        yield SAW_STARS if on_stars else inflated
    if row := latest.get("permutation_p"):
        yield f"Against shuffled targets, p = {row['value']:.3f}."
    if row := latest.get("holdout_stars_r"):
        yield f"Against each review's stars, r = {row['value']:.2f}."
    for name, rating in nouns.ratings.items():
        if row := latest.get(f"subject_{name}_pearson"):
            found = f"r = {row['value']:.2f}.{chance_caveat(row)}"
            yield f"Against {rating}, over {nouns.sample(row)}, {found}"
