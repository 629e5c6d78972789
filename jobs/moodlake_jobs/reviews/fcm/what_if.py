"""The cognitive map's scenarios as sliders, beside the advice that the ratings give."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from moodlake_jobs.present.blocks import Baseline, Block, Finding, WhatIf
from moodlake_jobs.present.wording import display_name
from moodlake_jobs.reviews.fcm.advice import subject_choice
from moodlake_jobs.reviews.fcm.impacts import two_measures, unit_of
from moodlake_jobs.reviews.fcm.stored_map import StoredMap
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_PRIORITIES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, rows_with

DRIVERS_NAMED = 3


def what_if(
    lake: Lake, stored: StoredMap, impacts: Sequence[Row], subjects: Sequence[Row], total: int
) -> Finding:
    return Finding(
        "What if",
        "Start from the average review, which counts silence on a driver as 0, and hold a driver "
        "at another score, from −1 for a complaint to 1 for praise. The result is for that one "
        "review, so it is not the mean of every review's prediction. It follows associations, and "
        "proves no effect.",
        _sliders(lake, stored, impacts, subjects, total),
    )


def _sliders(
    lake: Lake, stored: StoredMap, impacts: Sequence[Row], subjects: Sequence[Row], total: int
) -> Iterator[Block]:
    starts = {"": {c["concept"]: c["activation"] for c in stored.concepts}}
    starts |= {row["subject"]: dict(row["activations"]) for row in subjects}
    fixes = rows_with(lake, SUBJECT_PRIORITIES, "subject", *starts, order="rank") if impacts else []
    gains = grouped(fixes, "subject") | {"": [row for row in impacts if row["finding"]]}
    model = stored.model
    views: dict[str, list[Block]] = {
        name: [Baseline(model.baseline(start).round(5).tolist()), gains_sentence(gains.get(name))]
        for name, start in starts.items()
    }
    choice = subject_choice(stored, views, total)
    yield replace(
        choice, key="start" + stored.suffix, follows=choice.key, titles={"": "All reviews"}
    )
    *drivers, target = map(display_name, model.names)
    scale = "in stars" if stored.star_scale else "from −1 to 1"
    outcome = f"The average review's predicted {target}, {scale}"
    yield WhatIf(drivers, outcome, model.matrix.round(5).tolist(), stored.star_scale)
    yield two_measures(stored, impacts)


def gains_sentence(gains: Sequence[Row] | None) -> str:
    """Words some rows of gold.driver_impacts or gold.subject_priorities, the largest gain first."""
    if not gains:
        return ""
    listed = ", ".join(
        f"{row['stars_to_gain']:+z.2f} for {display_name(row['driver'])}"
        for row in gains[:DRIVERS_NAMED]
    )
    return f"What to fix, by the {unit_of(gains[0])} to gain if its complaints ended: {listed}."
