"""Alerts and themes, read back from gold with no Spark."""

from collections.abc import Sequence
from datetime import date, datetime

from moodlake_jobs.pipeline.freshness import last_runs
from moodlake_jobs.present.output import as_table, clipped, figure
from moodlake_lakehouse.reviews.topics.tables import ALERTS, ASPECT_TRENDS, THEMES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values

MAX_ALERTS, MAX_THEMES = 10, 5  # in a run's summary


def read_alerts(
    lake: Lake,
    subjects: Sequence[str] | None = None,
    since: date | None = None,
    raised_after: datetime | None = None,
) -> list[Row]:
    """Returns the latest period's first, and of those the surest."""
    wanted = "true" if subjects is None else in_values("subject", subjects)
    if since:
        wanted += f" AND period >= DATE '{since}'"
    order = "period DESC, p_adjusted, subject, topic"
    rows = lake.query(ALERTS, f"SELECT * FROM t WHERE {wanted} ORDER BY {order}")
    return [row for row in rows if not raised_after or row["made_at"] >= raised_after]


def alert_table(alerts: Sequence[Row]) -> str:
    rows = [
        (
            clipped(row["subject"], 30),
            row["period"],
            clipped(row["topic"], 24),
            row["reviews"],
            f"{row['expected']:.1f}",
            clipped(row["evidence"] or "", 70),
        )
        for row in alerts
    ]
    headers = ["Subject", "Period", "Complaints of", "Reviews", "Expected", "For example"]
    return as_table(headers, rows, counts=True)


def new_alerts(lake: Lake) -> str:
    """Describes the alerts that the last run of their stage raised."""
    if not lake.rows(ASPECT_TRENDS):
        return ""
    alerts = read_alerts(lake, raised_after=last_runs(lake)["trends"]["started_at"])
    if not alerts:
        return "No new alerts."
    cut = f", the latest {MAX_ALERTS} of {len(alerts):,}" * (len(alerts) > MAX_ALERTS)
    return f"New alerts{cut}\n{alert_table(alerts[:MAX_ALERTS])}"


def read_themes(lake: Lake) -> list[Row]:
    return lake.query(THEMES, "SELECT * FROM t ORDER BY reviews DESC, theme")


def unlisted(themes: Sequence[Row]) -> list[Row]:
    """Returns the themes that no concept covers, the lowest rated first."""
    found = (row for row in themes if not row["concept"])
    return sorted(found, key=lambda row: row["mean_stars"] or 0)


def unlisted_themes(lake: Lake) -> str:
    if not (themes := unlisted(read_themes(lake))):
        return ""
    rows = [(r["label"], r["reviews"], figure(r["mean_stars"])) for r in themes[:MAX_THEMES]]
    return (
        f"Themes that no concept covers: {len(rows)} of {len(themes)}, the lowest rated first\n"
        f"{as_table(['Theme', 'Reviews', 'Stars'], rows, counts=True)}\n"
        "`moodlake suggest-concepts` writes a concepts file from the themes."
    )
