"""What each kind of complaint costs, over all the reviews."""

from collections.abc import Sequence
from dataclasses import replace

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart, Finding, Grid, Heading, Interval
from moodlake_jobs.present.wording import capitalized, display_name, interval
from moodlake_jobs.reviews.fcm.stored_map import StoredMap
from moodlake_lakehouse.reviews.fcm.tables import DRIVER_IMPACTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, rows_with

COSTS = "What a complaint costs"
NO_LOSS = "No kind of complaint clearly goes with a lower rating, so there is nothing to rank."
_SHORT_HEADERS = ("Driver", "Complaints", "Per complaint", "95% interval", "Per praise", "To gain")


def read_impacts(lake: Lake, segment: str) -> list[Row]:
    order = "stars_to_gain DESC NULLS LAST, driver"
    return rows_with(lake, DRIVER_IMPACTS, "segment", segment, order=order)


def complaint_costs(stored: StoredMap, impacts: Sequence[Row]) -> Finding:
    title, unit = COSTS + stored.suffix, unit_of(impacts[0])
    grid, notes = _cost_table(impacts), basis(impacts)
    losses = [row for row in impacts if row["finding"]]
    return Finding(
        title,
        f"A review's {unit} with a complaint, or with praise, against not mentioning the driver. "
        "The gain is the rise in the mean if those complaints ended. Black bars are 95% intervals. "
        f"These compare reviews of the same {stored.subject_noun}.",
        [
            *notes,
            _bars(impacts),
            grid.without("Its 95% interval"),  # the bars show that one
            two_measures(stored, impacts),
        ],
        _largest_loss(losses) if losses else NO_LOSS,
        summary=[
            Heading(f"{title}, in {unit}"),
            replace(grid.without("Praises", "95% interval"), headers=_SHORT_HEADERS),
            *notes,
            "" if losses else NO_LOSS,
        ],
    )


def two_measures(stored: StoredMap, impacts: Sequence[Row]) -> str:
    """Says why the map ranks the drivers in another order than their costs do."""
    target, losses = stored.names[-1], [row for row in impacts if row["finding"]]
    edges = [edge for edge in stored.weighted_edges if edge["target"] == target]
    by_weight = [edge["source"] for edge in sorted(edges, key=lambda edge: -edge["weight"])]
    by_cost = [row["driver"] for row in sorted(losses, key=lambda row: row["stars_per_complaint"])]
    if not (ranked := [driver for driver in by_cost if driver in by_weight]):
        return ""
    unit = unit_of(losses[0])
    outcome = "the rating" if stored.star_scale else f"a model's score for {display_name(target)}"
    said = (
        f"Costs and weights answer different questions. A cost is the {unit} that one complaint "
        f"loses. The cognitive map's weight, which What if uses, is how far {outcome} follows a "
        "driver, through praise as much as complaints."
    )
    driver = max(ranked, key=lambda name: abs(by_cost.index(name) - by_weight.index(name)))
    if (cost := by_cost.index(driver) + 1) != (weight := by_weight.index(driver) + 1):
        said += f" So {display_name(driver)} is number {cost} by cost, but {weight} by weight."
    return f"{said} To choose what to fix, go by the {unit} to gain."


def unit_of(row: Row) -> str:
    return "stars" if row["outcome"] == "stars" else "points"


def basis(impacts: Sequence[Row]) -> list[str]:
    """Says so if the figures are not in stars, and if labels have corrected them."""
    row, notes = impacts[0], []
    if unit_of(row) != "stars":
        notes.append(
            "Too few reviews have stars, so points are the reader's own score for "
            f"{row['outcome']}, from -1 to 1. One model then scores both sides, which inflates "
            "the figures."
        )
    if row["labels"]:
        notes.append(f"The reader's errors are corrected by {row['labels']:,} labelled reviews.")
    return notes


def _cost_table(impacts: Sequence[Row]) -> Grid:
    rows = [
        (
            display_name(row["driver"]),
            row["complaints"],
            (row["stars_per_complaint"], "+.2f"),
            interval(row, "stars_per_complaint", "+.2f") if row["finding"] else "not established",
            row["praises"],
            (row["stars_per_praise"], "+.2f"),
            (row["stars_to_gain"], "+.3f"),
            Interval.of(row, "stars_to_gain", "+.3f"),
        )
        for row in impacts
    ]
    unit = capitalized(unit_of(impacts[0]))
    headers = ["Driver", "Complaints", f"{unit} per complaint", "Its 95% interval"]
    headers += ["Praises", f"{unit} per praise", f"{unit} to gain", "95% interval"]
    return Grid(headers, rows)


def _bars(impacts: Sequence[Row]) -> Chart:
    names = [display_name(row["driver"]) for row in impacts]
    traces = []
    for side, colour in (("complaint", charts.RED), ("praise", charts.BLUE)):
        values = charts.column(impacts, f"stars_per_{side}")
        highs = charts.column(impacts, f"stars_per_{side}_high")
        sizes = [high and high - (value or 0) for value, high in zip(values, highs, strict=True)]
        bars = charts.ranked_bars(names, values, capitalized(side), [colour] * len(names))
        traces.append(bars | charts.error_bars(charts.numbers(sizes)))
    return charts.bar_chart(f"Difference in {unit_of(impacts[0])}", *traces)


def _largest_loss(losses: Sequence[Row]) -> str:
    worst, most = min(losses, key=lambda row: row["stars_per_complaint"]), losses[0]
    return (
        f"A complaint about {display_name(worst['driver'])} goes with the largest loss, "
        f"{-worst['stars_per_complaint']:.2f} {unit_of(worst)}. Counting how common they are, "
        f"those about {display_name(most['driver'])} lower the mean most: by "
        f"{most['stars_to_gain']:.2f} {unit_of(most)}. These are associations, not causes."
    )
