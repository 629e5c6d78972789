"""The issues, the complaints that have suddenly risen, and the themes that nobody listed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import chain

from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.present.blocks import Block, Finding, Grid, Heading
from moodlake_jobs.present.wording import display_name, excerpt, long_date
from moodlake_jobs.reviews.topics.standing import (
    IS_NEWS,
    ISSUES_MEANING,
    LATEST_FIXED,
    MAX_REVIEWS,
    MOST_PRESSING,
    issue_counts,
    issue_grid,
    issue_openings,
    label,
    opening,
)
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.issues import ISSUES
from moodlake_lakehouse.reviews.topics.themes import THEMES
from moodlake_lakehouse.reviews.topics.trends import ALERTS, ASPECT_TRENDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values

MAX_ALERTS, MIN_ISSUES, MAX_ISSUES = 10, 3, 10  # with --verbose
SHOWN_ISSUES = 15  # in the report
MAX_OPENED = 100  # issues or alerts that open their reviews
ALERTS_MEANING = (
    "Complaints that were far more common than in the 12 periods before, allowing for the number "
    "of reviews."
)
NO_ALERT = "No complaint has risen by more than chance explains."


def current_issues(lake: Lake) -> Iterator[Finding]:
    """Lists what is new or rising, and then each subject's first issue, and what was fixed."""
    order = f"{IS_NEWS} DESC, above_peers DESC, {MOST_PRESSING}"
    listed = f"SELECT * FROM t WHERE {IS_NEWS} OR rank = 1 ORDER BY {order} LIMIT {MAX_OPENED}"
    fixed = f"SELECT * FROM t WHERE status = 'fixed' ORDER BY {LATEST_FIXED} LIMIT {SHOWN_ISSUES}"
    issues, ended = lake.query(ISSUES, listed), lake.query(ISSUES, fixed)
    if not (issues or ended):
        return
    counts = issue_counts(lake)
    tally = ", ".join(f"{counts[name]:,} {name}" for name in ("new", "rising", "ongoing", "fixed"))
    news = counts["new"] + counts["rising"]
    shown = [*issues[: min(MAX_ISSUES, max(MIN_ISSUES, news))], *ended[:MIN_ISSUES]]
    brief = issue_grid(shown, list(map(label, shown))).without("Trend", "Reviews", "Stars to gain")

    def details() -> Iterator[Block]:
        openings = issue_openings(lake, [*issues, *ended])
        for heading, rows in {
            "What is wrong now": issues,
            "Fixed, the latest first": ended,
        }.items():
            if rows:
                yield Heading(heading)
                names = [openings(row, label(row)) for row in rows]
                yield replace(issue_grid(rows, names, heading.lower()), shown=SHOWN_ISSUES)

    summary: list[Block] = [Heading(f"Issues: {tally}"), replace(brief, cell_width=36)]
    yield Finding("Issues", ISSUES_MEANING, details(), f"{tally}.", summary)


def risen_complaints(lake: Lake) -> Iterator[Finding]:
    if not lake.rows(ASPECT_TRENDS):
        return
    alerts = read_alerts(lake)
    summary = _new_alerts(lake, alerts)
    if not alerts:
        yield Finding("Alerts", ALERTS_MEANING, [NO_ALERT], summary=summary)
        return
    latest = alerts[0]
    lead = (
        f"The latest of {len(alerts):,}: at {latest['subject']}, {latest['reviews']:,} reviews "
        f"complained of “{display_name(latest['topic'])}” in the period from "
        f"{long_date(latest['period'])}, where {latest['expected']:.1f} were expected."
    )

    def details() -> Iterator[Block]:
        yield alert_grid([*with_reviews(lake, alerts[:MAX_OPENED]), *alerts[MAX_OPENED:]])

    yield Finding("Alerts", ALERTS_MEANING, details(), lead, summary)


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


def with_reviews(lake: Lake, alerts: Sequence[Row]) -> list[Row]:
    """Gives each alert some of its reviews, in `behind`."""
    ids = [(row.get("review_ids") or [row["review_id"]])[:MAX_REVIEWS] for row in alerts]
    wanted = in_values("review_id", chain.from_iterable(ids))
    columns = "review_id, reviewed_on, stars, substr(text, 1, 2000) AS text"
    rows = lake.query(REVIEWS, f"SELECT {columns} FROM t WHERE {wanted}") if ids else []
    found = {row["review_id"]: row for row in rows}
    return [
        alert | {"behind": [_quoting(found[each], alert) for each in own if each in found]}
        for alert, own in zip(alerts, ids, strict=True)
    ]


def _quoting(review: Row, alert: Row) -> Row:
    """Quotes a review from the sentence that has the alert's words, or else from its start."""
    sentence = rf"[^.!?\n]{{0,100}}{re.escape(alert['topic'])}.*"
    found = re.search(sentence, review["text"], re.IGNORECASE | re.DOTALL)
    return review | {"clause": found[0].strip() if found else review["text"]}


def alert_grid(alerts: Sequence[Row]) -> Grid:
    rows = [
        (
            row["subject"],
            row["period"],
            display_name(row["topic"]),
            row["reviews"],
            (row["expected"], ".1f"),
            opening(excerpt(row["evidence"]), row.get("behind", ()), row["reviews"]),
        )
        for row in alerts
    ]
    headers = ["Subject", "Period from", "Complaints of", "Reviews", "Expected", "For example"]
    return Grid(headers, rows, cell_width=70)


def found_themes(lake: Lake) -> Iterator[Finding]:
    if not (themes := read_themes(lake)):
        return
    unlisted = [row for row in themes if not row["concept"]]
    lead = f"{len(unlisted)} of the {len(themes)} themes match none of your concepts."
    if unlisted:
        lead += f" The commonest is {label(unlisted[0])}, in {unlisted[0]['reviews']:,} reviews."
    yield Finding(
        "Themes",
        "The commonest groups of clauses that mean the same. Those that do not complain are "
        "recognised by their words, so their counts are rough. `moodlake suggest-concepts` writes "
        "a concepts file from them.",
        [_theme_grid(themes)],
        lead,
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
            excerpt(row["examples"][-1]) if row["examples"] else "",
        )
        for row in themes
    ]
    return Grid(["Theme", "Reviews", "Mean stars", "Covered by", "For example"], rows)
