"""`moodlake simulate`: how the map moves when some drivers are held at other values."""

import logging
import re
from argparse import Namespace
from collections.abc import Mapping, Sequence
from typing import Any

from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.cli.names import find, load_map
from moodlake_jobs.findings.accounting import synthetic_warning
from moodlake_jobs.present.blocks import Grid, Heading
from moodlake_jobs.present.output import print_result
from moodlake_jobs.present.text import as_terminal
from moodlake_lakehouse.errors import InputError, MoodlakeError
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_SCORES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct, rows_with
from moodlake_ml.fcm.model import NotConvergedError

log = logging.getLogger(__name__)

_CHANGE = re.compile(r"(.+?)\s*([+-]?)=\s*([+-]?(?:\d+[.,]?\d*|[.,]\d+))")


def main(arguments: Namespace) -> None:
    lake = lake_of(arguments)
    scenario = what_if(lake, arguments.changes, arguments.segment, arguments.subject)
    print_result(arguments, scenario, _describe)


def what_if(
    lake: Lake, changes: Sequence[str], segment: str, subject: str | None
) -> dict[str, Any]:
    """Returns each concept's baseline, and its value once the map settles with the changes."""
    own: dict[str, Any] = {}
    if subject is not None and lake.exists(SUBJECT_SCORES):
        subject = find(subject, distinct(lake, SUBJECT_SCORES, "subject"), "subject")
        (own,) = rows_with(lake, SUBJECT_SCORES, "subject", subject)
    stored = load_map(lake, own.get("segment") or segment)
    average = {concept["concept"]: concept["activation"] for concept in stored.concepts}
    activations = dict(own["activations"]) if own else average
    model = stored.model
    baseline = model.baseline(activations)
    clamps = _clamps(changes, dict(zip(stored.names[:-1], baseline.tolist(), strict=False)))
    established = {edge["source"] for edge in stored.edges if edge["finding"]}
    if not_significant := [name for name in clamps if name not in established]:
        log.warning(
            "The weight of %s is not significant in these reviews.", ", ".join(not_significant)
        )
    try:
        settled = model.equilibrium(baseline, clamps)
    except NotConvergedError:
        raise MoodlakeError("The map does not converge. Use fewer fcm.driver_edges.") from None
    if scale := stored.star_scale:
        baseline[-1], settled[-1] = scale.stars(baseline[-1]), scale.stars(settled[-1])
    states = zip(stored.names, baseline.tolist(), settled.tolist(), strict=True)
    return {
        "segment": stored.segment,
        "subject": subject,
        "synthetic": bool(synthetic_warning(lake)),
        "target": stored.names[-1],
        "in_stars": scale is not None,
        "concepts": {
            name: {"baseline": was, "scenario": now, "change": now - was, "held": name in clamps}
            for name, was, now in states
        },
    }


def _clamps(changes: Sequence[str], drivers: Mapping[str, float]) -> dict[str, float]:
    """Parses changes such as `name=1` or `name+=0.2` into the values to hold drivers at."""
    clamps: dict[str, float] = {}
    for change in changes:
        if not (parts := _CHANGE.fullmatch(change.strip().replace("\u2212", "-"))):
            name = next(iter(drivers))
            raise InputError(f"{change}: write a change as {name}=1, {name}+=0.2 or {name}-=0.3.")
        name, number = find(parts[1], drivers, "driver"), float(parts[3].replace(",", "."))
        value = {"": number, "+": drivers[name] + number, "-": drivers[name] - number}[parts[2]]
        if name in clamps:
            raise InputError(f"{name} is changed twice. Give it once.")
        if not -1 <= value <= 1:
            raise InputError(
                f"{change}: a driver runs from -1 to 1, and {name} is now {drivers[name]:+.2f}."
            )
        clamps[name] = value
    return clamps


def _describe(scenario: Mapping[str, Any]) -> str:
    rows = []
    for name, state in scenario["concepts"].items():
        form = ".2f" if scenario["in_stars"] and name == scenario["target"] else "+.3f"
        change = (state["change"], "+.3f") if abs(state["change"]) >= 0.0005 else None
        held = "held" if state["held"] else ""
        rows.append((name, (state["baseline"], form), (state["scenario"], form), change, held))
    start = scenario["subject"] or f"segment {scenario['segment']}"
    synthetic = " (SYNTHETIC DATA)" if scenario["synthetic"] else ""
    return as_terminal(
        [Heading(f"From the average review of {start}{synthetic}")],
        [Grid(["Concept", "Baseline", "Scenario", "Change", ""], rows)],
        [
            "Scores run from -1, a complaint, to 1, praise. The weights are associations in what "
            "reviews say, and no proof of an effect. They count praise as well as complaints, so "
            "to choose what to fix, go by stars_to_gain in gold.driver_impacts."
        ],
    )
