"""A page for each subject: its rating, what to fix, its alerts, and its standing among peers."""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import NormalDist

from moodlake_jobs.report import charts
from moodlake_jobs.report.blocks import Block, Grid, Heading, Share, Standing, Tiles, Trend
from moodlake_jobs.report.panels.answers import ALERTS_MEANING, NO_ALERT, alert_grid
from moodlake_jobs.summaries import impacts as wording
from moodlake_jobs.summaries.output import capitalized, interval
from moodlake_jobs.summaries.stored_map import StoredMap, subjects_of
from moodlake_jobs.summaries.topics import read_alerts
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values, rows_with, top_rows
from moodlake_lakehouse.tables import gold
from moodlake_lakehouse.tables.topics import ASPECT_TRENDS

MAX_FIXES, MAX_ALERTS, MAX_PERIODS = 3, 5, 24
RECENT_PERIODS, RECENT_REVIEWS = 3, 30  # the least that a recent rating rests on
MIN_RANKED = 5  # reviews, for a subject to have a rank

HOW_TO_READ = (
    "A gain is the rise in the mean rating if one kind of complaint ended, judged from reviews "
    "with and without it. Where one {subject} has few reviews, it leans on the others'. It is an "
    "association, not a promise."
)
_OUT_OF_DATE = "Run this lake again to see what to fix, in stars, and all of its reviews."


def scorecards(lake: Lake, stored: StoredMap, subjects: Sequence[Row]) -> dict[str, list[Block]]:
    """Returns the blocks of each subject's page. A page quotes only its own subject's reviews."""
    names = [row["subject"] for row in subjects]
    if not (impacts := wording.read_impacts(lake, stored.segment)):  # an earlier release's lake
        return {
            row["subject"]: [Tiles({"Reviews with a driver": f"{row['reviews']:,}"}), _OUT_OF_DATE]
            for row in subjects
        }
    ranks = _ranks(lake, stored.segment)
    fixes = grouped(
        rows_with(lake, gold.SUBJECT_PRIORITIES, "subject", *names, order="rank"), "subject"
    )
    alerts = grouped(read_alerts(lake, names), "subject")
    own = {"subject": names, "segment": [stored.segment], "aspect": stored.names[:1]}
    wanted = " AND ".join(in_values(*each) for each in own.items())
    periods = grouped(
        top_rows(lake, ASPECT_TRENDS, "subject", "period DESC", MAX_PERIODS, wanted), "subject"
    )
    shares = [n / row["read_reviews"] for row in subjects for _, n in row["complaints"]]
    scale = max(*shares, *(row["complaints"] / row["reviews"] for row in impacts), 0.01)
    return {
        name: [
            _tiles(row, ranks.get(name), fixes.get(name, ())),
            *_fixes(fixes.get(name, ()), impacts, stored),
            *_alerts(alerts.get(name, ()), len(periods.get(name, ())) > 1),
            *_trend(periods.get(name, ())),
            *_standing(row, impacts, scale),
        ]
        for name, row in zip(names, subjects, strict=True)
    }


def _ranks(lake: Lake, whole: str) -> dict[str, str]:
    rated = f"all_mean_stars IS NOT NULL AND all_reviews >= {MIN_RANKED}"
    rows = lake.query(
        gold.SUBJECT_SCORES,
        "SELECT subject, rank() OVER (ORDER BY round(all_mean_stars, 6) DESC) AS place FROM t "
        f"WHERE {rated} AND {subjects_of(lake, whole)}",
    )
    return {row["subject"]: f"{row['place']:,} of {len(rows):,}" for row in rows if len(rows) > 1}


def _tiles(subject: Row, rank: str | None, fixes: Sequence[Row]) -> Tiles:
    stars, first = subject["all_mean_stars"], "nothing clear"
    if fixes:
        tied = fixes[: 1 + (fixes[0]["clear_lead"] is False)]
        first = " or ".join(charts.display_name(fix["driver"]) for fix in tied)
    return Tiles(
        {
            "Mean stars, of 5": "none" if stars is None else f"{stars:.2f}",
            **({"Rank by stars": rank} if rank else {}),
            "Reviews": f"{subject['all_reviews']:,}",
            "Read": f"{subject['read_reviews']:,}",
            "Naming a driver": f"{subject['driver_reviews']:,}",
            "Fix first": first,
        }
    )


def _fixes(fixes: Sequence[Row], impacts: Sequence[Row], stored: StoredMap) -> Iterator[Block]:
    yield Heading("What to fix")
    if not fixes:
        has_losses = any(row["finding"] for row in impacts)
        yield "It has too few reviews or complaints for advice." if has_losses else wording.NO_LOSS
        return
    unit, (first, *others) = wording.unit(fixes[0]), fixes
    name = charts.display_name(first["driver"])
    said = [
        f"Ending the complaints about {name} would be worth about {first['stars_to_gain']:.2f} "
        f"{unit} on the mean rating."
    ]
    if first["stars_to_gain_low"] <= 0:
        said.append("That is too uncertain to tell from nothing.")
    if first["clear_lead"] is False:
        second = charts.display_name(others[0]["driver"])
        said.append(f"The reviews cannot tell whether {name} or {second} matters more.")
    yield " ".join(said)
    rows = [
        (
            charts.display_name(fix["driver"]),
            (fix["stars_to_gain"], "+.2f"),
            interval(fix, "stars_to_gain", "+.2f"),
            fix["complaints"],
            charts.quoted(fix["evidence"]),
        )
        for fix in fixes[:MAX_FIXES]
    ]
    quote = f"In one {stored.nouns.reviewer}'s words"
    headers = ["Fix", f"{capitalized(unit)} to gain", "95% interval", "Complaints", quote]
    yield Grid(headers, rows, ends_in_quote=True)
    yield from wording.basis(impacts)


def _alerts(alerts: Sequence[Row], has_history: bool) -> Iterator[Block]:
    if has_history:
        cut = f" The latest {MAX_ALERTS} of {len(alerts):,}." * (len(alerts) > MAX_ALERTS)
        yield Heading("Alerts")
        yield ALERTS_MEANING + cut if alerts else NO_ALERT
    if alerts:
        yield alert_grid(alerts[:MAX_ALERTS])


def _trend(latest_first: Sequence[Row]) -> Iterator[Block]:
    rated = [row for row in latest_first if row["all_mean_stars"] is not None]
    if len(rated) < 2:
        return
    yield Heading("Rating over time")
    for split in range(RECENT_PERIODS, len(rated)):
        recent, earlier = _mean_stars(rated[:split]), _mean_stars(rated[split:])
        if min(recent[1], earlier[1]) >= RECENT_REVIEWS:
            yield (
                f"Since {charts.day(rated[split - 1]['period'])}: {recent[0]:.2f} stars in "
                f"{recent[1]:,} reviews. From {charts.day(rated[-1]['period'])} until then: "
                f"{earlier[0]:.2f} in {earlier[1]:,}."
            )
            break
    columns = ("period", "all_mean_stars", "peer_all_mean_stars", "rated_reviews")
    yield Trend(*([row[name] for row in reversed(rated)] for name in columns))


def _mean_stars(periods: Sequence[Row]) -> tuple[float, int]:
    count = sum(row["rated_reviews"] for row in periods)
    return sum(row["all_mean_stars"] * row["rated_reviews"] for row in periods) / count, count


def _standing(subject: Row, impacts: Sequence[Row], scale: float) -> Iterator[Block]:
    complaints: Mapping[str, int] = dict(subject["complaints"])
    own, total = subject["read_reviews"], impacts[0]["reviews"]
    limit = NormalDist().inv_cdf(1 - 0.025 / len(impacts))  # Bonferroni, over the drivers
    shares = []
    for row in impacts:
        count, overall = complaints[row["driver"]], row["complaints"] / total
        peers, verdict = None, ""
        if total > own:
            peers = (row["complaints"] - count) / (total - own)
            error = math.sqrt(overall * (1 - overall) * (1 / own + 1 / (total - own)))
            # Half a review less, as a count is whole: or one complaint could be "worse".
            if abs(count / own - peers) - 0.5 / min(own, total - own) > limit * error:
                verdict = "worse" if count / own > peers else "better"
        shares.append(Share(charts.display_name(row["driver"]), count / own, peers, verdict))
    yield Heading("Complaints, against its peers" if total > own else "Complaints")
    yield Standing(sorted(shares, key=lambda share: -share.own), scale)
