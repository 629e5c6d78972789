"""Panels on all the reviews: what complaints cost, what has changed, and what nobody listed."""

from collections.abc import Iterable, Iterator, Sequence

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart, Grid, Interval, Panel
from moodlake_jobs.present.output import capitalized
from moodlake_jobs.summaries import impacts as wording
from moodlake_jobs.summaries.stored_map import StoredMap
from moodlake_jobs.summaries.topics import read_alerts, read_themes, unlisted
from moodlake_lakehouse.reviews.topics.tables import ASPECT_TRENDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

ALERTS_MEANING = (
    "Complaints that were far more common than in the 12 periods before, allowing for the number "
    "of reviews."
)
NO_ALERT = "No complaint has risen by more than chance explains."


def costs(lake: Lake, stored: StoredMap) -> Iterator[Panel]:
    if not (impacts := wording.read_impacts(lake, stored.segment)):
        return
    unit = wording.unit(impacts[0])
    rows = [
        (
            charts.display_name(row["driver"]),
            row["complaints"],
            (row["stars_per_complaint"], "+.2f"),
            row["praises"],
            (row["stars_per_praise"], "+.2f"),
            (row["stars_to_gain"], "+.3f"),
            Interval.of(row, "stars_to_gain", "+.3f"),
        )
        for row in impacts
    ]
    name = capitalized(unit)
    headers = ["Driver", "Complaints", f"{name} per complaint", "Praises", f"{name} per praise"]
    headers += [f"{name} to gain", "95% interval"]
    yield Panel(
        "What a complaint costs",
        f"A review's {unit} with a complaint, or with praise, against not mentioning the driver. "
        "The gain is the rise in the mean if those complaints ended. Black bars are 95% intervals. "
        + wording.CAVEAT.format(subject=stored.nouns.subject),
        [*wording.basis(impacts), _bars(impacts), Grid(headers, rows)],
        _finding([row for row in impacts if row["finding"]]),
    )


def _bars(impacts: Sequence[Row]) -> Chart:
    names = [charts.display_name(row["driver"]) for row in impacts]
    traces = []
    for side, colour in (("complaint", charts.RED), ("praise", charts.BLUE)):
        values, highs = (charts.column(impacts, f"stars_per_{side}{end}") for end in ("", "_high"))
        sizes = [high and high - (value or 0) for value, high in zip(values, highs, strict=True)]
        bars = charts.ranked_bars(names, values, capitalized(side), [colour] * len(names))
        traces.append(bars | charts.error_bars(charts.numbers(sizes)))
    return charts.bar_chart(f"Difference in {wording.unit(impacts[0])}", *traces)


def _finding(losses: Sequence[Row]) -> str:
    if not losses:
        return wording.NO_LOSS
    worst, most = min(losses, key=lambda row: row["stars_per_complaint"]), losses[0]
    return (
        f"A complaint about {charts.display_name(worst['driver'])} goes with the largest loss, "
        f"{-worst['stars_per_complaint']:.2f} {wording.unit(worst)}. Counting how common they are, "
        f"those about {charts.display_name(most['driver'])} lower the mean most: by "
        f"{most['stars_to_gain']:.2f}. These are associations, not proof of a cause."
    )


def alert_grid(alerts: Sequence[Row], *leading: str, quoted: Iterable[str | None] = ()) -> Grid:
    """`leading` names the columns to show first. No quote is repeated, or is among `quoted`."""
    seen = set(quoted)

    def once(quote: str | None) -> str:
        is_repeat = quote and quote in seen
        seen.add(quote)
        return "Quoted above" if is_repeat else charts.excerpt(quote)

    rows = [
        (
            *(row[name] for name in leading),
            str(row["period"]),
            charts.display_name(row["topic"]),
            row["reviews"],
            (row["expected"], ".1f"),
            once(row["evidence"]),
        )
        for row in alerts
    ]
    usual = ["Period from", "Complaints of", "Reviews", "Expected", "For example"]
    return Grid([*map(capitalized, leading), *usual], rows)


def alerts(lake: Lake) -> Iterator[Panel]:
    if not lake.rows(ASPECT_TRENDS):
        return
    if not (rows := read_alerts(lake)):
        yield Panel("Alerts", ALERTS_MEANING, [NO_ALERT], NO_ALERT)
        return
    latest = rows[0]
    finding = (
        f"The latest of {len(rows):,}: at {latest['subject']}, {latest['reviews']:,} reviews "
        f"complained of “{charts.display_name(latest['topic'])}” in the period from "
        f"{charts.day(latest['period'])}, where {latest['expected']:.1f} were expected."
    )
    yield Panel("Alerts", ALERTS_MEANING, [alert_grid(rows, "subject")], finding)


def themes(lake: Lake) -> Iterator[Panel]:
    if not (found := read_themes(lake)):
        return
    rows = [
        (
            row["label"] + row["segment"].removeprefix("all"),
            row["reviews"],
            (row["mean_stars"], ".2f"),
            charts.display_name(row["concept"] or "none"),
            charts.excerpt(next(iter(row["examples"] or ()), None)),
        )
        for row in found
    ]
    missed = unlisted(found)
    lowest = "".join(
        f" The lowest rated is “{row['label']}”: {row['mean_stars']:.1f} stars in "
        f"{row['reviews']:,} reviews."
        for row in missed[:1]
        if row["mean_stars"]
    )
    yield Panel(
        "Themes",
        "Groups of words that reviews use in similar clauses, found with no list of concepts. A "
        "review has a theme if it has one of its words, in whatever sense.",
        [Grid(["Theme", "Reviews", "Mean stars", "Covered by", "For example"], rows)],
        f"No concept covers {len(missed)} of the {len(found)} themes.{lowest}",
    )
