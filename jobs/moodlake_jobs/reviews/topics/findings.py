"""The complaints that have suddenly risen, and the themes that nobody listed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime

from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.present.blocks import Block, Finding, Grid, Heading
from moodlake_jobs.present.wording import display_name, excerpt, long_date
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.reviews.topics import ALERTS, ASPECT_TRENDS, THEMES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values

MAX_ALERTS, MAX_THEMES = 10, 5  # in a run's summary
ALERTS_MEANING = (
    "Complaints that were far more common than in the 12 periods before, allowing for the number "
    "of reviews."
)
NO_ALERT = "No complaint has risen by more than chance explains."


def risen_complaints(lake: Lake) -> Iterator[Finding]:
    if not lake.rows(ASPECT_TRENDS):
        return
    alerts = read_alerts(lake)
    summary = _new_alerts(lake, alerts)
    if not alerts:
        yield Finding("Alerts", ALERTS_MEANING, [NO_ALERT], NO_ALERT, summary)
        return
    latest = alerts[0]
    lead = (
        f"The latest of {len(alerts):,}: at {latest['subject']}, {latest['reviews']:,} reviews "
        f"complained of “{display_name(latest['topic'])}” in the period from "
        f"{long_date(latest['period'])}, where {latest['expected']:.1f} were expected."
    )
    yield Finding("Alerts", ALERTS_MEANING, [quoting_once(alert_grid(alerts))], lead, summary)


def _new_alerts(lake: Lake, alerts: Sequence[Row]) -> list[Block]:
    """Lists the alerts that the last run of their stage raised."""
    run = last_runs(lake).get("trends")
    if not (new := [row for row in alerts if run and row["made_at"] >= run["started_at"]]):
        return ["No new alerts."]
    cut = f", the latest {MAX_ALERTS} of {len(new):,}" if len(new) > MAX_ALERTS else ""
    return [Heading(f"New alerts{cut}"), alert_grid(new[:MAX_ALERTS])]


def read_alerts(
    lake: Lake,
    subjects: Sequence[str] | None = None,
    since: date | None = None,
    raised_after: datetime | None = None,
) -> list[Row]:
    """Returns the alerts, the latest period first and then the most significant."""
    wanted = "true" if subjects is None else in_values("subject", subjects)
    if since:
        wanted += f" AND period >= DATE '{since}'"
    order = "period DESC, p_adjusted, subject, topic"
    rows = lake.query(ALERTS, f"SELECT * FROM t WHERE {wanted} ORDER BY {order}")
    return [row for row in rows if not raised_after or row["made_at"] >= raised_after]


def alert_grid(alerts: Sequence[Row]) -> Grid:
    rows = [
        (
            row["subject"],
            row["period"],
            display_name(row["topic"]),
            row["reviews"],
            (row["expected"], ".1f"),
            excerpt(row["evidence"]),
        )
        for row in alerts
    ]
    headers = ["Subject", "Period from", "Complaints of", "Reviews", "Expected", "For example"]
    return Grid(headers, rows, cell_width=70)


def quoting_once(alerts: Grid, already_quoted: Iterable[str | None] = ()) -> Grid:
    """Replaces each quote that an earlier row has, or that is among `already_quoted`."""
    seen, rows = set(map(excerpt, already_quoted)), []
    for *cells, quote in alerts.rows:
        rows.append((*cells, "Quoted above" if quote and quote in seen else quote))
        seen.add(quote)
    return replace(alerts, rows=rows)


def found_themes(lake: Lake) -> Iterator[Finding]:
    if not (themes := read_themes(lake)):
        return
    unlisted = [row for row in themes if not row["concept"]]
    unlisted.sort(key=lambda row: row["mean_stars"] or 0)
    count = f"{len(unlisted)} of the {len(themes)} themes match none of your concepts"
    lead = f"{count}."
    summary: list[Block] = []
    if unlisted:
        lowest = unlisted[0]
        if lowest["mean_stars"]:
            lead += (
                f" The lowest rated is “{lowest['label']}”: {lowest['mean_stars']:.1f} stars in "
                f"{lowest['reviews']:,} reviews."
            )
        summary = [
            Heading(f"{count}. The lowest rated:"),
            _theme_grid(unlisted[:MAX_THEMES]).without("Covered by", "For example"),
            "`moodlake suggest-concepts` writes a concepts file from the themes.",
        ]
    yield Finding(
        "Themes",
        "Groups of words that reviews use in similar clauses, found with no list of concepts. A "
        "review has a theme if it has one of its words, in whatever sense.",
        [_theme_grid(themes)],
        lead,
        summary,
    )


def read_themes(lake: Lake) -> list[Row]:
    return lake.query(THEMES, "SELECT * FROM t ORDER BY reviews DESC, theme")


def _theme_grid(themes: Sequence[Row]) -> Grid:
    rows = [
        (
            row["label"] + row["segment"].removeprefix(ALL),
            row["reviews"],
            (row["mean_stars"], ".2f"),
            display_name(row["concept"] or "none"),
            excerpt(row["examples"][0]) if row["examples"] else "",
        )
        for row in themes
    ]
    return Grid(["Theme", "Reviews", "Mean stars", "Covered by", "For example"], rows)
